/* The workshop, with its authors, its players and its host in one process. */
#include "arcade/workshop.h"
#include "arcade/commands/work_text.h"
#include "arcade/db/merging.h"
#include "arcade/racing.h"
#include "arcade/workshop_limits.h"
#include "scenes/editor/editor.h"
#include "scenes/race/race.h"
#include "scenes/workshop/workshop_menu.h"
#include "store/lock.h"
#include "support/arcade.h"
#include "support/guests.h"

#define DASH "name: Dash\n\n@    E\n######\n"
#define PIT "name: Pit\n\n.\n.\n^  @    E\n#########\n"

static void set_mode(const char *mode)
{
    write_file("arcade/" HOUSE_FILE, text_of("workshop: %s\n", mode));
}

static const char *upload(Guest *guest, const char *code, const char *map)
{
    Buffer faults = {0};
    Message why;
    write_file("sent", map);
    const WorkCode given = work_text_upload(guest, code, "sent", &faults, &why);
    const char *told = keep_text(&faults);
    return given.text[0] ? text_of("%s%s", given.text, told) : text_of("refused: %s", why.text);
}

static void go_to_title(Game *game)
{
    scene_close_above(game->scenes.scenes[1]);
    look(game);
}

static const char *open_code(Game *game, const char *code)
{
    Message why = {""};
    go_to_title(game);
    workshop_menu_open_code(&game->scenes, &game->setup, code, &why);
    return text_of("%s", why.text);
}

static void run_right(Game *game)
{
    game_type(game, "d");
    game_run(game, 90);
    game->scenes.notice.text[0] = '\0';
}

static const char *publish(Game *author, const char *code, const char *map)
{
    const char *given = upload(author->setup.guest, code, map);
    assert_string_equal(open_code(author, given), "");
    run_right(author);
    assert_has(look(author), "> Publish ");
    game_type(author, "\r");
    return given;
}

static Work work_of(const Game *game, const char *code)
{
    const Shelf shelf = guest_shelf(game->setup.guest);
    return works_find(&shelf, work_code_of(code));
}

TEST(it_is_off_until_the_host_turns_it_on)
{
    Game *ada = guest_in_seat(0, "Ada");
    assert_lacks(look(ada), "Workshop");
    assert_has(upload(ada->setup.guest, "", DASH), "has no workshop");
    set_mode("open");
    guest_reload(ada->setup.guest);
    const char *code = publish(ada, "", DASH);
    set_mode("off");
    Guest *asker = guest_with_key("asker");
    assert_has(answer(asker, "levels"), "has no workshop");
    assert_has(answer(asker, text_of("scores %s", code)), "no level");
    set_mode("approved");
    assert_has(answer(guest_with_key("asker"), "levels"), "There are none");
}

TEST(a_level_is_drawn_won_published_played_liked_and_its_author_sees_where_people_die)
{
    set_mode("open");
    Game *ada = guest_in_seat(0, "Ada");
    Game *bob = guest_in_seat(1, "Bob");
    choose_item(ada, "Workshop");
    choose_item(ada, "Make a level");
    game_type(ada, "Ferry\r");
    for (int i = 0; i < 3; i++)
        game_send(ada, (Event){.key = KEYCODE_LEFT});
    game_type(ada, "^kj]");
    assert_lacks(look(ada), "arcade/");
    assert_has(answer(bob->setup.guest, "who"), "making a level\n");
    game_send(ada, (Event){.key = KEYCODE_END});
    for (int i = 0; i < 6; i++)
        game_send(ada, (Event){.key = KEYCODE_LEFT});
    game_type(ada, "p");
    run_right(ada);
    assert_lacks(look(ada), "Publish it");
    game_type(ada, "qPd");
    game_run(ada, 400);
    assert_lacks(answer(bob->setup.guest, "who --json"), "Ferry");
    choose_item(ada, "Publish it");
    assert_has(look(ada), "Published as");

    choose_item(bob, "Workshop");
    choose_item(bob, "Browse");
    assert_has(look(bob), "Not played yet");
    game_type(bob, "+");
    assert_has(look(bob), "once you have played it");
    game_type(bob, "\r");
    for (int i = 0; i < 4; i++) {
        game_type(bob, "a");
        game_run(bob, 8);
    }
    game_type(bob, "rd");
    game_run(bob, 400);
    assert_has(look(bob), "Author  0:0");
    choose_item(bob, "Like it");
    game_run(bob, 1);
    assert_has(look(bob), "liked");
    choose_item(bob, "Play something new");
    assert_has(look(bob), "no level here that you have not played");
    assert_has(answer(bob->setup.guest, "levels liked --json"),
               "\"title\": \"Ferry\", \"author\": \"Ada\", \"state\": \"listed\"");

    game_type(ada, "q");
    assert_has(look(ada), "1 play, 100% won, 1 like.");
    choose_item(ada, "Where people die");
    ada->scenes.notice.text[0] = '\0';
    assert_has(look(ada), "1 death, and most at 1,17");
}

TEST(under_approval_nobody_else_can_learn_anything_of_a_level_or_its_update_until_the_host_says)
{
    static const char *const commands[] = {"levels",         "levels unwon", "scores",
                                           "scores records", "who",          "results",
                                           "map %s",         "scores %s",    "replay %s Ada"};
    set_mode("approved");
    Game *ada = guest_in_seat(0, "Ada");
    Game *bob = guest_in_seat(1, "Bob");
    Guest *host = guest_with_key("");
    const char *code = "";
    for (int revision = 0; revision < 2; revision++) {
        const char *title = revision ? "Pit" : "Dash";
        code = publish(ada, code, revision ? PIT : DASH);
        assert_has(look(ada), "once the host approves it");
        for (int i = 0; i < COUNT_OF(commands); i++) {
            const char *mark = strstr(commands[i], "%s");
            assert_lacks(
                answer(bob->setup.guest, mark ? text_of("%.*s%s%s", (int)(mark - commands[i]),
                                                        commands[i], code, mark + 2)
                                              : commands[i]),
                title);
        }
        assert_has(open_code(bob, code), "No level is listed");
        assert_true(works_approve(&host->database, work_code_of(code)));
        assert_has(answer(bob->setup.guest, text_of("map %s", code)),
                   text_of("name: %s\ntable: %s\nauthor: Ada\npar: 1\nrecord: 0.", title, code));
        assert_has(answer(bob->setup.guest, text_of("scores %s", code)), "Ada");
    }
    go_to_title(ada);
    editor_play_work(&ada->scenes, &ada->setup, work_code_of(code));
    run_right(ada);
    choose_item(ada, "Publish this time");
    assert_int_equal(work_of(bob, code).state, WORK_LISTED);
    works_note_seen(&host->database, work_code_of(code), true);
    publish(ada, code, DASH);
    assert_false(works_approve(&host->database, work_code_of(code)));
    assert_has(upload(bob->setup.guest, code, DASH), "No level is listed");
}

TEST(an_update_keeps_its_code_and_likes_and_a_withdrawn_or_hidden_level_is_gone_for_others)
{
    set_mode("open");
    Game *ada = guest_in_seat(0, "Ada");
    Game *bob = guest_in_seat(1, "Bob");
    const char *code = publish(ada, "", DASH);
    open_code(bob, code);
    run_right(bob);
    choose_item(bob, "Like it");
    assert_has(upload(bob->setup.guest, code, PIT), "is not your level");
    upload(ada->setup.guest, code, PIT);
    assert_has(answer(bob->setup.guest, text_of("map %s", code)), "Dash");
    assert_string_equal(publish(ada, code, PIT), code);
    const Work work = work_of(bob, code);
    assert_true(work.plays == 1 && work.wins == 0 && work.likes == 1);

    game_type(ada, "q");
    choose_item(ada, "Withdraw it");
    assert_has(open_code(bob, code), "No level is listed");
    choose_item(ada, "Put it back");
    assert_string_equal(open_code(bob, code), "");
    game_type(bob, "p");
    choose_item(bob, "Like or report");
    choose_item(bob, "Report it");
    choose_item(bob, "It is broken");
    assert_int_equal(work_of(bob, code).reports, 1);
    works_hide(&guest_with_key("")->database, work.code);
    assert_has(open_code(bob, code), "No level is listed");
    publish(ada, code, DASH);
    assert_has(look(ada), "The host has hidden this level");
}

TEST(the_lists_have_their_orders_and_the_race_takes_the_least_played_in_turn)
{
    static const char *const orders[][2] = {
        {"new", "CBA"}, {"liked", "BA"}, {"hard", "AB"}, {"unwon", "C"}};
    set_mode("open");
    Game *ada = guest_in_seat(0, "Ada");
    Guest *guest = ada->setup.guest;
    const Shelf shelf = guest_shelf(guest);
    for (int title = 'A'; title <= 'C'; title++)
        publish(ada, "", text_of("name: %c\n\n@%*s\n#######\n", title, title - 'A' + 2, "E"));
    arcade_sql(
        "UPDATE works SET listed = rowid, plays = 4 - rowid, wins = rowid < 3, likes = rowid % 3");
    for (int i = 0; i < COUNT_OF(orders); i++) {
        Work works[3];
        char titles[4] = "";
        assert_string_equal(work_list_names[i], orders[i][0]);
        for (int count = works_list(&shelf, (WorkList)i, 0, 3, works); count-- > 0;)
            titles[count] = works[count].title[0];
        assert_string_equal(titles, orders[i][1]);
    }

    write_file("arcade/options", text_of("round: %s\nrace: workshop\n", arcade_long_round()));
    guest_reload(guest);
    for (const char *next = "CBCABC"; *next; next++) {
        arcade_sql("DELETE FROM rounds");
        racing_begin_round(guest, (RaceState[]){racing_read(guest, 0)});
        assert_int_equal(racing_read(guest, 0).round.title[0], *next);
    }
    int turns = 0;
    for (int turn = 0; turn < 30; turn++)
        turns +=
            rotation_level(&guest->catalogue, RACE_ALL, turn, 1, work_code_of("ABCDEF")).origin ==
            ORIGIN_WORKSHOP;
    assert_int_equal(turns, 10);

    Game *bob = guest_in_seat(1, "Bob");
    race_open(&bob->scenes, &bob->setup);
    await(bob, "Your best time counts");
    run_right(bob);
    look(bob);
    const WorkCode raced = work_code_of(racing_read(guest, 0).round.level.name);
    assert_true(workshop_opinion(bob->setup.guest, raced).has_played);
    works_hide(&guest->database, raced);
    await(bob, "The host has taken that level down");
    await(bob, " A  ");
}

TEST(a_copy_has_a_table_of_its_own_which_goes_when_it_is_deleted)
{
    Message why;
    set_mode("open");
    Game *ada = guest_in_seat(0, "Ada");
    Game *bob = guest_in_seat(1, "Bob");
    Guest *copier = bob->setup.guest;
    const char *code = publish(ada, "", DASH);
    const char *copy = publish(bob, "", answer(copier, text_of("map %s", code)));
    assert_lacks(answer(copier, text_of("scores %s", code)), "Bob");
    assert_lacks(answer(copier, text_of("scores %s", copy)), "Ada");
    assert_true(workshop_delete(copier, work_code_of(copy), &why));
    assert_int_equal(arcade_sql("SELECT count(*) FROM scores"), 1);
}

TEST(a_blocked_word_stops_a_level_wherever_it_could_be_read)
{
    static const char *const places[][2] = {{"hint: so rud3\n", "its hint"},
                                            {"1: sign How r-u-d-e\n", "a sign"},
                                            {"; RUDE\n", "a comment"},
                                            {"hint: a guru delays\n", "Published as"}};
    set_mode("open");
    Game *ada = guest_in_seat(0, "Ada");
    names_block(&ada->setup.guest->database, "rude");
    for (int i = 0; i < COUNT_OF(places); i++) {
        publish(ada, "", text_of("%s" DASH, places[i][0]));
        assert_has(look(ada), places[i][1]);
    }
}

TEST(a_room_races_any_listed_level_by_its_code)
{
    set_mode("open");
    Game *ada = guest_in_seat(0, "Ada");
    const char *code = publish(ada, "", PIT);
    go_to_title(ada);
    choose_item(ada, "Rooms");
    choose_item(ada, "Open or join");
    game_type(ada, "den\r");
    look(ada);
    choose_item(ada, "Levels");
    choose_item(ada, "Any level, by its code");
    game_type(ada, text_of("%s\r", code));
    choose_item(ada, "Done");
    choose_item(ada, "Begin");
    await(ada, "the race starts in");
    assert_has(look(ada), "Pit");
}

TEST(each_limit_is_refused_with_its_figure)
{
    set_mode("open");
    Game *ada = guest_in_seat(0, "Ada");
    Guest *guest = ada->setup.guest;
    Buffer tall = {0};
    for (int row = 0; row <= WORKSHOP_ROWS; row++)
        buffer_puts(&tall, row ? "#\n" : "@E\n");
    const char *const refused[][2] = {
        {keep_text(&tall), "2x129 cells, and the limit here is 1000x128"},
        {text_of("@%*s\n", WORKSHOP_COLS, "E"), "1001x1 cells"},
        {text_of("; %*s\n@E\n", WORKSHOP_BYTES, "x"), "128 KiB"},
        {"name: \x1b[2J\n\n@E\n", "Line 1 has a control"},
        {"Dear diary\n", "a map has an '@'"}};
    const char *const faulty[][2] = {
        {"theme: ../../arcade.db\n", ":1:"},
        {"theme: own.theme\n", "only the built-in themes"},
        {"music: own.music\n", "only the built-in music"},
        {"run_speed: 200\n", "run_speed is 200, and a workshop allows"}};
    for (int i = 0; i < COUNT_OF(refused); i++)
        assert_has(upload(guest, "", refused[i][0]), refused[i][1]);
    assert_has(upload(guest_with_key("stranger"), "", DASH), "choose a nickname");
    assert_int_equal(arcade_sql("SELECT count(*) FROM works"), 0);
    const char *code = upload(guest, "", DASH);
    for (int i = 0; i < COUNT_OF(faulty); i++) {
        assert_has(upload(guest, code, text_of("%s" DASH, faulty[i][0])), faulty[i][1]);
        open_code(ada, code);
        assert_has(look(ada), "Mend the faults first");
    }

    go_to_title(ada);
    for (int drafts = 1; drafts < MOST_DRAFTS; drafts++)
        assert_lacks(upload(guest, "", DASH), "refused");
    assert_has(upload(guest, "", DASH), "You have 20 drafts");
    for (int i = 0; i <= 10; i++)
        publish(ada, code, text_of("name: Dash %d\n\n@  E\n####\n", i));
    assert_has(look(ada), "levels published in a day");
    arcade_sql(text_of("UPDATE works SET bytes = %d << 20", WORKSHOP_MIB));
    assert_has(upload(guest, "", DASH), "all of its disk space");
}

TEST(a_merge_keeps_levels_drafts_and_likes_and_a_removal_takes_them)
{
    Message why;
    set_mode("open");
    Game *ada = guest_in_seat(0, "Ada");
    Game *bob = guest_in_seat(1, "Bob");
    Guest *heir = guest_in_seat(2, "Cy")->setup.guest;
    const char *code = publish(ada, "", DASH);
    const char *draft = upload(ada->setup.guest, "", PIT);
    open_code(bob, code);
    run_right(bob);
    choose_item(bob, "Like it");
    require(merge_players(&heir->database, &heir->catalogue, &ada->setup.guest->player,
                          &heir->player, &why),
            "%s", why.text);
    assert_has(answer(heir, text_of("map %s", draft)), "name: Pit");
    assert_string_equal(work_of(bob, code).author_name, "Cy");
    assert_int_equal(work_of(bob, code).likes, 1);
    players_remove(&heir->database, bob->setup.guest->player.id);
    assert_int_equal(work_of(bob, code).plays + work_of(bob, code).likes, 0);
    players_remove(&heir->database, heir->player.id);
    assert_int_equal(arcade_sql("SELECT count(*) FROM work_maps"), 0);
}

TEST(a_guests_search_waits_for_anothers)
{
    set_mode("open");
    Game *ada = guest_in_seat(0, "Ada");
    editor_open_work(&ada->scenes, &ada->setup, work_code_of(upload(ada->setup.guest, "", DASH)));
    const int turn = lock_take("arcade/solver", true);
    game_type(ada, "g");
    assert_has(look(ada), "Waiting for another guest's search");
    lock_release(turn);
    await(ada, "Proved winnable");
}

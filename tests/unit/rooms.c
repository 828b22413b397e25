/* Rooms and rounds, with their guests in one process. */
#include <unistd.h>

#include "arcade/db/notices.h"
#include "scenes/race/race.h"
#include "scenes/race/watch.h"
#include "support/arcade.h"
#include "support/guests.h"

static Game *in_room(int seat, const char *name, const char *room)
{
    Game *game = guest_in_seat(seat, name);
    choose_item(game, "Rooms");
    choose_item(game, "Open or join");
    game_type(game, text_of("%s\r", room));
    return game;
}

/* Moves the rounds back, until that moment of the latest has come. */
static void go_to(const char *moment)
{
    const int64_t gone =
        arcade_sql(text_of("SELECT %s FROM rounds ORDER BY id DESC", moment)) - wall_clock_ms();
    arcade_sql(text_of("UPDATE rounds SET (starts, ends, next) = (SELECT starts - gone, ends - "
                       "gone, next - gone FROM (SELECT %lld AS gone))",
                       (long long)gone));
}

static void finish(Game *game, int wait_ticks)
{
    await(game, "Your best time counts");
    game_type(game, "s");
    game_run(game, wait_ticks);
    game_type(game, "d");
    game_run(game, 170);
    look(game);
}

TEST(a_match_counts_down_adds_its_points_up_to_a_podium_and_is_in_the_results)
{
    Game *ada = in_room(0, "Ada", "den");
    Game *bob = in_room(1, "Bob", "DEN");
    assert_has(look(bob), "Waiting for Ada to begin");
    game_type(bob, "\r");
    assert_has(look(ada), "2 here");
    game_type(ada, "ssaww\r");
    await(ada, "the race starts in 3");
    game_type(ada, "d");
    game_run(ada, 30);
    assert_has(look(ada), "0:00.00");
    go_to("starts");
    for (int round = 1; round <= 2; round++) {
        await(bob, text_of("round %d/2", round));
        finish(bob, 1);
        if (round == 1)
            finish(ada, 30);
        go_to("ends");
        await(ada, text_of("After round %d of 2", round));
        assert_has(answer(bob->setup.guest, "results den"),
                   round == 1 ? "in den, so far\n" : "in den\n");
        assert_has(look(bob), round == 1 ? "10 pts" : "20 pts");
        go_to("next");
        await(ada, round == 1 ? "the race starts in" : "Bob wins the match");
        if (round == 1)
            go_to("starts");
    }
    game_type(ada, "\r");
    assert_has(look(ada), "> Begin the race");

    Guest *asker = guest_with_key("asker");
    const char *results = answer(asker, "results Den");
    assert_has(results, "The match in den\n   1  Bob ");
    assert_has(results, " 20 points\n   2  Ada ");
    assert_has(results, "Z  Round 1: Lane\n");
    assert_has(answer(asker, "results --json den"),
               "\"no_releases\": true, \"points\": 8}]}], \"matches\": [{\"match\": \"20");
    assert_has(answer(asker, "results"), "No results yet");
    assert_has(answer(asker, "results den 2001-01-01"), "No results on that day");
    arcade_sql("UPDATE rounds SET next = next - 30 * 86400000");
    assert_has(answer(asker, "results den"), "Bob");
    arcade_sql("UPDATE rounds SET next = next - 2 * 86400000");
    assert_has(answer(asker, "results den"), "No results");
}

TEST(a_room_is_unlisted_until_its_owner_says_and_whoever_knows_its_name_can_watch)
{
    Game *ada = in_room(0, "Ada", "hideout");
    Game *eve = guest_in_seat(1, "Eve");
    Guest *asker = guest_with_key("asker");
    choose_item(eve, "Rooms");
    assert_lacks(look(eve), "hideout");
    assert_has(answer(asker, "who"), "Ada               in a room\n");
    assert_lacks(text_of("%s%s", answer(asker, "who"), answer(asker, "who --json")), "hideout");
    choose_item(ada, "Listed for everyone");
    assert_has(look(eve), "hideout");
    assert_has(answer(asker, "who --json"), "\"rooms\": [{\"name\": \"hideout\", \"players\": 1}]");

    choose_item(eve, "Watch a room");
    game_type(eve, "Hideout\r");
    assert_has(look(eve), "waiting for its next round");
    choose_item(ada, "Begin");
    await(ada, "the race starts in");
    go_to("starts");
    Game *bob = guest_in_seat(2, "Bob");
    race_open(&bob->scenes, &bob->setup);
    assert_has(look(bob), "Lane");
    assert_lacks(look(ada), "Bob");
    assert_lacks(look(bob), "Ada");
    assert_has(look(eve), "Watching Ada, live. Esc");

    Game *stranger = guest_in_seat(3, "Sam");
    watch_open(&stranger->scenes, &stranger->setup, "Ada");
    assert_has(look(stranger), "Watching Ada");
    names_block(&asker->database, "hide");
    assert_lacks(answer(asker, "who"), "hideout");
    assert_lacks(look(stranger), "Watching Ada");
}

TEST(the_owner_picks_and_skips_levels_and_sends_someone_out_and_the_room_passes_on)
{
    Game *ada = in_room(0, "Ada", "den");
    Game *bob = in_room(1, "Bob", "den");
    Game *eve = in_room(2, "Eve", "den");
    look(ada);
    choose_item(ada, "Eve");
    choose_item(ada, "Send them out");
    assert_has(look(eve), "You have been sent out of the room den.");
    choose_item(eve, "Open or join");
    game_type(eve, "den\r");
    assert_has(look(eve), "> den");

    choose_item(ada, "Levels");
    choose_item(ada, "Twin Oaks");
    choose_item(ada, "First Steps");
    choose_item(ada, "Done");
    assert_has(look(bob), "2 rounds of");
    assert_has(look(bob), "Twin Oaks and 1 more");
    choose_item(ada, "Begin");
    await(ada, "Twin Oaks   ");
    go_to("starts");
    await(bob, "Your best time counts");
    game_type(bob, "p");
    choose_item(bob, "The room");
    assert_lacks(look(bob), "Skip");
    Room room = rooms_named(&bob->setup.guest->database, "den");
    assert_false(racing_order(bob->setup.guest, &room, ORDER_SKIP, &(Message){""}));

    await(ada, "Your best time counts");
    game_type(ada, "p");
    choose_item(ada, "Leave the level");
    assert_has(look(bob), "The room is yours now");
    choose_item(bob, "Skip this level");
    await(bob, "First Steps   ");
    assert_int_equal(arcade_sql("SELECT count(*) FROM rounds"), 1);
}

TEST(rooms_have_their_limits_and_an_empty_one_opens_afresh)
{
    Guest *guest = guest_in_seat(0, "Ada")->setup.guest;
    Message why;
    names_block(&guest->database, "rude");
    assert_false(racing_enter_room(guest, "sorude", &why) || racing_enter_room(guest, "-x", &why) ||
                 racing_enter_room(guest, "a b", &why) ||
                 racing_enter_room(guest, "2027-01-01", &why));
    for (int i = 0; i < 30; i++)
        assert_true(racing_enter_room(guest, "den", &why) && guest->presence.room == i + 1);
    assert_false(racing_enter_room(guest, "den", &why));
    assert_has(why.text, "Too many rooms opened in an hour: the limit is 30");
    assert_int_equal(arcade_sql("SELECT count(*) FROM rooms"), 0);
}

TEST(a_round_has_one_level_whatever_becomes_of_the_packs_and_the_next_takes_the_change)
{
    Game *ada = guest_in_seat(0, "Ada");
    race_open(&ada->scenes, &ada->setup);
    unlink("track/lane.map");
    write_file("track/other.map", "name: Other\n\n@  E\n####\n");
    write_file("arcade/options", "round: 3599\nrace: packs\npack: track\n");
    Game *bob = guest_in_seat(1, "Bob");
    Game *watcher = guest_in_seat(2, "Cy");
    race_open(&bob->scenes, &bob->setup);
    finish(bob, 1);
    finish(ada, 30);
    assert_has(look(ada), "2nd of 2");
    watch_open(&watcher->scenes, &watcher->setup, "Bob");
    assert_has(look(watcher), "Lane   ");
    assert_has(answer(bob->setup.guest, "results"), "Z  Lane, so far\n   1  Bob ");
    write_file("arcade/options",
               text_of("round: %s\nrace: packs\npack: track\n", arcade_long_round()));
    go_to("next");
    await(ada, "Other   ");
    await(bob, "Other   ");
}

TEST(the_hosts_words_reach_a_racer_as_text_and_a_reload_reaches_the_title)
{
    Game *ada = guest_in_seat(0, "Ada");
    Game *bob = guest_in_seat(1, "Bob");
    Database *database = &guest_with_key("")->database;
    race_open(&ada->scenes, &ada->setup);
    notices_post(database, "Tea \x1b[2J is up");
    assert_has(look(ada), "Tea ?[2J is up");
    game_type(ada, "d");
    assert_has(look(ada), "Tea ");
    ada->now_ms += 8000;
    assert_lacks(look(ada), "Tea ");

    write_file("arcade/" HOUSE_FILE, "Name: The \"Rope\" Club\r\nmessage: Hi; all # of you\nrules: "
                                     "Be\tkind.\nrules: No bots.\n");
    write_file("arcade/packs/hills/ridge.map", LANE);
    notices_post(database, "");
    look(bob);
    assert_has(look(bob), "The \"Rope\" Club");
    assert_has(look(bob), "Packs");
    assert_string_equal(answer(bob->setup.guest, "about --json"),
                        "{\"name\": \"The \\\"Rope\\\" Club\", \"message\": \"Hi; all # of you\", "
                        "\"rules\": [\"Be?kind.\", \"No bots.\"]}\n");
    Game *newcomer = guest_sits(2, guest_with_key("new"));
    assert_has(look(newcomer), "No bots.");
    game_type(newcomer, "\r");
    assert_has(look(newcomer), "Choose a nickname");
}

TEST(each_fault_in_the_hosts_file_is_named_and_the_rest_still_counts)
{
    Buffer faults = {0};
    Buffer options = {0};
    write_file("arcade/" HOUSE_FILE,
               "nmae: x\nround: soon\nplayers: 7 # for now\nidle: 5\nlisten: ::\n");
    assert_true(house_rules_add_option(&options, "idle", "9", &(Message){""}));
    HouseRules rules = house_rules_load("arcade", &options, &faults);
    assert_true(rules.players == 7 && rules.idle_seconds == 9 &&
                rules.race.seconds == DEFAULT_ROUND_SECONDS);
    assert_string_equal(rules.addresses.names[0], "::");
    house_rules_free(&rules);
    buffer_free(&options);
    assert_string_equal(
        keep_text(&faults),
        "arcade/arcade.conf:1:1: unknown key 'nmae'; did you mean 'name'?\n"
        "arcade/arcade.conf:2:1: round must be a whole number from 1 to 3600, not 'soon'\n");
}

/* A player as a person: their name, their keys, and what the host may do to them. */
#include "arcade/account.h"
#include "arcade/db/merging.h"
#include "support/guests.h"
#include "support/tables.h"

/* Why it is refused, or else "". */
static const char *take(Guest *guest, const char *name)
{
    Message why;
    return account_take_name(guest, name, &why) ? "" : text_of("%s", why.text);
}

static Guest *player_called(const char *name)
{
    Guest *guest = guest_with_key(name);
    assert_string_equal(take(guest, name), "");
    return guest;
}

static const char *code_from(Guest *guest)
{
    return text_of("%.14s", answer(guest, "link"));
}

static const char *link_with(const char *key, const char *code)
{
    return answer(guest_with_key(key), text_of("link %s", code));
}

TEST(a_new_name_is_plain_and_looks_like_no_other_nor_like_the_games_own_words)
{
    static const char *const refused[][2] = {{"", "Use 1 to"},
                                             {"../up", "Use 1 to"},
                                             {"\x1b[2J", "Use 1 to"},
                                             {"seventeen_letters", "Use 1 to"},
                                             {"caf\xC3\xA9", "Use 1 to"},
                                             {"';DROP--", "Use 1 to"},
                                             {"BILL", "is taken"},
                                             {"BiIl", "like Bill"},
                                             {"Bi1l", "like Bill"},
                                             {"_Bill_", "like Bill"},
                                             {"rn00se-a", "like moose_a"},
                                             {"par", "game itself"},
                                             {"H0ST", "game itself"},
                                             {"p4r", "game itself"},
                                             {"-h", "dash"},
                                             {"__", "letter or a digit"}};
    Guest *bill = player_called("Bill");
    Guest *other = guest_with_key("other");
    player_called("moose_a");
    for (int i = 0; i < COUNT_OF(refused); i++)
        assert_has(take(other, refused[i][0]), refused[i][1]);
    assert_int_equal(players_count(&bill->database), 2);
    assert_string_equal(take(other, "Billy"), "");
    assert_string_equal(take(bill, "bill"), "");
    assert_string_equal(take(bill, "parrot"), "");
    assert_has(take(other, "Bill"), "somebody else's within the last day");
    assert_string_equal(take(bill, "Bill"), "");
    assert_has(take(bill, "William"),
               "Too many new names in a day: the limit is 3. Try again in 24 h.");
}

TEST(a_blocked_word_is_refused_anywhere_in_a_name_and_a_retired_name_only_whole)
{
    static const char *const disguises[] = {"cur",    "xxCURxx", "c_u-r", "curnel",
                                            "5l1m3y", "Troll",   "tr0ll_"};
    Guest *guest = player_called("curly");
    names_block(&guest->database, "Cur");
    names_block(&guest->database, "slime");
    names_retire(&guest->database, "troll");
    for (int i = 0; i < COUNT_OF(disguises); i++)
        assert_has(take(guest_with_key("new"), disguises[i]), "does not allow");
    assert_string_equal(players_with_key(&guest->database, "curly").name, "curly");
    player_called("trolley");
    assert_true(names_unblock(&guest->database, "CUR") && !names_unblock(&guest->database, "cur"));
    player_called("curtain");
}

TEST(a_code_links_one_key_once_within_ten_minutes)
{
    Guest *ada = player_called("Ada");
    const char *replaced = code_from(ada);
    const char *code = code_from(ada);
    assert_has(link_with("laptop", replaced), "wrong");
    assert_has(answer(player_called("Bob"), text_of("link %s", code)), "already the player Bob");
    assert_string_equal(link_with("laptop", code), "This key is now Ada too.\n");
    assert_string_equal(guest_with_key("laptop")->player.folder, "Ada");
    assert_has(link_with("third", code), "has been used");

    code = code_from(ada);
    assert_in_range(arcade_sql("SELECT expires FROM links") - wall_clock_ms(), 9 * 60000,
                    10 * 60000);
    arcade_sql("UPDATE links SET expires = expires - 600001");
    assert_has(link_with("third", code), "minutes old");
    assert_has(answer(guest_with_key("third"), "link"), "no player yet");
    for (int keys = 2; keys < MAX_PLAYER_KEYS; keys++)
        assert_has(link_with(text_of("key%d", keys), code_from(ada)), "now Ada");
    assert_has(answer(ada, "link"), "may have 8 keys");
}

TEST(guessing_is_limited_for_a_key_and_for_its_network_and_not_for_others)
{
    const char *right = text_of("link %s", code_from(player_called("Ada")));
    Guest *guesser = guest_with_key("guesser");
    for (int guess = 0; guess < 20; guess++) {
        guesser->key[0] = (char)('a' + guess / 5);
        assert_has(answer(guesser, "link AAAA-AAAA-AAAA"), "code is wrong");
        if (guess % 5 == 4)
            assert_has(answer(guesser, right), "Too many wrong codes: the limit is 5");
    }
    Guest *fresh = guest_with_key("fresh");
    assert_has(answer(fresh, right), "from your network: the limit is 20");
    fresh->address = "elsewhere";
    assert_has(answer(fresh, right), "now Ada");
}

TEST(a_code_in_place_of_a_nickname_brings_the_players_own_files)
{
    Game *ada = guest_in_seat(0, "Ada");
    profile_set(&ada->profile, SETTING_OTHERS, 0);
    choose_item(ada, "Settings and more");
    choose_item(ada, "Your account");
    choose_item(ada, "Link another key");
    assert_has(look(ada), "in place of a nickname");
    const char *code = text_of("%.14s", strchr(strstr(look(ada), "|     ") + 6, '-') - 4);

    Game *laptop = guest_sits(1, guest_with_key("laptop"));
    game_type(laptop, "Ada\r");
    assert_has(look(laptop), "If it is you");
    game_type(laptop, text_of("\x7f\x7f\x7f%s\r", code));
    assert_has(look(laptop), "Welcome back, Ada");
    assert_int_equal(laptop->profile.settings.values[SETTING_OTHERS], 0);
}

TEST(a_player_drops_a_key_whose_next_owner_gets_nothing_of_theirs_and_deletes_themselves)
{
    link_with("laptop", code_from(player_called("Ada")));
    Game *ada = guest_sits(0, guest_with_key("laptop"));
    const char *code = code_from(guest_with_key("Ada"));
    write_file("arcade/players/Ada/kept", "");
    choose_item(ada, "Settings and more");
    choose_item(ada, "Your account");
    assert_has(look(ada), "this one");
    choose_item(ada, "SHA256:Ada");
    choose_item(ada, "Drop the key");
    assert_lacks(look(ada), "SHA256:Ada");
    assert_has(link_with("thief", code), "wrong");
    Guest *stranger = guest_with_key("Ada");
    assert_string_equal(take(stranger, "Eve"), "");
    assert_string_equal(guest_with_key("Ada")->player.folder, "Ada-2");

    choose_item(ada, "Delete yourself");
    game_type(ada, "no\r");
    assert_has(look(ada), "Type Ada to delete");
    game_type(ada, "\x7f\x7f"
                   "ada\r");
    assert_int_equal(ada->scenes.depth, 0);
    guest_close(ada->setup.guest);
    *ada->setup.guest = (Guest){0};
    assert_true(!guest_with_key("laptop")->player.id && !file_exists("arcade/players/Ada") &&
                file_exists("arcade/players/Ada-2"));
}

TEST(a_ban_covers_every_key_follows_a_rename_and_is_lifted_for_one_player_at_a_time)
{
    Guest *first = player_called("rude");
    Database *database = &first->database;
    link_with("laptop", code_from(first));
    const char *code = code_from(first);
    players_ban(database, first->player.id);
    assert_has(link_with("third", code), "wrong");
    assert_has(answer(first, "link"), "banned");
    players_set_name(database, first->player.id, "carol");
    players_remove(database, first->player.id);
    players_ban(database, player_called("carol")->player.id);
    assert_true(!players_unban(database, "rude") && players_unban(database, "Carol"));
    assert_true(players_is_banned(database, "rude") && players_is_banned(database, "laptop") &&
                !players_is_banned(database, "carol"));
    assert_has(link_with("laptop", code_from(guest_with_key("carol"))), "banned");
    assert_true(players_unban(database, "carol") && !players_is_banned(database, "rude") &&
                !players_is_banned(database, "laptop"));
}

TEST(a_merge_keeps_the_better_of_each_time_and_the_progress_and_keys_of_both)
{
    Database *database = open_database();
    const Account players[] = {players_with_id(database, enrol(database, "lost")),
                               players_with_id(database, enrol(database, "found"))};
    const Level *levels[] = {level_from(DASH), level_from("@ E\n###\n")};
    const RoundId round = dash_round(database);
    Message why;
    for (int i = 0; i < 4; i++) {
        const Home home = player_home("arcade", &players[i / 2]);
        const int wait = i == 0 || i == 3 ? 1 : 50;
        Record record = {
            .id = level_id_parse(span_of(i % 2 ? "a/b" : "a/dash")), .wins = 1, .best_ticks = wait};
        Profile profile = profile_load(&home);
        record.id.revision = levels[i % 2]->revision;
        profile_add_progress(&profile, &record);
        profile_save(&profile);
        profile_free(&profile);
        offer(database, (Submission){.player = players[i / 2].id, .round = round},
              replay_of_dash(levels[i % 2], "x", wait));
    }
    const int best[] = {dash_table(database, 0).top[0].ticks,
                        ranking_of_level(database, levels[1]->revision, 0).top[0].ticks};
    players_ban(database, players[0].id);
    require(merge_players(database, arcade_catalogue(), &players[0], &players[1], &why), "%s",
            why.text);
    for (int i = 0; i < 2; i++) {
        const Ranking table = ranking_of_level(database, levels[i]->revision, players[1].id);
        assert_true(table.total == 1 && table.own.ticks == best[i]);
    }
    assert_int_equal(ranking_of_round(database, round, players[1].id).own.ticks, best[0]);
    assert_has(read_file("arcade/players/key-found/progress"),
               "a/dash: wins 2 deaths 0 gems 0 best 1 ");
    assert_string_equal(players_with_key(database, "key-lost").name, "found");
    assert_true(players_is_banned(database, "key-found") &&
                !file_exists("arcade/players/key-lost"));
}

/* Runs that copy their keys, and what the host does about a run. */
#include "arcade/db/inbox.h"
#include "arcade/db/judging.h"
#include "run/same_keys.h"
#include "support/guests.h"
#include "support/tables.h"

/* Each change of keys comes up to that many ticks early or late, and all of them after a wait. */
static Script jittered(const Script *script, int wait, int most, Dice *dice)
{
    Script copy = {0};
    int due = wait;
    if (wait)
        script_hold(&copy, wait, (Actions){.held = HOLD_DOWN});
    for (const ScriptLine *line = script->lines; line != script_end(script); line++) {
        due += line->ticks;
        const int end = due + dice_between(dice, -most, most);
        if (line->ticks)
            script_hold_team(&copy, max_int(1, end - copy.ticks), line->actions);
    }
    return copy;
}

static const char *run_of(const char *name, const char *keys)
{
    const Level *level = level_from(shipped_text(shipped_index(name)));
    const Tuning tuning = level_own_tuning(level);
    const Script *plain = script_from(keys, tuning);
    Script script = {0};
    script_spell_out(&script, &tuning);
    for (const ScriptLine *line = plain->lines; line != script_end(plain); line++)
        script_hold_team(&script, line->ticks, line->actions);
    Playback end = playback_start_recorded(&level->map, &script);
    playback_finish(&end, &script);
    playback_cut(&end, &script);
    Buffer text = replay_text(name, RUN_FAIR, level, &script, &end);
    script_free(&script);
    return keep_text(&text);
}

static const char *played(const char *name)
{
    return run_of(name, stored_route(name, "played"));
}

TEST(every_route_is_known_with_its_keys_two_ticks_out_and_no_other_way_through_is_taken_for_it)
{
    Dice dice = {31};
    for (int i = 0; i < pack_length(campaign_pack()); i++) {
        const Tuning tuning = level_own_tuning(level_from(shipped_text(i)));
        const Script *route = script_from(shipped(i)->route, tuning);
        for (int wait = 0; wait <= 40; wait += 40) {
            Script near = jittered(route, wait, 2, &dice);
            require(has_same_keys(&near, route, 4), "%s", shipped(i)->id.name);
            script_free(&near);
        }
        require(!has_same_keys(script_from(stored_route(shipped(i)->id.name, "played"), tuning),
                               route, 4),
                "%s", shipped(i)->id.name);
    }
}

TEST(taps_of_a_key_that_the_original_never_uses_hide_nothing)
{
    const Tuning tuning = level_own_tuning(level_from(shipped_text(0)));
    Script route = {0};
    Script padded = {0};
    for (int tick = 0; tick < 200; tick++) {
        const Actions jumps =
            script_from(tick % 40 < 9 ? "1 jump\n" : "1 -\n", tuning)->lines[0].actions.of[0];
        Actions both = jumps;
        both.held |= tick % 2 ? HOLD_DOWN : 0;
        script_hold(&route, 1, jumps);
        script_hold(&padded, 1, both);
    }
    assert_true(has_same_keys(&padded, &route, 4));
    script_free(&route);
    script_free(&padded);
}

TEST(runs_that_are_too_simple_to_differ_are_not_marked)
{
    Database *database = open_database();
    offer(database, (Submission){.player = enrol(database, "one")}, dash(0));
    offer(database, (Submission){.player = enrol(database, "two")}, dash(0));
    assert_int_equal(dash_table(database, 0).total, 2);
}

static void send_in(Database *database, PlayerId player, const char *replay)
{
    const Submission submission = {.player = player, .time = wall_clock_ms() / 1000};
    write_file(inbox_path("arcade", &submission, span_of(replay)).text, replay);
    assert_true(inbox_empty(database, arcade_catalogue(), 0, &(Message){""}));
}

TEST(the_route_and_a_copy_of_anothers_run_are_marked_and_take_no_record_until_they_are_allowed)
{
    const PackEntry *level = shipped(shipped_index("first-swing"));
    Guest *asker = guest_with_key("asker");
    Database *database = &asker->database;
    const PlayerId honest = enrol(database, "honest");
    const PlayerId bot = enrol(database, "bot");
    Message news = {""};
    send_in(database, honest, played("first-swing"));
    send_in(database, enrol(database, "ape"), played("first-swing"));
    send_in(database, bot, run_of("first-swing", level->route));
    assert_has(answer(asker, "scores first-swing"),
               "   1  honest             0:18.61\n   ?  bot                0:15.68\n   ?  ape ");
    assert_has(answer(asker, "scores first-swing --json"),
               "\"marked\": [{\"name\": \"bot\", \"ticks\": 941, \"seconds\": 15.68");
    assert_lacks(answer(asker, "scores records"), "bot");
    assert_has(read_file("arcade/log"), "Z record honest: 0:18.61 on first-swing\n");
    assert_has(read_file("arcade/log"),
               "Z marked ape: 0:18.61 on first-swing, with the keys of honest's run\n");
    assert_has(read_file("arcade/log"),
               "Z marked bot: 0:15.68 on first-swing, with the keys of the level's route\n");

    assert_int_equal(judging_allow(database, judging_find(database, bot, &level->id), level, &news),
                     941);
    assert_has(news.text, "record bot");
    assert_has(answer(asker, "scores first-swing"), "   1  bot ");
    assert_has(answer(asker, "scores records"), "bot");

    assert_int_equal(judging_strike(database, bot, &level->id), 941);
    send_in(database, bot, run_of("first-swing", level->route));
    assert_lacks(answer(asker, "scores first-swing"), "bot");
    assert_lacks(answer(asker, "scores records"), "bot");
}

TEST(a_struck_run_gives_way_to_the_next_best_in_its_table_and_leaves_its_round_and_can_be_put_back)
{
    Database *database = open_database();
    const Submission run = {
        .player = enrol(database, "one"), .round = dash_round(database), .time = 1};
    const PackEntry level = {.id.revision = level_from(DASH)->revision};
    offer(database, run, dash(20));
    offer(database, run, dash(0));
    offer(database, run, dash(40));
    offer(database, run, dash(60));
    const int best = dash_table(database, 0).top[0].ticks;
    for (int wait = 0; wait < 20 * KEPT_FAIR_RUNS; wait += 20) {
        assert_int_equal(dash_table(database, 0).top[0].ticks, best + wait);
        assert_int_equal(judging_strike(database, run.player, &level.id), best + wait);
        assert_int_equal(ranking_of_round(database, run.round, 0).count, 0);
    }
    assert_int_equal(
        judging_strike(database, run.player, &level.id) + ranking_feed(database, 5).count, 0);
    for (int wait = 20 * (KEPT_FAIR_RUNS - 1); wait >= 0; wait -= 20) {
        judging_allow(database, judging_find(database, run.player, &level.id), &level,
                      &(Message){""});
        assert_int_equal(dash_table(database, 0).top[0].ticks, best + wait);
    }
    assert_int_equal(ranking_of_round(database, run.round, 0).top[0].ticks, best);
    assert_int_equal(judging_find(database, run.player, &level.id), 0);
}

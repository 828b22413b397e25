#include <stdio.h>

#include "base/memory.h"
#include "format/header.h"
#include "format/marker.h"
#include "format/script_text.h"
#include "game/attempt.h"
#include "run/ghost.h"
#include "run/timeline.h"
#include "store/replay_files.h"
#include "support/dice.h"
#include "support/game.h"
#include "support/worlds.h"

static void release_timeline(void *timeline)
{
    timeline_free(timeline);
    free(timeline);
}

static Timeline *timeline_of(const Level *level)
{
    const Tuning tuning = level_own_tuning(level);
    Timeline *timeline = at_end(memory_zeroed(1, sizeof *timeline), release_timeline);
    timeline_start(timeline, &level->map, &tuning);
    return timeline;
}

static const Level *playground(void)
{
    return level_from(read_file(source_path("maps/playground.map")));
}

static void play_at_random(Timeline *timeline, uint64_t seed, int ticks, uint64_t *hashes)
{
    for (Dice dice = {seed}; ticks > 0; ticks--) {
        if (dice_roll(&dice, 400) == 0)
            timeline_retune(timeline,
                            (Tuning[]){preset_tuning((Preset)dice_roll(&dice, PRESET_COUNT))});
        timeline_record(timeline, (TeamActions){{dice_actions(&dice, &timeline->now.world)}});
        if (hashes)
            hashes[timeline->now.world.tick] = timeline->now.hash;
    }
}

static const char *replay_of(const Level *level, const Timeline *timeline, RunKind kind)
{
    Buffer text = replay_text("test", kind, level, &timeline->script, &timeline->now);
    return keep_text(&text);
}

/* Empty if it verifies. */
static const char *complaint_about(const char *text)
{
    Replay replay;
    Message why = {""};
    write_file("run.replay", text);
    replay_files_load(&(Home){0}, &(Path){"run.replay"}, &replay, &why);
    replay_free(&replay);
    return text_of("%s", why.text);
}

static const char *edited(const char *text, const char *from, const char *to)
{
    const char *at = strstr(text, from);
    require(at, "no %s", from);
    return text_of("%.*s%s%s", (int)(at - text), text, to, at + strlen(from));
}

TEST(seeking_to_a_tick_equals_playing_to_it)
{
    static uint64_t hashes[6001];
    Timeline *timeline = timeline_of(playground());
    Dice dice = {7};
    hashes[0] = timeline->now.hash;
    play_at_random(timeline, 1, 6000, hashes);
    for (int i = 0; i < 200; i++) {
        const int tick = dice_roll(&dice, 6001);
        timeline_seek(timeline, tick);
        assert_int_equal(timeline->now.hash, hashes[tick]);
    }
}

TEST(rewinding_and_playing_the_same_again_gives_the_same_bits)
{
    const Level *level = playground();
    Timeline *timeline = timeline_of(level);
    play_at_random(timeline, 1, 1000, NULL);
    play_at_random(timeline, 2, 3000, NULL);
    const char *first = replay_of(level, timeline, RUN_PRACTICE);
    for (int detour = 0; detour < 2; detour++) {
        while (timeline->now.world.tick > 1000)
            timeline_seek(timeline, timeline->now.world.tick - 20);
        play_at_random(timeline, detour ? 2 : 3, 3000, NULL);
        assert_string_equal(complaint_about(replay_of(level, timeline, RUN_PRACTICE)), "");
    }
    assert_string_equal(replay_of(level, timeline, RUN_PRACTICE), first);
}

TEST(every_attempt_verifies_through_switches_rewinds_and_taking_over)
{
    static Attempt attempt;
    const Settings settings = settings_default();
    for (uint64_t seed = 0; seed < 150; seed++) {
        Dice dice = {seed};
        attempt_start(&attempt, &(PackLevel){.level = *level_from(random_map(&dice))}, &(Rules){0},
                      &settings);
        for (int turn = 0; turn < 300; turn++) {
            const World *world = attempt_world(&attempt);
            const int roll = dice_roll(&dice, world->tick < 2 ? 8 : 150);
            if (roll == 0 && !world->won) {
                attempt_switch(&attempt, (Preset)dice_roll(&dice, PRESET_COUNT));
            } else if (roll == 1) {
                attempt_rewind(&attempt, dice_roll(&dice, 100));
            } else if (roll == 2) {
                Script script = script_copy(&attempt.timeline.script);
                attempt_resume(&attempt, &script, dice_roll(&dice, world->tick + 1), RUN_PRACTICE);
                script_free(&script);
            } else {
                static const unsigned opening[] = {HOLD_DOWN, 0, HOLD_JUMP};
                attempt_step(&attempt, (TeamActions){{world->tick < 3
                                                          ? (Actions){.held = opening[world->tick]}
                                                          : dice_actions(&dice, world)}});
            }
        }
        Buffer text = attempt_replay(&attempt);
        attempt_free(&attempt);
        assert_string_equal(complaint_about(keep_text(&text)), "");
    }
}

TEST(the_stored_replay_of_each_released_preset_verifies)
{
    for (int preset = 0; preset <= PRESET_MODERN; preset++)
        assert_string_equal(complaint_about(read_file(source_path(text_of(
                                "tests/released/1.0/replays/%s.replay", preset_names[preset])))),
                            "");
}

TEST(a_replay_that_is_cut_edited_or_newer_says_so)
{
    const char *text = read_file(source_path("tests/released/1.0/replays/modern.replay"));
    assert_has(complaint_about(edited(text, "replay 1", "replay 3")),
               "1:16: this replay file is version 3, from a newer grapnel");
    assert_has(complaint_about(edited(text, "result: unfinished", "result: won")),
               "claims the result 'won'");
    assert_has(complaint_about(edited(text, "ticks: ", "ticks: 1")), "ticks, but running it gives");
    assert_has(complaint_about(edited(text, "set air_friction=0.2", "set air_friction=0.21")),
               "edited");
    assert_has(complaint_about(edited(text, "level: ", "level: x")), "the checksum does not match");
    assert_has(complaint_about("name: a map\n@E\n"), "not a replay file");
    for (size_t length = 20; length < strlen(text) - 1; length += 97)
        assert_has(complaint_about(text_of("%.*s", (int)length, text)), "cut short");
}

static const char *winning_run(const Level *level, int dawdle, const char *rule, RunKind kind)
{
    Timeline *timeline = timeline_of(level);
    while (!timeline->now.world.won) {
        if (rule && timeline->now.world.tick == 3)
            timeline_retune(timeline,
                            (Tuning[]){level_own_tuning(level_from(text_of("%s\n@E\n", rule)))});
        timeline_record(
            timeline,
            (TeamActions){{{.held = timeline->now.world.tick < dawdle ? 0 : HOLD_RIGHT}}});
    }
    return replay_of(level, timeline, kind);
}

static const char *best_after(const char *offered)
{
    Buffer text = {0};
    Message why;
    buffer_puts(&text, offered);
    assert_true(replay_files_offer_best(&(Home){0}, &(Path){"best.replay"}, &text, &why));
    buffer_free(&text);
    return read_file("best.replay");
}

TEST(only_a_faster_fair_run_under_the_levels_own_physics_becomes_the_best)
{
    const Level *level = level_from("@       E\n#########\n");
    const char *slow = winning_run(level, 20, NULL, RUN_FAIR);
    const char *fast = winning_run(level, 10, NULL, RUN_FAIR);
    assert_string_equal(best_after(slow), slow);
    assert_string_equal(best_after(winning_run(level, 0, "run_speed: 9", RUN_FAIR)), slow);
    assert_string_equal(best_after(winning_run(level, 0, NULL, RUN_ASSISTED)), slow);

    assert_string_equal(
        best_after(edited(winning_run(level, 0, NULL, RUN_PRACTICE), "practice", "fair")), slow);
    assert_string_equal(best_after(fast), fast);
    assert_string_equal(best_after(slow), fast);

    const char *redrawn = winning_run(level_from("@        E\n##########\n"), 50, NULL, RUN_FAIR);
    assert_string_equal(best_after(redrawn), redrawn);
    assert_string_equal(read_file("best.replay.old-1"), fast);
}

TEST(a_ghost_shows_the_gap_on_the_way_and_at_the_finish)
{
    const Level *level = level_from(
        "@                                       E\n#########################################\n");
    Timeline *fast = timeline_of(level);
    Timeline *player = timeline_of(level);
    while (!fast->now.world.won)
        timeline_record(fast, (TeamActions){{{.held = HOLD_RIGHT}}});
    Ghost *ghost = ghost_new(&level->map, &fast->script);
    while (!player->now.world.won) {
        timeline_record(player,
                        (TeamActions){{{.held = player->now.world.tick < 30 ? 0 : HOLD_RIGHT}}});
        ghost_follow(ghost, &player->now.world);
        if (player->now.world.tick > 40)
            assert_int_equal(ghost->gap_ticks, 30);
    }
    ghost_free(ghost);
}

TEST(a_script_joins_stretches_that_hold_the_same)
{
    Script script = {0};
    Dice writer = {5};
    Dice reader = writer;
    for (int i = 0; i < 1000; i++) {
        const unsigned held = (unsigned)dice_roll(&writer, 64) * 2 + (unsigned)i % 2;
        script_hold(&script, 1, (Actions){held, {(float)i, -0.5F}});
        script_hold(&script, dice_roll(&writer, 1 << i % 17), (Actions){held, {(float)i, -0.5F}});
    }
    assert_int_equal(script.count, 1000);
    for (int i = 0; i < 1000; i++) {
        const unsigned held = (unsigned)dice_roll(&reader, 64) * 2 + (unsigned)i % 2;
        const ScriptLine line = script.lines[i];
        assert_true(actions_equal(line.actions.of[0], (Actions){held, {(float)i, -0.5F}}));
        assert_int_equal(line.ticks, 1 + dice_roll(&reader, 1 << i % 17));
    }
    script_free(&script);
}

/* All that a replay can name, in its script or in its map. */
static const char *replay_vocabulary(void)
{
    Buffer words = {0};
    for (const Tunable *t = tunables; t < tunables + tunable_count; t++) {
        buffer_printf(&words, "set %s %g %g", t->name, t->low, t->high);
        for (const NamedValue *value = t->names; value && value->name; value++)
            buffer_printf(&words, " %s", value->name);
        buffer_puts(&words, "\n");
    }
    for (int i = 0; i < ACTION_NAME_COUNT; i++)
        buffer_printf(&words, "action %s\n", action_names[i]);
    for (int i = 0; i < PRESET_COUNT; i++)
        buffer_printf(&words, "physics %s\n", preset_names[i]);
    for (int i = 0; i < header_key_count; i++)
        buffer_printf(&words, "header %s\n", header_keys[i].name);
    for (int i = 0; i < GOAL_COUNT; i++)
        buffer_printf(&words, "goal %s\n", goal_names[i]);
    for (int i = TILE_ROCK; i < TILE_WRITTEN_COUNT; i++)
        buffer_printf(&words, "tile %c\n", tile_kinds[i].symbol);
    buffer_printf(&words, "%d markers, of %d movers and %d zones\n", MAX_MARKERS, MOVER_KIND_COUNT,
                  ZONE_KIND_COUNT);
    return keep_text(&words);
}

TEST(a_replay_can_say_nothing_that_its_version_does_not_have)
{
    const char *sample =
        source_path(text_of("tests/data/formats/replay-%d", replay_format.version));
    Replay replay;
    const bool is_same = strcmp(replay_vocabulary(), read_file(text_of("%s.words", sample))) == 0;
    if (!is_same)
        fputs(replay_vocabulary(), stdout);
    require(is_same, "an older game could not play all of those, so raise the replay's version");
    assert_int_equal(
        replay_files_load(&(Home){0}, (Path[]){path_of("%s", sample)}, &replay, &(Message){""}),
        FILE_SOUND);
    replay_free(&replay);
}

TEST(a_replay_carries_its_maps_own_theme)
{
    Level level = *level_from("theme: own.theme\n\n@  E\n####\n");
    level.theme_text = (Buffer){0};
    buffer_puts(&level.theme_text, theme_with_motes("3 1"));
    const char *text = replay_of_dash(&level, "dash", 0);
    buffer_free(&level.theme_text);
    Replay replay;
    Faults faults = {0};
    assert_true(replay_parse(&replay, span_of(text), &faults) == FILE_SOUND &&
                replay_verify(&replay, &faults));
    assert_has(buffer_text(&replay.level.theme_text), "mote_speed: 3 1\n");
    replay_free(&replay);
}

TEST(a_guests_limit_on_a_run_leaves_out_its_map_which_is_stored_once)
{
    Game *game = game_at_home((Home){{"config"}, {"data"}, {"shared"}});
    const char *padding = text_of("; %0900d\n", 0);
    const PackLevel level = {
        .level = *level_from(text_of("%s%s%s\n@  E\n####\n", padding, padding, padding)),
        .entry.id.name = "dash"};
    game->profile.most_run_bytes = 2000;
    const Play *play = game_play(game, &level);
    game_type(game, "d");
    game_run(game, 40);
    assert_true(play_world(play)->won && !game->profile.run_too_long &&
                profile_save(&game->profile));
    const Path best = replay_files_path(&game->profile.home, &level.entry.id, REPLAY_BEST);
    Replay replay;
    assert_lacks(read_file(best.text), "####");
    assert_int_equal(replay_files_load(&game->profile.home, &best, &replay, &(Message){""}),
                     FILE_SOUND);
    replay_free(&replay);
    FileList maps = file_list("shared", "");
    assert_int_equal(maps.count, 1);
    file_list_free(&maps);
}

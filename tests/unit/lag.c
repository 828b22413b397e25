/* Keys that come through a slow link, on a fake clock. */

#include "support/far_game.h"
#include "support/far_pilot.h"
#include "support/typist.h"

#define PLAIN "physics: acrobat\n\n"
#define FLOOR                                                                                      \
    "############################################################################################" \
    "############################\n"

static FarGame *far_on(const char *map, FarLink link, bool has_releases)
{
    return far_game_open(&(PackLevel){.level = *level_from(map)}, link, has_releases, 27);
}

static FarGame *far_in_yard(FarLink link, bool has_releases)
{
    return far_on(text_of(PLAIN " @%110sE\n" FLOOR, ""), link, has_releases);
}

static void see_tick(FarGame *far, int tick)
{
    while (far->seen.clock < tick)
        far_game_step(far);
}

static int last_landing(const FarGame *far)
{
    return far->landed[far->landed_count - 1].tick;
}

TEST(a_key_lands_within_a_tick_of_the_frame_that_was_showing)
{
    enum { KEYS = 100 };
    for (int trip_ms = 80; trip_ms <= 200; trip_ms += 120) {
        FarGame *far = far_in_yard((FarLink){trip_ms, 30}, true);
        int on_time = 0;
        far_game_key(far, DOWN, STROKE_PRESS);
        for (int i = 1; i <= KEYS; i++) {
            see_tick(far, 30 * i);
            far_game_wait(far, i % 16);
            const int tick = far->seen.clock;
            far_game_key(far, " ", i % 2 ? STROKE_PRESS : STROKE_RELEASE);
            far_game_wait(far, 300);
            on_time += abs(last_landing(far) - tick) <= 1;
        }
        assert_in_range(on_time, 95, KEYS);
    }
}

TEST(a_key_goes_back_by_250_ms_at_most_and_not_at_all_under_two_ticks_or_when_that_is_off)
{
    static const int cases[][3] = {
        {400, LAG_AUTO, 9}, {30, LAG_AUTO, 2}, {200, 0, 12}, {200, 100, 6}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        FarGame *far = far_in_yard((FarLink){cases[i][0], 0}, true);
        far->lag.choice = cases[i][1];
        far_game_key(far, DOWN, STROKE_PRESS);
        see_tick(far, 90);
        const int tick = far->seen.clock;
        far_game_key(far, " ", STROKE_PRESS);
        far_game_wait(far, 500);
        assert_near(last_landing(far) - tick, cases[i][2], 1);
    }
}

TEST(a_tap_that_starts_the_level_lasts_as_long_as_at_home)
{
    float ends[2];
    for (int i = 0; i < 2; i++) {
        FarGame *far = far_in_yard((FarLink){200 * i, 0}, true);
        far_game_key(far, RIGHT, STROKE_PRESS);
        far_game_wait(far, 125);
        far_game_key(far, RIGHT, STROKE_RELEASE);
        far_game_wait(far, 1000);
        ends[i] = play_world(far->play)->hero.body.at.x;
    }
    assert_near(ends[1], ends[0], 2.6);
}

#define SPIKES                                                                                     \
    PLAIN "                                       *\n @                             ^            " \
          "       E\n" FLOOR

TEST(a_death_that_a_key_undoes_is_never_shown_or_saved_and_nothing_jerks)
{
    FarGame *far = far_on(SPIKES, (FarLink){200, 0}, true);
    const Progress *progress = &far->game->profile.progress;
    bool has_jumped = false;
    bool was_held = false;
    far_game_key(far, RIGHT, STROKE_PRESS);
    for (FarFrame last = far->seen; !far->seen.world.won; last = far->seen) {
        while (!far_game_step(far))
            was_held |= far->play->rollback.stopped_by == DID_DIE;
        if (!has_jumped && spot_of(far->seen.world.hero.body.at).col == 29)
            far_game_key(far, " ", STROKE_PRESS);
        has_jumped |= spot_of(far->seen.world.hero.body.at).col == 29;
        assert_true(far->seen.world.dead_ticks == 0 && far->seen.clock >= last.clock);
        assert_true(abs(far->seen.camera.corner.col - last.camera.corner.col) <= 2);
        assert_true(progress->count == 0 || play_world(far->play)->won ||
                    play_world(far->play)->gem_count);
    }
    assert_true(was_held);
    assert_int_equal(progress_of(progress, &far->play->attempt.played.entry.id).deaths, 0);
}

TEST(a_true_death_and_a_gem_show_and_count_once_they_are_settled)
{
    FarGame *far = far_on(PLAIN " @         *         ^    E\n" FLOOR, (FarLink){200, 30}, true);
    const Play *play = far->play;
    far_game_key(far, RIGHT, STROKE_PRESS);
    while (play->shown.deaths == 0) {
        far_game_step(far);
        const LevelProgress saved =
            progress_of(&far->game->profile.progress, &play->attempt.played.entry.id);
        assert_true(play->shown.gem_count <= saved.gems && play->shown.deaths <= saved.deaths);
        assert_true(effects_age(&play->view.effects, DID_GEM) == LONG_AGO || saved.gems == 1);
    }
    assert_true(play->shown.dead_ticks > 0 && effects_age(&play->view.effects, DID_DIE) <= 2);
}

TEST(a_pause_lands_on_the_frame_that_was_showing_and_no_key_goes_back_past_it)
{
    FarGame *far = far_on(SPIKES, (FarLink){200, 30}, true);
    far_game_key(far, RIGHT, STROKE_PRESS);
    while (spot_of(far->seen.world.hero.body.at).col < 29)
        far_game_step(far);
    const int seen = far->seen.clock;
    far_game_send(far, "p");
    far_game_wait(far, 400);
    const int tick = play_world(far->play)->tick;
    assert_true(abs(tick - seen) <= 1 && play_world(far->play)->deaths == 0 &&
                far->seen.clock > tick + 8);
    far_game_send(far, "\r");
    far_game_key(far, " ", STROKE_PRESS);
    far_game_wait(far, 400);
    assert_in_range(last_landing(far), tick, tick + 1);
}

TEST(the_camera_neither_lurches_nor_turns_back_when_a_run_turns_out_to_have_stopped)
{
    for (int has_releases = 0; has_releases < 2; has_releases++) {
        FarGame *far = far_in_yard((FarLink){200, 0}, has_releases);
        far_game_key(far, RIGHT, STROKE_PRESS);
        see_tick(far, 170);
        far_game_key(far, RIGHT, STROKE_RELEASE);
        for (int col = far->seen.camera.corner.col; far->seen.clock < 260;
             col = far->seen.camera.corner.col) {
            far_game_step(far);
            assert_in_range(far->seen.camera.corner.col - col, 0, 2);
        }
    }
}

static void note_time(Scene *scene, int64_t now_ms)
{
    scene->polled_ms = now_ms;
}

TEST(a_scene_that_cannot_go_back_ticks_by_the_clock_of_its_keys)
{
    static const SceneKind kind = {.tick = note_time};
    Game *game = game_in_scratch_home();
    Scene *scene = scene_push(&game->scenes, &kind, sizeof *scene);
    scene->ticking = true;
    game->scenes.display.lag_ms = 200;
    scenes_tick(&game->scenes, 1000);
    assert_int_equal(scene->polled_ms, 800);
}

TEST(a_win_that_is_still_open_counts_on_quitting)
{
    FarGame *far = far_on(PLAIN " @                E\n" FLOOR, (FarLink){200, 0}, true);
    const LevelId id = far->play->attempt.played.entry.id;
    far_game_key(far, RIGHT, STROKE_PRESS);
    while (far->play->rollback.stopped_by != DID_WIN)
        far_game_step(far);
    assert_int_equal(progress_of(&far->game->profile.progress, &id).wins, 0);
    scenes_close_all(&far->game->scenes);
    assert_int_equal(progress_of(&far->game->profile.progress, &id).wins, 1);
}

TEST(a_click_aims_at_what_was_under_the_pointer_then)
{
    FarGame *far = far_in_yard((FarLink){200, 0}, true);
    far_game_key(far, RIGHT, STROKE_PRESS);
    see_tick(far, 170);
    const Vec wanted = camera_point_under(&far->seen.camera, (Spot){50, 5});
    far_game_send(far, "\x1b[<0;51;6M");
    while (!holds(play_world(far->play)->hero.last, HOLD_AIM))
        far_game_step(far);
    assert_true(far->play->view.shown.corner.col > far->seen.camera.corner.col);
    assert_near(play_world(far->play)->hero.last.aim.x, wanted.x, 0.5);
}

TEST(a_held_key_without_releases_runs_on_when_the_link_holds_up_either_way)
{
    FarGame *far = far_in_yard((FarLink){80, 0}, false);
    far_game_key(far, RIGHT, STROKE_PRESS);
    see_tick(far, 60);
    for (int ms = 0; ms < 3000; ms++) {
        if (ms % 1000 == 500) /* the frames wait */
            far->frames[(far->frames_sent - 1) % FAR_QUEUE].due_ms += 150;
        if (ms % 1000 == 0) { /* all that is on its way back waits */
            far_game_send(far, "\x1b[I");
            far->keys[(far->keys_sent - 1) % FAR_QUEUE].due_ms += 150;
        }
        far_game_wait(far, 1);
        assert_true(actions_x(play_world(far->play)->hero.last) == 1 &&
                    actions_x(far->seen.world.hero.last) == 1);
    }
}

TEST(rewinding_stops_on_the_frame_that_was_showing)
{
    FarGame *far = far_in_yard((FarLink){200, 0}, true);
    far_game_key(far, RIGHT, STROKE_PRESS);
    see_tick(far, 200);
    far_game_key(far, RIGHT, STROKE_RELEASE);
    far_game_key(far, "\x7f", STROKE_PRESS);
    while (far->seen.clock > 100)
        far_game_step(far);
    far_game_key(far, "\x7f", STROKE_RELEASE);
    for (FarFrame last = far->seen; far->game->now_ms < 9000; last = far->seen) {
        far_game_step(far);
        assert_true(far->seen.world.hero.body.at.x - last.world.hero.body.at.x < 4 * CELL_WIDTH);
    }
    assert_true(vec_equal(far->seen.world.hero.body.at, play_world(far->play)->hero.body.at));
    assert_near(far->seen.clock, 100, 3);
    assert_int_equal(play_world(far->play)->tick, far->seen.clock);
}

static uint64_t hash_with_no_lag(const FarGame *far, const PackLevel *level, int ticks)
{
    Game *game = game_in_scratch_home();
    game->controls = controls_start(SCHEME_FLOW, USUAL_REPEAT_DELAY_MS);
    const Play *play = game_play(game, level);
    for (int next = 0; play_world(play)->tick < ticks;) {
        const int tick = play_world(play)->tick;
        for (; next < far->landed_count && far->landed[next].tick == tick; next++) {
            game->now_ms = far->landed[next].event.time_ms;
            Event event = far->landed[next].event;
            event.late_ms = 0;
            game_send(game, event);
        }
        scenes_tick(&game->scenes, far->tick_times[tick]);
        require(play_world(play)->tick > tick, "it waits at tick %d", tick);
    }
    return play->attempt.timeline.now.hash;
}

TEST(any_keys_at_any_lags_give_a_fair_run_that_verifies_and_is_those_keys_on_those_ticks)
{
    static const char *const keys[] = {RIGHT, RIGHT, LEFT, UP, DOWN, " ", "x", "c"};
    Dice dice = {27};
    for (int i = 0; i < 24; i++) {
        const PackLevel level = {.level = *level_from(shipped_text(1 + dice_roll(&dice, 30)))};
        FarGame *far =
            far_game_open(&level, (FarLink){dice_roll(&dice, 300), 0}, i % 2, (uint64_t)i);
        for (int clock = 0, presses = 0; presses < 60 && !play_world(far->play)->won; presses++) {
            if (dice_roll(&dice, 8) == 0)
                far->link = (FarLink){dice_roll(&dice, 400), dice_roll(&dice, 100)};
            far_game_key(far, keys[dice_roll(&dice, COUNT_OF(keys))],
                         dice_roll(&dice, 3) ? STROKE_PRESS : STROKE_RELEASE);
            far_game_wait(far, dice_roll(&dice, 200));
            assert_true(far->seen.clock >= clock);
            clock = far->seen.clock;
        }
        Attempt *attempt = &far->play->attempt;
        Buffer text = attempt_replay(attempt);
        Replay replay;
        Faults faults = {0};
        assert_true(replay_parse(&replay, span_of(keep_text(&text)), &faults) == FILE_SOUND &&
                    replay_verify(&replay, &faults) && replay.kind == RUN_FAIR &&
                    replay.claim.ticks > 100);
        const Outcome claim = replay.claim;
        replay_free(&replay);
        assert_int_equal(hash_with_no_lag(far, &level, claim.ticks), claim.hash);
    }
}

TEST(the_pilot_times_the_rope_as_well_at_200_ms_as_at_home)
{
    const PilotScore home = far_pilot_score((FarLink){0, 0}, true);
    const PilotScore far = far_pilot_score((FarLink){200, 30}, true);
    assert_true(home.passes == home.tries && home.tries > 20);
    assert_true(far.passes >= 0.95 * home.passes && far.clean_releases >= 0.95 * far.releases);
}

/* Each key is a correction. */
static void hop_right(FarGame *far, int hops)
{
    far_game_key(far, RIGHT, STROKE_PRESS);
    for (int i = 0; i < 2 * hops; i++) {
        far_game_wait(far, 230);
        far_game_key(far, " ", i % 2 ? STROKE_RELEASE : STROKE_PRESS);
    }
}

static int tick_of_checkpoint(const Map *map, const Script *run)
{
    Playback playback = playback_start_recorded(map, run);
    while (!(playback.world.events & DID_CHECKPOINT))
        assert_true(playback_step(&playback, run));
    return playback.world.tick;
}

TEST(the_ghost_and_the_splits_are_those_of_the_corrected_runs)
{
    Game *game = game_in_scratch_home();
    PackLevel level = {.level =
                           *level_from(text_of(PLAIN ".\n.\n.\n.\n @%40sC%30sE\n" FLOOR, "", ""))};
    pack_describe(&level);
    Play *play = game_play(game, &level);
    FarGame *far = far_game_join(play, game, (FarLink){200, 30}, true, 27);
    const Script *run = &play->attempt.timeline.script;
    int checkpoint_ticks[2];
    int ticks[2];
    for (int i = 0; i < 2; i++) {
        if (i) { /* this one loses its way at first */
            far_game_key(far, RIGHT, STROKE_RELEASE);
            far_game_key(far, "r", STROKE_PRESS);
            far_game_key(far, LEFT, STROKE_PRESS);
            far_game_wait(far, 400);
            far_game_key(far, LEFT, STROKE_RELEASE);
        }
        hop_right(far, 4);
        while (!play_world(play)->won)
            far_game_step(far);
        checkpoint_ticks[i] = tick_of_checkpoint(&level.level.map, run);
        ticks[i] = run->ticks;
    }
    assert_true(ticks[1] > ticks[0]);
    assert_int_equal(play->ghost->gap_ticks, ticks[1] - ticks[0]);
    assert_int_equal(play->splits.gap_ticks, checkpoint_ticks[1] - checkpoint_ticks[0]);
}

TEST(continue_goes_on_from_the_corrected_run_with_the_ticks_that_were_open)
{
    Game *game = game_in_scratch_home();
    FarGame *far = far_game_join(game_play_shipped(game, 0), game, (FarLink){200, 30}, true, 27);
    hop_right(far, 3);
    far_game_wait(far, 300);
    const World shown = far->play->rollback.world;
    assert_true(shown.tick > play_world(far->play)->tick + 8);
    scenes_close_all(&game->scenes);
    campaign_continue(&game->scenes, &game->setup);
    const World *resumed = play_world((Play *)game->scenes.scenes[0]);
    assert_true(resumed->tick == shown.tick &&
                vec_equal(resumed->hero.body.at, shown.hero.body.at));
}

TEST(a_timed_run_adds_up_the_corrected_runs)
{
    Game *game = game_in_scratch_home();
    Buffer faults = {0};
    Message why;
    for (int i = 1; i <= 2; i++)
        write_file(text_of("pack/%d.map", i),
                   text_of(PLAIN ".\n.\n.\n.\n @%*sE\n" FLOOR, 40 + i, ""));
    require(catalogue_add_pack(&game->catalogue, "pack", &faults, &why), "%s", why.text);
    const Pack *pack = &game->catalogue.packs[0];
    const TimedRun run = timed_run_start(pack, WHOLE_GAME);
    Play *play = play_open_in_pack(&game->scenes, &game->setup, pack, 0, &timed_run_mode, &run);
    FarGame *far = far_game_join(play, game, (FarLink){200, 30}, true, 27);
    const Progress *progress = &game->profile.progress;
    while (!timed_run_best(&run, progress))
        hop_right(far, 1);
    assert_int_equal(timed_run_best(&run, progress),
                     progress_of(progress, &pack->entries[0].id).best_ticks +
                         progress_of(progress, &pack->entries[1].id).best_ticks);
    scenes_close_all(&game->scenes);
    catalogue_free(&game->catalogue);
}

TEST(a_guest_cannot_fix_the_lag)
{
    Settings settings = settings_default();
    Message why;
    assert_int_equal(settings_lag(&settings, true), LAG_AUTO);
    assert_true(setting_parse(SETTING_LAG, span_of("400 ms"), &settings.values[SETTING_LAG], &why));
    assert_true(settings_lag(&settings, false) == MOST_LAG_MS &&
                settings_lag(&settings, true) == LAG_AUTO);
    assert_true(setting_parse(SETTING_LAG, span_of("off"), &settings.values[SETTING_LAG], &why));
    assert_int_equal(settings_lag(&settings, true), 0);
}

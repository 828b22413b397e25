#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

#include "format/story.h"
#include "format/units.h"
#include "game/unlocks.h"
#include "scenes/menus/level_menu.h"
#include "scenes/menus/title.h"
#include "scenes/modes/modes.h"
#include "scenes/replay/replay_menu.h"
#include "store/catalogue.h"
#include "store/medal.h"
#include "support/game.h"
#include "support/worlds.h"

static Play *play_map(Game *game, const char *text)
{
    PackLevel loaded;
    write_file("data/maps/m.map", text);
    require(campaign_find_map(&game->profile.home, "m", &loaded, &(Faults){0}),
            "the map has faults");
    Play *play = game_play(game, &loaded);
    level_free(&loaded.level);
    return play;
}

TEST(a_tick_writes_no_file_and_the_save_after_it_writes_them_all)
{
    Game *game = game_in_scratch_home();
    play_map(game, "@ * C E\n#######\n");
    game_type(game, "d");
    game_run(game, 90);
    assert_has(game_screen(game), "Level complete");
    assert_false(file_exists("data/progress") || file_exists("data/replays"));
    assert_true(game->profile.changed && profile_save(&game->profile));
    assert_has(read_file("data/progress"), "/m: wins 1 deaths 0 gems 1 best 20 ");
}

/* As if the player had played its route. */
static void win_by_route(Game *game, Play *play)
{
    Script route = pack_route(&play->attempt.played);
    play_resume(play, &route, route.ticks, RUN_FAIR);
    script_free(&route);
    game_type(game, "d");
    game_run(game, 30);
}

static Game *game_won_up_to(const char *level, const char *but)
{
    Game *game = game_in_scratch_home();
    for (int i = 0; i <= shipped_index(level); i++)
        if (i != shipped_index(but))
            profile_add_progress(&game->profile, &(Record){.id = shipped(i)->id, .wins = 1});
    return game;
}

static void win_level(Game *game, const char *name)
{
    Play *play = play_open_in_pack(&game->scenes, &game->setup, campaign_pack(),
                                   shipped_index(name), &campaign_mode, NULL);
    profile_add_progress(&game->profile, &(Record){.id = play->attempt.played.entry.id, .wins = 1});
    win_by_route(game, play);
}

TEST(the_ending_waits_until_every_level_of_the_five_worlds_is_won)
{
    Game *game = game_won_up_to("the-sun-thief", "black-glass");
    win_level(game, "the-sun-thief");
    assert_has(game_screen(game), "1 more level to the end");
    assert_lacks(game_screen(game), "Step outside");
    game_type(game, "\rz");
    assert_has(game_screen(game), "Black Glass");

    win_level(game, "black-glass");
    assert_has(game_screen(game), "Step outside");
    win_level(game, "black-glass");
    assert_lacks(game_screen(game), "Step outside");
}

TEST(a_timed_run_of_the_whole_game_leads_to_the_ending)
{
    Game *game = game_won_up_to("daybreak", "daybreak");
    Play *play = play_open_in_pack(&game->scenes, &game->setup, campaign_pack(),
                                   shipped_index("daybreak"), &timed_run_mode,
                                   (TimedRun[]){timed_run_start(campaign_pack(), WHOLE_GAME)});
    win_by_route(game, play);
    assert_has(game_screen(game), "Timed run complete!");
    game_type(game, "\r");
    assert_has(game_screen(game), "Thank you for playing");
}

TEST(a_level_leads_to_the_next_and_the_finale_to_an_ending_that_plays_out_by_itself)
{
    Game *game = game_in_scratch_home();
    win_level(game, "chasing-the-sun");
    game_type(game, "\r");
    assert_has(game_screen(game), "under the hill");
    game_type(game, "z");
    assert_has(game_screen(game), "World 2: Hollow Caverns");

    game = game_won_up_to("the-sun-thief", "the-sun-thief");
    profile_add_progress(
        &game->profile,
        &(Record){.id = shipped(0)->id, .wins = 1, .deaths = 7, .gems = 2, .best_ticks = 750});
    win_level(game, "the-sun-thief");
    assert_has(game_screen(game), "more gems to go on");
    assert_lacks(game_screen(game), "Next level");
    game_type(game, "\r");
    assert_has(game_screen(game), "You had her at last");
    for (int seconds = 0; !strstr(game_screen(game), "Thank you for playing"); seconds++) {
        require(seconds < 40, "the hero never gets home:\n%s", game_screen(game));
        game_run(game, TICKS_PER_SECOND);
    }
    assert_has(game_screen(game), "Time     0:12.50");
    assert_has(game_screen(game), "Deaths   7");
    assert_has(game_screen(game), "Gems     2 of");
    game_type(game, "\r");
    assert_int_equal(game->scenes.depth, 0);
}

TEST(gems_open_the_sixth_world_and_those_from_before_a_redrawing_count)
{
    Game *game = game_in_scratch_home();
    const int first = shipped_index("moon-gates");
    for (int i = 0; i < first; i++)
        profile_add_progress(&game->profile, &(Record){.id = shipped(i)->id, .wins = 1});
    assert_int_equal(unlocks_next_level(&game->profile.progress, campaign_pack()), 0);
    level_menu_open(&game->scenes, &game->setup);
    game_type(game, "\t\t\t\t\t\r");
    assert_has(game_screen(game), "Locked");
    assert_int_equal(game->scenes.depth, 1);

    for (int i = 0; i < first; i++) {
        Record record = {.id = shipped(i)->id, .gems = shipped(i)->gem_count};
        record.id.revision += (Revision)i % 2;
        profile_add_progress(&game->profile, &record);
    }
    assert_int_equal(unlocks_next_level(&game->profile.progress, campaign_pack()), first);
    assert_int_equal(
        unlocks_gems_wanted(&game->profile.progress, campaign_pack(), shipped_index("moonrise")),
        0);
    game_type(game, "\r");
    assert_int_equal(game->scenes.depth, 2);
}

TEST(a_worlds_last_level_offers_its_open_ground_and_its_secret_opens_its_hard_side)
{
    const int hard_side = shipped_index("thick-of-the-thorns");
    Game *game = game_in_scratch_home();
    win_level(game, "chasing-the-sun");
    assert_has(game_screen(game), "Uprooted");
    assert_lacks(game_screen(game), "hard side");
    assert_true(unlocks_is_locked(&game->profile.progress, campaign_pack(), hard_side));
    game_type(game, "s\rz");
    assert_has(game_screen(game), "gems 0/9");

    profile_add_progress(&game->profile, &(Record){.id = shipped(shipped_index("twin-oaks"))->id,
                                                   .has_secret = true});
    assert_false(unlocks_is_locked(&game->profile.progress, campaign_pack(), hard_side));
    assert_true(unlocks_is_locked(&game->profile.progress, campaign_pack(),
                                  shipped_index("down-the-gullet")));
    win_level(game, "twin-oaks");
    assert_has(game_screen(game), "hard side");
}

static void win_and_save(Game *game, int index)
{
    scenes_close_all(&game->scenes);
    win_level(game, shipped(index)->id.name);
    autosave_after_step(&game->profile, &((Play *)game->scenes.scenes[0])->attempt, SAVE_RESULTS,
                        DID_WIN);
}

TEST(a_world_is_flawless_once_all_its_path_is_won_with_no_death_between)
{
    Game *game = game_in_scratch_home();
    win_and_save(game, 0);
    game_play_shipped(game, 1);
    game_type(game, "d");
    game_run(game, 5);
    game_type(game, "b");
    game_run(game, 5);
    for (int i = 1; shipped(i)->role == LEVEL_ON_PATH; i++)
        win_and_save(game, i);
    assert_false(timed_run_is_flawless(campaign_pack(), 1, &game->profile.progress));
    win_and_save(game, 0);
    assert_true(profile_save(&game->profile));
    game = game_at_home(game->profile.home);
    level_menu_open(&game->scenes, &game->setup);
    game_type(game, "w");
    assert_has(game_screen(game), "<flawless>");
}

/* As version 3 stored a win at each level of the first five worlds, with that time. */
static Game *game_of_an_old_winner(int ticks)
{
    Buffer text = {0};
    Game *game = game_in_scratch_home();
    buffer_puts(&text, "grapnel progress 3\n");
    for (int i = 0; shipped(i)->chapter <= 5; i++)
        if (shipped(i)->role == LEVEL_ON_PATH)
            buffer_printf(&text, "%s: wins 1 deaths 0 gems 0 best %d revision %016" PRIx64 "\n",
                          shipped(i)->id.name, ticks, shipped(i)->id.revision);
    write_file("data/progress", keep_text(&text));
    return game_at_home(game->profile.home);
}

TEST(a_medal_won_under_an_old_record_is_kept)
{
    const PackEntry *level = shipped(shipped_index("first-swing"));
    const int ticks = 14 * TICKS_PER_SECOND;
    Game *game = game_of_an_old_winner(ticks);
    const LevelProgress done = progress_of(&game->profile.progress, &level->id);
    assert_int_equal(pack_medal_for(level, ticks), MEDAL_GOLD);
    assert_int_equal(unlocks_medal(&done, level), MEDAL_PLATINUM);
    assert_has(read_file("data/progress"), " platinum\n");
}

TEST(whoever_had_the_old_ending_keeps_it_and_is_told_that_there_is_more)
{
    Game *game = game_of_an_old_winner(9000);
    assert_true(progress_has_seen(&game->profile.progress, STORY_ENDING));
    title_open(&game->scenes, &game->setup, NULL);
    assert_has(game_screen(game), "There is more");
    game_type(game, "\rz");
    assert_has(game_screen(game), "The Sun Thief");
}

TEST(gems_and_a_secret_from_different_runs_add_up_and_are_kept)
{
    Game *game = game_in_scratch_home();
    const Play *play = play_map(game, "*  * @ * $   E\n##############\n");
    game_type(game, "a");
    game_run(game, 40);
    game_type(game, "rd");
    game_run(game, 22);
    assert_true(profile_save(&game->profile));
    assert_has(read_file("data/progress"), " gems 2 best 0 ");
    assert_has(read_file("data/progress"), " found 0000000000000007 secret\n");
    assert_int_equal(progress_of(&game->profile.progress, &play->attempt.played.entry.id).gems, 3);
    assert_true(gem_set_has(&play->view.found, 0) && !gem_set_has(&play->view.found, 2));
}

#define LANE "@          C              E\n###########################\n"

TEST(a_checkpoint_shows_the_split_against_the_best_run_and_the_clock_has_hundredths)
{
    Game *game = game_in_scratch_home();
    profile_set(&game->profile, SETTING_GHOST, GHOST_OFF);
    play_map(game, LANE);
    game_type(game, "d");
    game_run(game, 130);
    game_type(game, "rs");
    game_run(game, 15);
    game_type(game, "d");
    game_run(game, 45);
    assert_has(game_screen(game), " 0:01.00 +0.25\n");
}

TEST(beating_the_record_earns_platinum_and_equalling_it_gold)
{
    const PackEntry level = {.par_ticks = 100, .record_ticks = 70};
    assert_int_equal(pack_medal_for(&level, 69), MEDAL_PLATINUM);
    assert_int_equal(pack_medal_for(&level, 70), MEDAL_GOLD);
    assert_int_equal(pack_medal_for(&(PackEntry){.par_ticks = 100}, 69), MEDAL_GOLD);
    assert_int_equal(pack_medal_for(&(PackEntry){.record_ticks = 70}, 69), MEDAL_PLATINUM);
}

static int count_of(const char *text, char glyph)
{
    int count = 0;
    for (; *text; text++)
        count += *text == glyph;
    return count;
}

TEST(after_a_win_all_the_tries_play_at_once_and_then_the_timer_stops)
{
    Game *game = game_in_scratch_home();
    play_map(game, ".\n\n\n\n^^^^^^^^^^^^    @      C     E\n##############################\n");
    game_type(game, "a ");
    game_run(game, 100);
    game_type(game, "d ");
    game_run(game, 30);
    game_type(game, "rd");
    while (!strstr(game_screen(game), "Level complete"))
        game_run(game, 1);
    game_run(game, 8);
    assert_has(game_screen(game), "All 3 of your tries at once");
    assert_int_equal(count_of(game_screen(game), '&'), 2);
    game_run(game, 100);
    assert_false(scenes_are_ticking(&game->scenes));
}

TEST(a_timed_run_goes_through_a_world_on_one_clock_and_keeps_the_best)
{
    Game *game = game_in_scratch_home();
    const TimedRun run = timed_run_start(campaign_pack(), 1);
    level_menu_open(&game->scenes, &game->setup);
    game_type(game, "t\rs");
    Play *play = (Play *)game->scenes.scenes[game->scenes.depth - 1];
    int ticks = 10;
    game_run(game, ticks);
    game_type(game, "r");
    for (int i = run.first; i < run.end; i = timed_run_next(&run, i)) {
        assert_string_equal(play->attempt.played.entry.id.name, shipped(i)->id.name);
        ticks += script_from(shipped(i)->route, preset_base())->ticks;
        win_by_route(game, play);
    }
    assert_has(game_screen(game), "Timed run complete!");
    assert_int_equal(timed_run_best(&run, &game->profile.progress), ticks);
    assert_int_equal(timed_run_start(campaign_pack(), WHOLE_GAME).end, shipped_index("moon-gates"));
    game_type(game, "\r");
    assert_has(game_screen(game), time_text(ticks, (char[CLOCK_SIZE]){0}));
}

static const char yard[] = "name: Yard\npar: 9\n@         E\n###########\n";

TEST(a_level_waits_for_the_first_move_at_its_start_and_after_a_restart)
{
    Game *game = game_in_scratch_home();
    const World *world = attempt_world(&play_map(game, yard)->attempt);
    for (int start = 0; start < 2; start++) {
        game_type(game, "tzpp");
        game_run(game, 10);
        assert_true(world->tick == 0 && !scenes_are_ticking(&game->scenes));
        game_type(game, "d");
        game_run(game, 10);
        assert_int_equal(world->tick, 10);
        game_type(game, "r");
    }
}

static RunKind kind_after_pauses(const char *keys, int count, int ticks_between)
{
    Game *game = game_in_scratch_home();
    const Play *play = play_map(game, yard);
    game_type(game, "s");
    for (int pause = 0; pause < count; pause++) {
        game_run(game, ticks_between);
        if (*keys)
            game_type(game, keys);
        else
            scenes_interrupt(&game->scenes, pause % 2 ? INTERRUPT_FOCUS : INTERRUPT_STALL);
        assert_int_equal(game->scenes.depth, 2);
        game_type(game, "\x1b");
    }
    assert_int_equal(strstr(game_screen(game), "make this run practice") != NULL,
                     play->attempt.kind == RUN_PRACTICE);
    return play->attempt.kind;
}

TEST(many_pauses_of_the_players_own_in_a_short_time_make_a_run_practice)
{
    assert_int_equal(kind_after_pauses("p", 3, 1), RUN_FAIR);
    assert_int_equal(kind_after_pauses("p", 4, 1), RUN_PRACTICE);
    assert_int_equal(kind_after_pauses("?", 4, 100), RUN_PRACTICE);
    assert_int_equal(kind_after_pauses("p", 9, 200), RUN_FAIR);
    assert_int_equal(kind_after_pauses("", 20, 1), RUN_FAIR);
}

static const char *after_leaving_and_continuing(int ticks_between)
{
    Game *game = game_in_scratch_home();
    Play *play = game_play_shipped(game, 0);
    Script route = pack_route(&play->attempt.played);
    play_resume(play, &route, 5, RUN_FAIR);
    script_free(&route);
    game_type(game, "s");
    game_run(game, ticks_between);
    scenes_close_all(&game->scenes);
    return read_file("data/resume.replay");
}

TEST(leaving_and_continuing_is_no_way_to_play_frame_by_frame)
{
    assert_has(after_leaving_and_continuing(20), "kind: practice");
    assert_has(after_leaving_and_continuing(200), "kind: fair");
}

TEST(the_checkpoint_key_goes_back_to_the_last_checkpoint_and_the_run_stays_fair)
{
    Game *game = game_in_scratch_home();
    const Play *play = play_map(game, "@   C                    E\n##########################\n");
    const World *world = attempt_world(&play->attempt);
    game_type(game, "d");
    game_run(game, 50);
    game_type(game, "b");
    game_run(game, 50);
    assert_int_equal(spot_of(world->hero.body.at).col, 4);
    assert_true(world->deaths == 1 && play->attempt.kind == RUN_FAIR);
}

TEST(a_shift_on_the_way_to_the_help_is_taken_back_but_a_jump_is_not)
{
    for (int jumps = 0; jumps < 2; jumps++) {
        Game *game = game_in_scratch_home();
        const Play *play = play_map(game, yard);
        const World *world = attempt_world(&play->attempt);
        const float floor = world->hero.body.at.y;
        game_send(game, (Event){.key = KEYCODE_SHIFT, .source = RELEASES_KITTY});
        game_run(game, 6);
        assert_true(world->hero.body.at.y < floor);
        if (jumps)
            game_send(game, (Event){.key = 'd', .modifiers = MOD_SHIFT, .source = RELEASES_KITTY});
        game_send(
            game,
            (Event){.key = '/', .text = '?', .modifiers = MOD_SHIFT, .source = RELEASES_KITTY});
        assert_has(game_screen(game), "throw the rope");
        assert_true(world->tick == 6 * jumps && play->attempt.kind == RUN_FAIR);
    }
}

TEST(without_releases_a_shifted_arrow_on_the_way_to_the_help_is_taken_back)
{
    Game *game = game_in_scratch_home();
    const World *world = attempt_world(&play_map(game, yard)->attempt);
    for (int repeat = 0; repeat < 6; repeat++) {
        game_send(game, (Event){.key = KEYCODE_RIGHT, .modifiers = repeat < 3 ? 0 : MOD_SHIFT});
        game_run(game, 2);
    }
    assert_false(world->hero.body.grounded);
    game_type(game, "?");
    assert_true(world->tick == 6 && world->hero.body.grounded);
}

TEST(a_key_that_is_truly_held_outlasts_a_pause_unless_it_is_let_go_meanwhile)
{
    for (int let_go = 0; let_go < 2; let_go++) {
        Game *game = game_in_scratch_home();
        const World *world = attempt_world(&play_map(game, yard)->attempt);
        game_send(game, (Event){.key = 'd', .source = RELEASES_X11});
        game_run(game, 2);
        game_type(game, "p");
        if (let_go)
            game_send(game, (Event){.key = 'd', .stroke = STROKE_RELEASE, .source = RELEASES_X11});
        game_type(game, "p");
        game_run(game, 2);
        assert_true(world->tick == 4 && holds(world->hero.last, HOLD_RIGHT) != let_go);
    }
}

TEST(a_run_that_goes_on_by_itself_is_shown)
{
    Game *game = game_in_scratch_home();
    play_map(game, text_of("@%60s\n%s\n", "E",
                           "#############################################################"));
    game_type(game, "d");
    game_run(game, 30);
    assert_has(game_screen(game), "running on; Down stops");
    assert_has(game_screen(game), "--@");
    game_type(game, "s");
    assert_lacks(game_screen(game), "running on");
}

TEST(a_run_that_was_taken_over_and_restarted_is_the_one_to_continue)
{
    Game *game = game_in_scratch_home();
    game_play_shipped(game, 1);
    game_type(game, "d");
    game_run(game, 20);
    scenes_close_all(&game->scenes);
    assert_int_equal(remove("data/resume.replay"), 0);

    take_over_watch_file(
        &game->scenes, &game->setup,
        (Path[]){replay_files_path(&game->profile.home, &shipped(1)->id, REPLAY_LAST)});
    game_type(game, "\rra");
    game_run(game, 7);
    scenes_close_all(&game->scenes);
    assert_has(read_file("data/resume.replay"), "kind: fair\nresult: unfinished\nticks: 7\n");
}

TEST(a_run_that_was_taken_over_meets_the_speaker_on_a_restart)
{
    Game *game = game_in_scratch_home();
    game_play_shipped(game, 1);
    const char *start = game_screen(game);
    const Speaker speaker = speaker_of_world(1);
    const char *words = text_of("%.12s", speaker.lines[1]);
    assert_has(start, words);
    game_type(game, "d");
    game_run(game, 20);
    scenes_close_all(&game->scenes);

    take_over_watch_file(
        &game->scenes, &game->setup,
        (Path[]){replay_files_path(&game->profile.home, &shipped(1)->id, REPLAY_LAST)});
    game_type(game, "\r");
    assert_lacks(game_screen(game), words);
    game_type(game, "r");
    assert_has(game_screen(game), words);
}

static void win(Game *game, const char *map)
{
    play_map(game, map);
    game_type(game, "d");
    game_run(game, 120);
    assert_has(game_screen(game), "Level complete");
    scenes_close_all(&game->scenes);
}

static const char *menu_screen(Game *game, void (*open)(SceneStack *, const PlaySetup *))
{
    open(&game->scenes, &game->setup);
    game_type(game, "w");
    const char *screen = game_screen(game);
    scenes_close_all(&game->scenes);
    return screen;
}

TEST(a_time_from_before_an_edit_is_shown_as_earlier_and_does_not_compete)
{
    const char *longer = "name: Yard\npar: 9\n@                   E\n#####################\n";
    Game *game = game_in_scratch_home();
    win(game, yard);
    assert_has(menu_screen(game, level_menu_open), "gold     0:00.55");
    write_file("data/maps/m.map", longer);
    assert_has(menu_screen(game, level_menu_open), "earlier  0:00.55");
    assert_has(menu_screen(game, replay_menu_open), "earlier best   0:00.55");
    win(game, longer);
    assert_has(menu_screen(game, level_menu_open), "gold     0:01.08");
}

static void win_by_path(Game *game, const char *path)
{
    PackLevel loaded;
    require(pack_load_file(path, &loaded, &(Faults){0}), "the map has faults");
    game_play(game, &loaded);
    level_free(&loaded.level);
    game_type(game, "d");
    game_run(game, 120);
    scenes_close_all(&game->scenes);
}

TEST(a_replay_of_a_map_opened_by_its_path_is_shown_as_earlier_too)
{
    Game *game = game_in_scratch_home();
    write_file("v.map", yard);
    win_by_path(game, "v.map");
    assert_null(strstr(menu_screen(game, replay_menu_open), "earlier"));
    write_file("v.map", "name: Yard\npar: 9\n@                   E\n#####################\n");
    assert_has(menu_screen(game, replay_menu_open), "earlier best   0:00.55");

    win_by_path(game, "v.map");
    write_file("elsewhere/v.map", "@E\n##\n");
    assert_int_equal(symlink("../data", "elsewhere/data"), 0);
    assert_int_equal(chdir("elsewhere"), 0);
    const char *screen = menu_screen(game, replay_menu_open);
    assert_int_equal(chdir(".."), 0);
    assert_has(screen, "earlier best   0:00.55");
    assert_has(screen, "  best   0:01.08");
}

TEST(continue_starts_a_level_afresh_if_it_has_been_redrawn)
{
    Game *game = game_in_scratch_home();
    PackLevel old = {.level = *level_from(yard), .entry = *shipped(2), .pack = campaign_pack()};
    span_copy(span_of(shipped(2)->id.name), old.played_as, sizeof old.played_as);
    game_play(game, &old);
    game_type(game, "d");
    game_run(game, 9);
    scenes_close_all(&game->scenes);
    campaign_continue(&game->scenes, &game->setup);
    assert_has(game_screen(game), shipped(2)->title);
    assert_has(game_screen(game), "has changed since you left it");
}

static void limit_files(void *bytes)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes ? *(rlim_t *)bytes : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
}

/* A limit on file size makes a write fail just as a full disk does. */
TEST(a_win_on_a_full_disk_is_kept_and_is_saved_once_there_is_room)
{
    Game *game = game_in_scratch_home();
    const Play *play = play_map(game, yard);
    const Path best =
        replay_files_path(&game->profile.home, &play->attempt.played.entry.id, REPLAY_BEST);
    game_type(game, "d");
    game_run(game, 120);
    profile_set(&game->profile, SETTING_MOUSE, MOUSE_OFF);
    limit_files(&(rlim_t){8});
    const bool saved = profile_save(&game->profile);
    limit_files(NULL);
    assert_false(saved || file_exists("data/progress"));
    assert_has(game->profile.notice.text, "Not saved: cannot write");
    game_type(game, "r");
    assert_has(game_screen(game), "ghost +0.0");

    assert_true(profile_save(&game->profile));
    assert_has(game->profile.notice.text, "saved now");
    assert_has(read_file("data/progress"), "wins 1 deaths 0 gems 0 best 33 ");
    assert_has(read_file(best.text), "ticks: 33\n");
    assert_has(read_file("config/settings"), "mouse: off\n");
}

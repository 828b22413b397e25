#include "game/daily.h"
#include "scenes/editor/editor.h"
#include "scenes/menus/level_menu.h"
#include "store/pack_folder.h"
#include "support/game.h"

#define LANE "@ * C E\n#######\n"

static void free_level(void *loaded)
{
    level_free(&((PackLevel *)loaded)->level);
    free(loaded);
}

static const PackLevel *lane(LevelId id)
{
    PackLevel *loaded = at_end(calloc(1, sizeof *loaded), free_level);
    require(loaded && pack_load_text(span_of(LANE), &id, loaded, &(Faults){0}), "it has faults");
    return loaded;
}

static void look_at_a_file(Scene *scene, int64_t now_ms)
{
    scene->closed = now_ms && file_exists("anything");
}

TEST(a_tick_that_so_much_as_looks_for_a_file_is_caught)
{
    static const SceneKind kind = {.tick = look_at_a_file};
    Game *game = game_in_scratch_home();
    scene_push(&game->scenes, &kind, sizeof(Scene));
    assert_true(game_tick_does_io(game));
}

TEST(no_tick_of_a_level_does_any_io_in_any_mode)
{
    const PackLevel *level = lane(level_id_of_day(day_today()));
    for (int mode = 0; mode < 4; mode++) {
        Game *game = game_in_scratch_home();
        if (mode == 0) {
            editor_open_or_start(&game->scenes, &game->setup, "lane", span_of(LANE), &(Faults){0});
            game_type(game, "p");
        } else if (mode == 1) {
            live_file_open(&game->scenes, &game->setup, level, (PlayOptions){0});
        } else {
            play_open(&game->scenes, &game->setup, level, mode == 2 ? &campaign_mode : &daily_mode,
                      NULL, (PlayOptions){0});
        }
        game_type(game, "d");
        game_run_without_io(game, 60);
        assert_has(game_screen(game), "Level complete");
        assert_int_equal(game->profile.changed, mode != 0);
    }
}

static void free_pack(void *pack)
{
    pack_free(pack);
    free(pack);
}

TEST(no_tick_of_a_timed_run_does_any_io)
{
    Pack *pack = at_end(calloc(1, sizeof *pack), free_pack);
    PackReport report;
    write_file("hills/1.map", LANE);
    write_file("hills/2.map", "@ E\n###\n");
    assert_true(pack_folder_open("hills", KEY_BY_IDENTITY, NULL, pack, &report));
    Game *game = game_in_scratch_home();
    level_menu_open_pack(&game->scenes, &game->setup, pack);
    game_type(game, "t\r");
    for (int level = 0; level < 2; level++) {
        game_type(game, "d");
        game_run_without_io(game, 60);
    }
    assert_has(game_screen(game), "Timed run complete");
}

static void count_lap(Play *play)
{
    ++*(int *)play->state;
}

static void write_laps(const Play *play, ModeHud *hud)
{
    buffer_printf(&hud->note, "lap %d  ", *(const int *)play->state + 1);
}

TEST(a_new_mode_is_only_a_table)
{
    static const Mode laps = {sizeof(int), .on_win = count_lap, .after_cheer = play_restart,
                              .write_hud = write_laps};
    Game *game = game_in_scratch_home();
    play_open(&game->scenes, &game->setup, lane(level_id_of_day(0)), &laps, NULL, (PlayOptions){0});
    for (int lap = 0; lap < 2; lap++) {
        game_type(game, "d");
        game_run(game, 60);
    }
    assert_has(game_screen(game), "lap 3");
}

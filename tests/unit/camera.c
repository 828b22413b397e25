#include "core/terrain.h"
#include "support/stage.h"

static const char *long_floor(void)
{
    char floor[301] = "";
    memset(floor, '#', sizeof floor - 1);
    return text_of("goal: none\n.\n%s%100s\n%s\n\n\n\n\n\n\n\n\n\n.\n",
                   "\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n", "@", floor);
}

static Spot head_of(Stage *stage)
{
    stage_draw(stage);
    return level_view_player_cell(&stage->view, &stage->playback.world);
}

TEST(the_zoom_is_the_largest_that_shows_78_by_21_tiles_and_follows_the_window)
{
    static const int sizes[][3] = {{80, 24, 1},  {155, 60, 1},  {200, 43, 1},
                                   {156, 44, 2}, {160, 46, 2},  {233, 80, 2},
                                   {234, 65, 3}, {500, 200, 3}, {40, 12, 1}};
    Stage *stage = stage_open(long_floor(), 80, 24, full_look(DEPTH_24BIT, ZOOM_AUTO));
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        canvas_resize(&stage->canvas, sizes[i][0], sizes[i][1]);
        const Spot head = head_of(stage);
        assert_int_equal(stage->view.shown.zoom, sizes[i][2]);
        assert_int_equal(canvas_cell(&stage->canvas, head)->glyph, '@');
    }
}

TEST(a_zoom_makes_the_motion_that_many_times_as_fine)
{
    for (int zoom = 1; zoom <= MAX_ZOOM; zoom++) {
        Stage *stage = stage_open("goal: none\nrun_speed: 1\n @\n####################\n", 80, 24,
                                  (Look){.zoom = zoom});
        int places = 0;
        for (int col = head_of(stage).col; spot_of(stage->playback.world.hero.body.at).col < 12;) {
            stage_step(stage, HOLD_RIGHT);
            places +=
                head_of(stage).col != col && spot_of(stage->playback.world.hero.body.at).col > 2;
            col = head_of(stage).col;
        }
        assert_int_equal(places, 9 * zoom + 1);
    }
}

TEST(a_click_lands_in_the_cell_that_it_points_at_at_every_zoom)
{
    for (int zoom = 1; zoom <= MAX_ZOOM; zoom++) {
        Stage *stage = stage_open(long_floor(), 100, 30, full_look(DEPTH_NONE, zoom));
        stage_play(stage, "37 right");
        stage_draw(stage);
        for (int i = 0; i < 100 * 28; i++) {
            const Spot cell = {i % 100, 1 + i / 100};
            const Vec point = camera_point_under(&stage->view.shown, cell);
            assert_true(spot_equal(camera_cell_of(&stage->view.shown, point), cell));
            assert_true(spot_equal(spot_of(point), camera_to_map(&stage->view.shown, cell)));
        }
    }
}

TEST(without_effects_the_camera_keeps_the_player_in_the_middle_and_a_jump_never_bobs_it)
{
    for (Detail detail = DETAIL_PLAIN; detail <= DETAIL_FULL; detail++) {
        Stage *stage = stage_open(long_floor(), 80, 24, (Look){.detail = detail});
        const Spot corner = stage->view.shown.corner;
        for (int tick = 0; tick < 100; tick++) {
            stage_step(stage, HOLD_RIGHT | (tick % 50 ? HOLD_JUMP : 0));
            assert_true(head_of(stage).col == 40 || detail > DETAIL_PLAIN);
            assert_int_equal(stage->view.shown.corner.row, corner.row);
        }
        assert_true(stage->view.shown.corner.col > corner.col + 25);
    }
}

TEST(the_camera_looks_ahead_of_a_run_and_further_ahead_of_a_fling_and_ignores_a_step_back)
{
    Stage *stage = stage_open(long_floor(), 80, 24, full_look(DEPTH_NONE, 1));
    stage_play(stage, "120 right");
    assert_int_equal(head_of(stage).col, 32);
    stage_play(stage, "20 -");
    const int corner = stage->view.camera.corner.col;
    stage_play(stage, "7 left, 20 -");
    assert_int_equal(stage->view.camera.corner.col, corner);
    stage_play(stage, "160 left");
    assert_int_equal(head_of(stage).col, 48);
    for (int tick = 0; tick < 40; tick++) {
        stage->playback.world.hero.body.speed.x = -6;
        stage_step(stage, HOLD_LEFT);
    }
    assert_int_equal(head_of(stage).col, 53);
}

TEST(in_a_long_fall_the_landing_comes_into_sight_sooner_with_effects)
{
    int warning_ticks[2] = {0};
    Buffer map = {0};
    buffer_puts(&map, "goal: none\n @\n");
    for (int row = 0; row < 60; row++)
        buffer_puts(&map, row == 40 ? "~~~\n" : ".\n");
    const char *shaft = keep_text(&map);
    for (int with = 0; with < 2; with++) {
        Stage *stage =
            stage_open(shaft, 80, 24, (Look){.detail = with ? DETAIL_FULL : DETAIL_PLAIN});
        while (!(stage_step(stage, 0) & DID_LAND))
            warning_ticks[with] += strstr(stage_text(stage), "~~~") && stage_count(stage, '@') == 1;
    }
    assert_true(warning_ticks[1] >= 24 && warning_ticks[1] >= 2 * warning_ticks[0]);
}

TEST(along_every_route_the_camera_never_moves_against_the_player_or_turns_twice_in_a_moment)
{
    for (int i = 0; i < MAX_ZOOM * pack_length(campaign_pack()); i++) {
        const int zoom = 1 + i % MAX_ZOOM;
        Stage *stage =
            stage_open_shipped(i / MAX_ZOOM, 78 * zoom, 21 * zoom + 2, full_look(DEPTH_NONE, zoom));
        const World *world = &stage->playback.world;
        const Camera *camera = &stage->view.camera;
        Spot way = {0, 0};
        Spot turned = {-99, -99};
        for (Spot corner = camera->corner;; corner = camera->corner) {
            const float x = terrain_drawn_at(world, &world->hero).x;
            if (!stage_follow_route(stage))
                break;
            const Spot moved = {sign_of(camera->corner.col - corner.col),
                                sign_of(camera->corner.row - corner.row)};
            const bool turns_across = moved.col * way.col < 0;
            const bool turns_down = moved.row * way.row < 0;
            require(
                (!moved.col || moved.col == sign_of(terrain_drawn_at(world, &world->hero).x - x)) &&
                    (!turns_across || world->tick - turned.col > 10) &&
                    (!turns_down || world->tick - turned.row > 10),
                "%s jitters at tick %d, zoom %d", shipped(i / MAX_ZOOM)->id.name, world->tick,
                zoom);
            way = (Spot){moved.col ? moved.col : way.col, moved.row ? moved.row : way.row};
            turned = (Spot){turns_across ? world->tick : turned.col,
                            turns_down ? world->tick : turned.row};
        }
    }
}

/* The hero's poses, the rope, and the response to what happens. */
#include "support/stage.h"
#include "view/world/hero.h"

#define YARD "goal: none\nname: t\nhint: h\n"
#define RING_ROOM \
    YARD ".            o          o   .\n\n\n\n\n\n\n     @\n#############################\n"

static const char *frame_after(const char *map, const char *script, int cols, int rows, Look look)
{
    Stage *stage = stage_open(map, cols, rows, look);
    stage_play(stage, script);
    return stage_text(stage);
}

TEST(the_hero_has_a_pose_of_its_own_for_each_thing_that_it_does)
{
    static const struct {
        Pose pose;
        const char *script;
    } doings[] = {
        {POSE_STANDING, "9 -"},
        {POSE_RUNNING, "8 right"},
        {POSE_RISING, "8 jump"},
        {POSE_FALLING, "36 jump"},
        {POSE_LANDING, "48 jump"},
        {POSE_SWINGING, "5 jump, 20 rope"},
        {POSE_SLIDING, "34 left jump"},
        {POSE_CLIMBING, "12 right, 20 up"},
        {POSE_DYING, "1 checkpoint"},
        {POSE_WINNING, "60 right"},
        {POSE_DUG_IN, "9 down"},
        {POSE_HAULING, "14 down / right, 60 down, 5 up"},
        {POSE_CAUGHT, "14 right / down, 26 - / down"},
        {POSE_DANGLING, "14 right / down, 90 - / down"},
        {POSE_STUNNED, "12 left / down"},
    };
    const char *map =
        "name: t\n.\n#     o\n#\n#\n#\n#     H\n#     H\n#     H\n#  @  H     E\n#############\n";
    const char *for_two = "climbers: 2\ngoal: none\n.\n.\n.\n^  "
                          "@\n######\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n            #\n";
    assert_int_equal(COUNT_OF(doings), POSE_COUNT);
    for (int zoom = 2; zoom <= MAX_ZOOM; zoom++) {
        const char *figures[POSE_COUNT];
        for (int i = 0; i < POSE_COUNT; i++) {
            Stage *stage =
                stage_open(i < POSE_DUG_IN ? map : for_two, 60, 40, full_look(DEPTH_NONE, zoom));
            stage_play(stage, doings[i].script);
            require(hero_pose(&stage->playback.world, &stage->view.effects) == doings[i].pose,
                    "after %s", doings[i].script);
            const Canvas *canvas = stage_draw(stage);
            const Spot head = level_view_player_cell(&stage->view, &stage->playback.world);
            Buffer figure = {0};
            for (int cell = 0; cell < 3 * zoom; cell++)
                cell_write(&figure, canvas_cell(canvas, (Spot){head.col - 1 + cell % 3,
                                                               head.row + cell / 3}));
            figures[i] = keep_text(&figure);
            assert_int_equal(stage_count(stage, '@'), 1);
            for (int other = 0; other < i; other++)
                assert_string_not_equal(figures[i], figures[other]);
        }
    }
}

/* The columns from the head to the far end of the scarf's painted part. */
static int scarf_reach(Stage *stage)
{
    const Canvas *canvas = stage_draw(stage);
    const int head = level_view_player_cell(&stage->view, &stage->playback.world).col;
    int reach = 0;
    for (int i = 0; i < canvas->cols * canvas->rows; i++)
        if (canvas->cells[i].pen.back == palette_paper(DEPTH_24BIT, PAPER_SCARF).back &&
            abs(i % canvas->cols - head) > abs(reach))
            reach = i % canvas->cols - head;
    return reach;
}

TEST(the_scarf_trails_behind_and_lengthens_with_the_speed)
{
    Stage *stage = stage_open(YARD ".\n\n          @\n########################################\n",
                              80, 24, full_look(DEPTH_24BIT, 2));
    stage_play(stage, "30 -");
    assert_int_equal(scarf_reach(stage), -2);
    stage_play(stage, "30 right");
    assert_int_equal(scarf_reach(stage), -3);
    stage_play(stage, "30 left");
    assert_int_equal(scarf_reach(stage), 3);
}

TEST(the_ropes_glyphs_follow_its_slope)
{
    const char *map = YARD "physics: classic\n.\n\n\n   @  .\n#######\n";
    assert_has(frame_after(map, "1 rope=52,8", 7, 7, (Look){0}), "      +\n     /\n    /\n   @\n");
    assert_has(frame_after(map, "1 rope=4,8", 7, 7, (Look){0}), "+\n \\\n  \\\n   @\n");
    assert_has(frame_after(map, "1 rope=28,8", 7, 7, (Look){0}), "   +\n   |\n   |\n   @\n");
    assert_has(frame_after(map, "1 rope=4,56", 7, 7, (Look){0}), "+--@\n");
    assert_has(frame_after(map, "1 rope=4,40", 7, 7, (Look){0}), "+_\n  `@\n");
    assert_has(frame_after(map, "1 rope=28,8", 7, 7, (Look){.unicode = true}),
               "   \xE2\xA2\xB8\n   @\n");
}

static bool is_rope_or_hero(Pen pen)
{
    static const Ink inks[] = {INK_ROPE, INK_GOOD, INK_PLAYER, INK_TARGET};
    static const Colour tunic = 0x2CD0C0;
    bool is_line = false;
    for (int i = 0; i < COUNT_OF(inks); i++)
        is_line |= pen.back != COLOUR_DEFAULT &&
                   pen.fore == palette_ink_on(DEPTH_24BIT, inks[i], pen.back).fore;
    return is_line || pen.back == tunic ||
           pen.back == palette_paper(DEPTH_24BIT, PAPER_HEAD).back ||
           pen.back == palette_paper(DEPTH_24BIT, PAPER_EXIT).back;
}

/* Rubs out the rope that touches a cell, and returns whether it leads to the hook. */
static bool leads_to_hook(Canvas *canvas, Spot spot)
{
    bool found = false;
    for (int i = 0; i < 9; i++) {
        const Spot next = {spot.col - 1 + i % 3, spot.row - 1 + i / 3};
        if (!rect_holds(canvas_rect(canvas), next))
            continue;
        Pen *pen = &canvas_cell(canvas, next)->pen;
        found |= pen->back == palette_paper(DEPTH_24BIT, PAPER_TARGET).back;
        if (canvas_role(canvas, next) == ROLE_THING && is_rope_or_hero(*pen)) {
            *pen = pen_default();
            found |= leads_to_hook(canvas, next);
        }
    }
    return found;
}

TEST(the_rope_is_unbroken_from_the_hero_to_the_hook_round_bends_and_when_slack)
{
    static const char *const levels[] = {"round-the-bend", "daisy-chain", "dripstone"};
    int checked = 0;
    for (int i = 0; i < COUNT_OF(levels); i++) {
        Stage *stage = stage_open_shipped(shipped_index(levels[i]), 80 * (i + 1), 40 * (i + 1),
                                          full_look(DEPTH_24BIT, i + 1));
        const World *world = &stage->playback.world;
        while (stage_follow_route(stage)) {
            if (!world->hero.rope.held || world->tick % (2 + 4 * i))
                continue;
            stage_draw(stage);
            require(leads_to_hook(&stage->canvas, level_view_player_cell(&stage->view, world)),
                    "broken:\n%s", stage_text(stage));
            checked++;
        }
    }
    assert_true(checked > 100);
}

TEST(a_slack_rope_sags_and_a_taut_one_does_not)
{
    Stage *stage = stage_open(YARD ".o              .\n\n\n\n\n\n.\n@\n#\n", 17, 11, (Look){0});
    World *world = &stage->playback.world;
    world->hero.body.at = spot_centre((Spot){15, 0});
    world->hero.rope = (Rope){.held = true,
                              .model = ROPE_MODERN,
                              .anchor = {spot_centre((Spot){1, 0}), {1, 0}, NO_MOVER},
                              .length = 14 * CELL_WIDTH};
    assert_has(stage_text(stage), "\n O-------------@\n\n");
    world->hero.rope.length += 24;
    const char *third_row = strchr(strchr(strchr(stage_text(stage), 'O'), '\n') + 1, '\n') + 1;
    assert_true(strcspn(third_row, "'`-_") < strcspn(third_row, "\n"));
}

TEST(the_next_anchor_is_marked_and_the_hook_is_seen_to_fly_and_bite)
{
    Stage *stage = stage_open(RING_ROOM, 40, 12, full_look(DEPTH_NONE, 1));
    assert_has(stage_text(stage), "(o)");
    stage_play(stage, "3 rope");
    assert_true(stage->playback.world.hero.hook.flying && strchr(stage_text(stage), 'Y'));
    while (!(stage_step(stage, 0) & DID_HOOK))
        continue;
    assert_has(stage_text(stage), "O");
    assert_true(stage_count(stage, ':') > 0 && stage_count(stage, 'Y') == 0);
}

TEST(a_hook_that_misses_is_seen_to_fall_back)
{
    static const char *const throws[] = {"1 left, 1 rope", "1 rope=0,40"};
    for (int i = 0; i < COUNT_OF(throws); i++) {
        Stage *stage = stage_open(RING_ROOM, 40, 12, full_look(DEPTH_NONE, 1));
        stage_play(stage, throws[i]);
        while (!(stage_step(stage, 0) & DID_MISS))
            continue;
        stage_play(stage, "5 -");
        assert_has(stage_text(stage), "Y");
        stage_play(stage, "20 -");
        assert_lacks(stage_text(stage), "Y");
    }
}

TEST(each_thing_that_happens_shows_on_its_own_tick)
{
    static const struct {
        WorldEvent event;
        Ink ink;
        const char *grid;
    } happenings[] = {
        {DID_LAND, INK_DUST, "  @\n\n\n\n.\n"},
        {DID_GEM, INK_GEM, ".\n\n@  *\n"},
        {DID_STOMP, INK_TITLE, "1: bat to 1 in 9\n  @\n\n   1111\n\n\n"},
        {DID_CHECKPOINT, INK_GOOD, ".\n\n@  C\n"},
        {DID_DIE, INK_HAZARD, ".\n\n@  ^\n"},
        {DID_SPRING, INK_SPRING, ".\n\n@  S\n"},
        {DID_DOOR, INK_KEY, ".\n\n@K         D\n"},
    };
    for (int i = 0; i < COUNT_OF(happenings); i++) {
        Stage *stage = stage_open(text_of(YARD "%s####################\n", happenings[i].grid), 40,
                                  12, full_look(DEPTH_24BIT, 1));
        while (!(stage_step(stage, HOLD_RIGHT) & happenings[i].event))
            require(stage->playback.world.tick < 100, "nothing happens in %s", happenings[i].grid);
        const Canvas *canvas = stage_draw(stage);
        int sparks = 0;
        for (int at = 0; at < canvas->cols * canvas->rows; at++)
            sparks += canvas->roles[at] == ROLE_AIR &&
                      canvas->cells[at].pen.fore == palette_ink(DEPTH_24BIT, happenings[i].ink);
        require(sparks > 0, "nothing shows in:\n%s", stage_text(stage));
    }
}

TEST(with_effects_off_nothing_but_the_clock_changes_at_rest)
{
    for (int zoom = 1; zoom <= MAX_ZOOM; zoom++) {
        Stage *stage =
            stage_open("name: t\ntheme: glacier\n.\n\n  o\n\n @C*   * K  E\n#############\n", 60,
                       24, (Look){DEPTH_24BIT, zoom, DETAIL_PLAIN, false, false});
        stage_play(stage, "7 right, 10 -");
        assert_int_equal(stage->playback.world.gem_count, 1);
        const char *plain = stage_ansi(stage);
        for (int tick = 0; tick < 40; tick++) {
            stage_step(stage, 0);
            assert_string_equal(stage_ansi(stage), plain);
        }
        stage->look.detail = DETAIL_FULL;
        stage_play(stage, "64 -");
        const char *rich = stage_ansi(stage);
        stage_play(stage, "30 -");
        assert_string_not_equal(stage_ansi(stage), rich);
    }
}

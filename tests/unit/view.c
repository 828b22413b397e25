#include "core/line.h"
#include "core/terrain.h"
#include "support/stage.h"

static const char *frame_after(const char *map, const char *script, int cols, int rows, Look look)
{
    Stage *stage = stage_open(map, cols, rows, look);
    stage_play(stage, script);
    return stage_text(stage);
}

TEST(a_line_is_connected_and_hits_both_ends_in_every_octant)
{
    const Spot from = {3, -2};
    for (int i = 0; i < 41 * 41; i++) {
        const Spot by = {i % 41 - 20, i / 41 - 20};
        Line line = line_between(from, (Spot){from.col + by.col, from.row + by.row});
        int steps = 0;
        assert_true(line_next(&line) && spot_equal(line.at, from));
        for (Spot last = from; line_next(&line); last = line.at, steps++) {
            assert_int_equal(max_int(abs(line.at.col - last.col), abs(line.at.row - last.row)), 1);
            const int off = (line.at.col - from.col) * by.row - (line.at.row - from.row) * by.col;
            assert_true(2 * abs(off) <= max_int(abs(by.col), abs(by.row)));
        }
        assert_true(spot_equal(line.at, line.end));
        assert_int_equal(steps, max_int(abs(by.col), abs(by.row)));
    }
}

TEST(an_authors_text_is_shown_as_written_and_no_control_gets_through)
{
    const char *frame =
        frame_after("name: a@b\x1b[2J\nhint: c@d {JUMP}\n@E\n##\n", "", 40, 12, (Look){0});
    assert_has(frame, " a@b?[2J ");
    assert_has(frame, " c@d Space\n");
}

#define CAFE "Cafe\xCC\x81"
#define THAI "\xE0\xB8\x97\xE0\xB8\xB5\xE0\xB9\x88" /* one cell, of three codes */
#define HINDI "\xE0\xA4\x95\xE0\xA4\xBF"            /* two cells */
#define STAR "\xE2\xAD\x90"

TEST(marks_and_wide_characters_take_their_own_cells_and_shift_nothing)
{
    assert_has(
        frame_after("name: " CAFE " " THAI " " HINDI " " STAR "\n@E\n##\n", "", 40, 12, (Look){0}),
        " " CAFE " " THAI " " HINDI " " STAR "                      0:00\n");
}

TEST(text_is_cut_and_wrapped_only_between_whole_characters)
{
    static const char *const characters[] = {"e\xCC\x81", THAI, STAR};
    for (int i = 0; i < COUNT_OF(characters); i++) {
        const char *one = characters[i];
        const char *text = text_of("a%s%s%s%s", one, one, one, one);
        for (int room = 2; room < 28; room++) {
            char cut[32];
            span_copy(span_of(text), cut, (size_t)room);
            assert_int_equal(strlen(cut),
                             1 + min_int(4, (room - 2) / (int)strlen(one)) * (int)strlen(one));
            text_printf(cut, (size_t)room + UTF8_MAX, "%s", text);
            assert_int_equal((strlen(cut) - 1) % strlen(one), 0);
        }
        Canvas canvas = {0};
        Buffer rows = {0};
        canvas_resize(&canvas, 2 * text_width(one), 3);
        canvas_wrap(&canvas, canvas_rect(&canvas), false, (Pen){0}, text);
        canvas_write(&rows, &canvas);
        canvas_free(&canvas);
        assert_string_equal(keep_text(&rows), text_of("a%s\n%s%s\n%s\n", one, one, one, one));
    }
}

TEST(a_standing_body_is_drawn_over_what_holds_it)
{
    static const char *const floors[] = {"  ###", "  ===", "  +++", "  111 2", "2 111"};
    int overhangs = 0;
    for (int run = 0; run < 2 * COUNT_OF(floors); run++) {
        const char *map = text_of(
            "goal: none\nrun_speed: 0.5\n1: platform to 2 in 50\n2: sign s\n.  @     .\n%s\n\n.\n",
            floors[run / 2]);
        Stage *stage = stage_open(map, 20, 12, (Look){0});
        for (const World *world = &stage->playback.world; world->hero.body.grounded;
             stage_step(stage, run % 2 ? HOLD_LEFT : HOLD_RIGHT)) {
            const char *frame = stage_text(stage);
            const char *player = strchr(frame, '@');
            const char *row = player;
            while (row[-1] != '\n')
                row--;
            const char *below = strchr(player, '\n') + 1;
            require(strcspn(below, "\n") > (size_t)(player - row) &&
                        strchr("#=+;:[]", below[player - row]),
                    "in thin air:\n%s", frame);
            overhangs += !spot_equal(spot_of(world->hero.body.at),
                                     spot_of(terrain_drawn_at(world, &world->hero)));
        }
    }
    assert_true(overhangs > 20);
}

TEST(a_sign_is_read_when_the_player_is_near)
{
    const char *map =
        "hint: far\n1: sign Press {rope}\n@             1     E\n#####################\n";
    assert_has(frame_after(map, "", 40, 12, (Look){0}), "far");
    assert_has(frame_after(map, "30 right", 40, 12, (Look){0}), "Press X");
}

TEST(a_static_camera_marks_a_player_above_its_top)
{
    const char *frame = frame_after("goal: none\nphysics: stepped\ncamera: static\n@\n#\n",
                                    "27 jump", 40, 12, (Look){0});
    assert_has(frame, "^4");
    assert_lacks(frame, "@");
}

#include <vterm.h>

#include "run/playback.h"
#include "scenes/hud.h"
#include "support/worlds.h"
#include "term/screen.h"

static void assert_shows(VTerm *terminal, const Canvas *canvas, ColourDepth depth)
{
    for (Spot spot = {0, 0}; spot.row < canvas->rows; spot.row++) {
        for (spot.col = 0; spot.col < canvas->cols; spot.col++) {
            const Cell *cell = canvas_cell(canvas, spot);
            const Style style = palette_style(canvas->theme, depth, cell->pen.ink, cell->pen.paper);
            VTermScreenCell shown;
            vterm_screen_get_cell(vterm_obtain_screen(terminal), (VTermPos){spot.row, spot.col},
                                  &shown);
            require((shown.chars[0] ? shown.chars[0] : ' ') == cell->glyph,
                    "%s: column %d, row %d should be '%c'", getenv("TERM"), spot.col, spot.row,
                    (char)cell->glyph);
            assert_int_equal(shown.attrs.reverse, style.reverse);
            assert_true(cell->glyph == ' ' || shown.attrs.bold == style.bold);
            assert_true(depth == DEPTH_MONO ||
                        (VTERM_COLOR_IS_INDEXED(&shown.bg) && shown.bg.indexed.idx == style.back));
            assert_true(depth == DEPTH_MONO || cell->glyph == ' ' ||
                        shown.fg.indexed.idx == style.fore);
        }
    }
}

/* Returns the bytes that were sent. */
static size_t watch_a_run(const char *term, const char *level_id, Look look)
{
    const int index = shipped_index(level_id);
    LevelView view = {.level = level_from(shipped(index)->text)};
    Playback playback = {.world = world_from(shipped(index)->text)};
    const Script *route = script_from(shipped(index)->route, playback.world.tuning);
    VTerm *terminal = vterm_new(20, 60);
    Canvas canvas = {0};
    Buffer bytes = {0};
    size_t sent = 0;
    setenv("TERM", term, 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    vterm_set_utf8(terminal, 1);
    Screen *screen = screen_open(&(Message){""});
    require(screen, "%s cannot be used", term);
    vterm_screen_reset(vterm_obtain_screen(terminal), 1);
    canvas_resize(&canvas, 60, 20);

    while (playback_step(&playback, route)) {
        if (playback.world.tick % 5)
            continue;
        level_view_layout(&view, &playback.world, bars_frame(canvas_rect(&canvas)), look);
        hud_draw(&(Hud){0}, &view, &playback.world, &canvas);
        screen_render(screen, &canvas, &bytes);
        vterm_input_write(terminal, buffer_text(&bytes), bytes.length);
        sent += bytes.length;
        buffer_truncate(&bytes, 0);
        assert_shows(terminal, &canvas, look.effects ? screen_info(screen)->depth : DEPTH_16);
    }
    assert_true(playback.world.won);
    unsetenv("LC_ALL");
    screen_close(screen);
    vterm_free(terminal);
    canvas_free(&canvas);
    buffer_free(&bytes);
    return sent;
}

TEST(every_frame_of_a_scrolling_run_reaches_the_terminal_exactly)
{
    const Look rich = {.effects = true};
    watch_a_run("xterm-256color", "round-the-bend", rich);
    watch_a_run("xterm-256color", "the-roost", (Look){.effects = true, .unicode = true});
    watch_a_run("xterm-256color", "daisy-chain", (Look){0});
    watch_a_run("screen-256color", "daisy-chain", (Look){.effects = true, .coarse_scroll = true});
    watch_a_run("xterm", "round-the-bend", rich);
    watch_a_run("vt100", "twin-oaks", rich);
}

TEST(with_compression_off_the_frames_are_the_same_and_take_twice_the_bytes)
{
    const Look rich = {.effects = true};
    const size_t shortened = watch_a_run("xterm-256color", "daisy-chain", rich);
    setenv("GRAPNEL_PLAIN_CURSES", "1", 1);
    const size_t plain = watch_a_run("xterm-256color", "daisy-chain", rich);
    unsetenv("GRAPNEL_PLAIN_CURSES");
    assert_true(plain > 2 * shortened);
}

TEST(a_frame_that_has_not_changed_sends_nothing)
{
    Buffer bytes = {0};
    Canvas canvas = {0};
    setenv("TERM", "xterm-256color", 1);
    Screen *screen = screen_open(&(Message){""});
    canvas_resize(&canvas, 60, 20);
    screen_render(screen, &canvas, &bytes);
    const size_t first = bytes.length;
    screen_render(screen, &canvas, &bytes);
    assert_true(first > 0 && bytes.length == first);
    screen_close(screen);
    canvas_free(&canvas);
    buffer_free(&bytes);
}

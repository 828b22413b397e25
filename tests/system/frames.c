#include <vterm.h>

#include "support/stage.h"
#include "term/screen.h"

static Colour colour_of(VTermColor colour)
{
    if (VTERM_COLOR_IS_DEFAULT_FG(&colour) || VTERM_COLOR_IS_DEFAULT_BG(&colour))
        return COLOUR_DEFAULT;
    if (VTERM_COLOR_IS_INDEXED(&colour))
        return colour_numbered(colour.indexed.idx);
    return (Colour)(colour.rgb.red << 16 | colour.rgb.green << 8 | colour.rgb.blue);
}

/* With 8 colours, a bright one is bold. */
static Pen as_sent(Pen pen, bool has_bright)
{
    const bool is_bright =
        pen.fore >= colour_numbered(BRIGHT) && pen.fore < colour_numbered(2 * BRIGHT);
    return is_bright && !has_bright ? (Pen){pen.fore - BRIGHT, pen.back, pen.style | STYLE_BOLD}
                                    : pen;
}

static void assert_shows(VTerm *terminal, const Canvas *canvas, bool has_bright)
{
    for (Spot spot = {0, 0}; spot.row < canvas->rows; spot.row++) {
        for (spot.col = 0; spot.col < canvas->cols; spot.col++) {
            const Cell *cell = canvas_cell(canvas, spot);
            const Pen pen = as_sent(cell->pen, has_bright);
            VTermScreenCell shown;
            vterm_screen_get_cell(vterm_obtain_screen(terminal), (VTermPos){spot.row, spot.col},
                                  &shown);
            const bool is_inked = cell->glyph != ' ';
            require((shown.chars[0] ? shown.chars[0] : ' ') == cell->glyph &&
                        colour_of(shown.bg) == pen.back &&
                        shown.attrs.reverse == !!(pen.style & STYLE_REVERSE) &&
                        (!is_inked || (colour_of(shown.fg) == pen.fore &&
                                       shown.attrs.bold == !!(pen.style & STYLE_BOLD))),
                    "%s: column %d, row %d should be '%c', %x on %x", getenv("TERM"), spot.col,
                    spot.row, (char)cell->glyph, pen.fore, pen.back);
        }
    }
}

typedef struct {
    VTerm *terminal;
    Screen *screen;
    size_t sent;
} Monitor;

static Monitor monitor_open(const char *term, int cols, int rows)
{
    setenv("TERM", term, 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    const Monitor monitor = {vterm_new(rows, cols), screen_open(&(Message){""}), 0};
    unsetenv("LC_ALL");
    require(monitor.screen, "%s cannot be used", term);
    vterm_set_utf8(monitor.terminal, 1);
    vterm_screen_reset(vterm_obtain_screen(monitor.terminal), 1);
    return monitor;
}

static void monitor_show(Monitor *monitor, const Canvas *canvas)
{
    Buffer bytes = {0};
    screen_render(monitor->screen, canvas, (FrameLimit){0}, &bytes);
    vterm_input_write(monitor->terminal, buffer_text(&bytes), bytes.length);
    monitor->sent += bytes.length;
    buffer_free(&bytes);
    assert_shows(monitor->terminal, canvas, screen_info(monitor->screen)->has_bright);
}

/* Returns the bytes that were sent. */
static size_t monitor_close(const Monitor *monitor)
{
    screen_close(monitor->screen);
    vterm_free(monitor->terminal);
    return monitor->sent;
}

static void watch_a_run(const char *term, const char *played_as, Look look)
{
    const int zoom = max_int(1, look.zoom);
    Stage *stage = stage_open_shipped(shipped_index(played_as), 60 * zoom, 20 * zoom, look);
    Monitor monitor = monitor_open(term, 60 * zoom, 20 * zoom);
    while (stage_follow_route(stage))
        if (stage->playback.world.tick % 5 == 0)
            monitor_show(&monitor, stage_draw(stage));
    assert_true(stage->playback.world.won);
    monitor_close(&monitor);
}

TEST(every_frame_of_a_scrolling_run_reaches_the_terminal_exactly)
{
    watch_a_run("xterm-256color", "round-the-bend", full_look(DEPTH_24BIT, 2));
    watch_a_run("xterm-256color", "the-roost", (Look){DEPTH_24BIT, 1, DETAIL_FULL, true, false});
    watch_a_run("xterm-256color", "daisy-chain", (Look){.depth = DEPTH_256});
    watch_a_run("screen-256color", "daisy-chain", (Look){DEPTH_256, 1, DETAIL_FULL, false, true});
    watch_a_run("xterm", "round-the-bend", full_look(DEPTH_16, 1));
    watch_a_run("vt100", "twin-oaks", full_look(DEPTH_NONE, 1));
}

/* With a frame for each tick, as in play. */
static size_t bytes_of_a_start(void)
{
    Stage *stage =
        stage_open_shipped(shipped_index("daisy-chain"), 160, 46, full_look(DEPTH_24BIT, 2));
    Monitor monitor = monitor_open("xterm-256color", 160, 46);
    while (stage->playback.world.tick < 300 && stage_follow_route(stage))
        monitor_show(&monitor, stage_draw(stage));
    return monitor_close(&monitor);
}

TEST(with_compression_off_the_frames_are_the_same_and_take_twice_the_bytes)
{
    const size_t shortened = bytes_of_a_start();
    setenv("GRAPNEL_PLAIN_CURSES", "1", 1);
    const size_t plain = bytes_of_a_start();
    unsetenv("GRAPNEL_PLAIN_CURSES");
    require(plain > 2 * shortened, "%zu bytes against %zu", shortened, plain);
}

TEST(the_depth_of_colour_may_change_from_one_frame_to_the_next)
{
    Stage *stage =
        stage_open_shipped(shipped_index("daisy-chain"), 60, 20, full_look(DEPTH_NONE, 1));
    Monitor monitor = monitor_open("xterm", 60, 20);
    for (int tick = 0; tick < 200 && stage_follow_route(stage); tick++) {
        stage->look.depth = (ColourDepth)(tick * tick / 50 % DEPTH_COUNT);
        monitor_show(&monitor, stage_draw(stage));
    }
    monitor_close(&monitor);
}

TEST(more_colours_than_ncurses_has_pairs_for_all_come_out_right)
{
    Monitor monitor = monitor_open("xterm-256color", 60, 20);
    Stage *stage = stage_open("@E\n##\n", 60, 20, full_look(DEPTH_24BIT, 1));
    for (Colour colour = 0; colour < 40000; colour++) {
        canvas_put(&stage->canvas, (Spot){(int)(colour % 50), (int)(colour / 50 % 10)}, 'a',
                   (Pen){0x100 + colour * 77, 0x100 + colour, 0});
        if (colour % 500 == 499)
            monitor_show(&monitor, &stage->canvas);
    }
    monitor_close(&monitor);
}

TEST(a_frame_that_has_not_changed_sends_nothing)
{
    Buffer bytes = {0};
    Canvas canvas = {0};
    setenv("TERM", "xterm-256color", 1);
    Screen *screen = screen_open(&(Message){""});
    canvas_resize(&canvas, 60, 20);
    screen_render(screen, &canvas, (FrameLimit){0}, &bytes);
    const size_t first = bytes.length;
    screen_render(screen, &canvas, (FrameLimit){0}, &bytes);
    assert_true(first > 0 && bytes.length == first);
    screen_close(screen);
    canvas_free(&canvas);
    buffer_free(&bytes);
}

TEST(a_frame_that_is_limited_comes_in_parts_that_add_up_to_it_with_the_focus_first)
{
    enum { LIMIT = 600, FOCUS = 15 };
    Monitor monitor = monitor_open("xterm-256color", 80, 24);
    Canvas canvas = {0};
    Dice dice = {27};
    canvas_resize(&canvas, 80, 24);
    for (int frame = 0; frame < 3; frame++) {
        for (int i = 0; i < 80 * 24; i++)
            canvas.cells[i] =
                cell_of((uint32_t)('a' + dice_roll(&dice, 26)),
                        (Pen){colour_numbered(dice_roll(&dice, 16)), colour_numbered(0), 0});
        for (int parts = 0, is_whole = false; !is_whole; parts++) {
            Buffer bytes = {0};
            VTermScreenCell shown;
            is_whole = screen_render(monitor.screen, &canvas, (FrameLimit){LIMIT, FOCUS}, &bytes);
            vterm_input_write(monitor.terminal, keep_text(&bytes), bytes.length);
            vterm_screen_get_cell(vterm_obtain_screen(monitor.terminal), (VTermPos){FOCUS, 40},
                                  &shown);
            assert_int_equal(shown.chars[0], canvas_cell(&canvas, (Spot){40, FOCUS})->glyph);
            assert_in_range(bytes.length, 1, LIMIT + LIMIT / 4);
            assert_in_range(parts, 0, 60);
        }
        assert_shows(monitor.terminal, &canvas, true);
    }
    canvas_free(&canvas);
    monitor_close(&monitor);
}

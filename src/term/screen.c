#include "config.h"

#include "term/screen.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#include <wchar.h>

#include "core/memory.h"
#include "term/charset.h"
#include "term/pens.h"
#include "term/slide.h"
#include "term/terminfo.h"

struct Screen {
    SCREEN *curses;
    FILE *sink;
    const char *name;
    Buffer enter, leave;
    ColourDepth depth;
    Abilities abilities;
    bool in_locale; /* ncurses was started after the locale was loaded */
    Pens pens;
    Buffer raw; /* as ncurses wrote it */
    Canvas shown;
    bool stale; /* `shown` is not what the terminal has */
    Brushes brushes;
};

static FILE *open_sink(void)
{
#ifdef HAVE_MEMFD_CREATE
    const int memory = memfd_create("frame", MFD_CLOEXEC);
    if (memory >= 0)
        return fdopen(memory, "w+");
#endif
    return tmpfile();
}

/* `out` may be NULL, to throw the bytes away. */
static void empty_sink(Screen *screen, Buffer *out)
{
    const int sink = fileno(screen->sink);
    const off_t length = lseek(sink, 0, SEEK_CUR);
    if (out && length > 0) {
        const size_t before = out->length;
        const ssize_t count = pread(sink, buffer_extend(out, (size_t)length), (size_t)length, 0);
        buffer_truncate(out, before + (count > 0 ? (size_t)count : 0));
    }
    lseek(sink, 0, SEEK_SET);
}

static ColourDepth start_colours(void)
{
    const char *refusal = getenv("NO_COLOR");
    if ((refusal && *refusal) || !has_colors() || start_color() == ERR || COLORS < 8)
        return DEPTH_MONO;
    /* Beyond 256, the numbers are red, green and blue, and only the first eight are as usual. */
    return COLORS == 256 ? DEPTH_256 : COLORS >= 16 && COLORS < 256 ? DEPTH_16 : DEPTH_8;
}

static bool start_curses(Screen *screen, Buffer *why)
{
    screen->curses = terminfo_open(screen->sink, &screen->name, why);
    if (!screen->curses)
        return false;
    screen->depth = start_colours();
    typeahead(-1);
    curs_set(0);
    idlok(stdscr, TRUE);
    /* Until it has once been left and entered again, ncurses flushes after every cursor move. */
    refresh();
    endwin();
    refresh();
    /* Cells go straight into the frame that is being made, which saves a copy of the screen. */
    wresize(stdscr, 1, 1);
    leaveok(newscr, TRUE);
    empty_sink(screen, NULL);
    canvas_free(&screen->shown);
    return true;
}

static void stop_curses(Screen *screen)
{
    if (!screen->curses)
        return;
    endwin();
    delscreen(screen->curses);
}

Screen *screen_open(Buffer *why)
{
    Screen *screen = memory_zeroed(1, sizeof *screen);
    screen->sink = open_sink();
    if (!screen->sink)
        buffer_puts(why, "cannot make a temporary file to draw in");
    if (!screen->sink || !start_curses(screen, why)) {
        screen_close(screen);
        return NULL;
    }
    screen->pens = pens_start();
    screen->abilities = terminfo_abilities();
    terminfo_add_entering(&screen->enter);
    terminfo_add_leaving(&screen->leave);
    return screen;
}

void screen_close(Screen *screen)
{
    stop_curses(screen);
    if (screen->sink)
        fclose(screen->sink);
    buffer_free(&screen->raw);
    buffer_free(&screen->enter);
    buffer_free(&screen->leave);
    canvas_free(&screen->shown);
    free(screen);
}

const char *screen_name(const Screen *screen)
{
    return screen->name;
}
ColourDepth screen_depth(const Screen *screen)
{
    return screen->depth;
}
const char *screen_enter_text(const Screen *screen)
{
    return buffer_text(&screen->enter);
}
const char *screen_leave_text(const Screen *screen)
{
    return buffer_text(&screen->leave);
}
void screen_forget(Screen *screen)
{
    screen->stale = true;
}

static void put_cell(Screen *screen, Spot spot, const Cell *cell)
{
    const Brush *brush = brush_for(&screen->brushes, cell_pen(*cell));
    if (cell->glyph < 0x80 && cell->glyph != GLYPH_TAIL) {
        const chtype plain = cell->glyph | brush->attributes | (chtype)COLOR_PAIR(brush->pair);
        mvwaddchnstr(newscr, spot.row, spot.col, &plain, 1);
        return;
    }
    /* A character that this locale lacks, or measures otherwise, would break the row. */
    const bool tail = cell->glyph == GLYPH_TAIL;
    const uint32_t code = tail && spot.col > 0 ? cell[-1].glyph : cell->glyph;
    const int width =
        tail || (spot.col + 1 < screen->shown.cols && cell[1].glyph == GLYPH_TAIL) ? 2 : 1;
    const bool fits = wcwidth((wchar_t)code) == width;
    const wchar_t text[] = {fits ? (wchar_t)code : L'?', 0};
    cchar_t wide;
    if (tail && fits)
        return;
    setcchar(&wide, text, brush->attributes, brush->pair, NULL);
    mvwadd_wch(newscr, spot.row, spot.col, &wide);
}

static void start_afresh(Screen *screen, const Canvas *canvas)
{
    if (canvas->cols != screen->shown.cols || canvas->rows != screen->shown.rows) {
        canvas_resize(&screen->shown, canvas->cols, canvas->rows);
        resize_term(canvas->rows, canvas->cols);
    }
    screen->shown.theme = canvas->theme;
    screen->shown.thrifty = canvas->thrifty;
    const bool plain = canvas->thrifty && screen->depth > DEPTH_16;
    screen->brushes = (Brushes){.theme = canvas->theme, .depth = plain ? DEPTH_16 : screen->depth};
    screen->pens.known = false;
    clearok(curscr, TRUE);
}

static void send_changes(Screen *screen, Buffer *out)
{
    doupdate();
    buffer_truncate(&screen->raw, 0);
    empty_sink(screen, screen->abilities.standard ? &screen->raw : out);
    pens_shorten(&screen->pens, buffer_text(&screen->raw), out);
}

/* False, having added what must be thrown away, if it meets a character that needs the locale. */
static bool render(Screen *screen, const Canvas *canvas, Buffer *out)
{

    Canvas *shown = &screen->shown;
    const bool afresh = screen->stale || canvas->cols != shown->cols ||
                        canvas->rows != shown->rows || canvas->theme != shown->theme ||
                        canvas->thrifty != shown->thrifty;
    const size_t row_bytes = (size_t)canvas->cols * sizeof(Cell);
    bool changed = false;
    if (afresh)
        start_afresh(screen, canvas);
    else if (screen->abilities.can_shift)
        slide_rows(shown, canvas, &screen->brushes,
                   screen->abilities.erases_in_colour ? &screen->pens : NULL, out);
    shown->scroll = canvas->scroll;
    screen->stale = false;

    for (int row = 0; row < canvas->rows; row++) {
        const Cell *cells = canvas_cell(canvas, (Spot){0, row});
        Cell *old = canvas_cell(shown, (Spot){0, row});
        if (!afresh && memcmp(cells, old, row_bytes) == 0)
            continue;
        for (int col = 0; col < canvas->cols; col++) {
            if (!afresh && cell_equal(cells[col], old[col]))
                continue;
            if (cells[col].glyph >= 0x80 && !screen->in_locale)
                return false;
            put_cell(screen, (Spot){col, row}, &cells[col]);
        }
        memcpy(old, cells, row_bytes);
        changed = true;
    }
    if (changed)
        send_changes(screen, out);
    return true;
}

/* ncurses reads the locale only as it starts, and in the C locale it sends a byte for a character.
 */
static void restart_in_locale(Screen *screen)
{
    Buffer why = {0};
    stop_curses(screen);
    charset_load();
    if (!start_curses(screen, &why))
        abort(); /* its terminfo entry has gone from under it */
    screen->in_locale = true;
}

void screen_render(Screen *screen, const Canvas *canvas, Buffer *out)
{
    /* In the C locale it also asks for repeats, which are undone only for a standard terminal. */
    const size_t before = out->length;
    if ((screen->in_locale || screen->abilities.standard) && render(screen, canvas, out))
        return;
    buffer_truncate(out, before);
    restart_in_locale(screen);
    render(screen, canvas, out);
}

#include "term/screen.h"

#include <langinfo.h>
#include <limits.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#include <wchar.h>

#include "base/memory.h"
#include "config.h"
#include "term/compression/compression.h"
#include "term/compression/row_slide.h"
#include "term/terminfo.h"

struct Screen {
    SCREEN *curses;
    FILE *sink;
    Terminfo entry;
    ScreenInfo info;
    ColourPairs colours;
    Compression compression;
    Canvas shown;
    int next_row; /* at which the last frame was cut short */
    bool stale;   /* `shown` is not what the terminal has */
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

/* What ncurses has written since the last time. */
static Buffer take_output(Screen *screen)
{
    const int sink = fileno(screen->sink);
    const off_t length = lseek(sink, 0, SEEK_CUR);
    Buffer output = {0};
    if (length > 0) {
        const ssize_t count =
            pread(sink, buffer_extend(&output, (size_t)length), (size_t)length, 0);
        buffer_truncate(&output, count > 0 ? (size_t)count : 0);
    }
    lseek(sink, 0, SEEK_SET);
    return output;
}

static ScreenInfo info_of(const Terminfo *entry)
{
    return (ScreenInfo){
        .name = entry->name,
        .support = colour_support(entry->colours),
        .most_depth = terminfo_most_depth(),
        .has_bright = entry->colours >= 2 * BRIGHT,
        .is_utf8 = strcmp(nl_langinfo(CODESET), "UTF-8") == 0,
        .enter = buffer_text(&entry->enter),
        .leave = buffer_text(&entry->leave),
    };
}

static bool start_curses(Screen *screen, Message *why)
{
    /* Only the character set: a locale with a decimal comma would break every number. */
    setlocale(LC_CTYPE, "");
    screen->curses = terminfo_open(screen->sink, &screen->entry, why);
    if (!screen->curses)
        return false;
    screen->info = info_of(&screen->entry);
    screen->colours.has_bright = screen->info.has_bright;
    typeahead(-1);
    curs_set(0);
    idlok(stdscr, TRUE);
    leaveok(stdscr, TRUE);
    /* Until it has once been left and entered again, ncurses flushes after every cursor move. */
    refresh();
    endwin();
    refresh();
    lseek(fileno(screen->sink), 0, SEEK_SET); /* tty.c sends what takes over the screen */
    return true;
}

Screen *screen_open(Message *why)
{
    Screen *screen = memory_zeroed(1, sizeof *screen);
    screen->sink = open_sink();
    if (!screen->sink)
        message_set(why, "cannot make a temporary file to draw in");
    if (!screen->sink || !start_curses(screen, why)) {
        screen_close(screen);
        return NULL;
    }
    screen->compression = compression_start(&screen->entry);
    return screen;
}

void screen_close(Screen *screen)
{
    if (screen->curses) {
        endwin();
        delscreen(screen->curses);
    }
    if (screen->sink)
        fclose(screen->sink);

    terminfo_free(&screen->entry);
    canvas_free(&screen->shown);
    free(screen);
}

const ScreenInfo *screen_info(const Screen *screen)
{
    return &screen->info;
}

void screen_forget(Screen *screen)
{
    screen->stale = true;
}

/*
 * Some terminals let a variation selector widen its character, or a joiner merge two pictures, and
 * others do not. Either would shift the rest of the row.
 */
static bool keeps_width(uint32_t mark, int width)
{
    return wcwidth((wchar_t)mark) == 0 && mark != 0xFE0E && mark != 0xFE0F &&
           (mark != 0x200D || width == 1);
}

static void put_cell(Screen *screen, Spot spot, const Cell *cell)
{
    const CursesPen pen = colour_pair_for(&screen->colours, cell->pen);
    /* A character that this locale lacks, or measures otherwise, would break the row. */
    const bool tail = cell->glyph == GLYPH_TAIL;
    const uint32_t code = tail && spot.col > 0 ? cell[-1].glyph : cell->glyph;
    const int width =
        tail || (spot.col + 1 < screen->shown.cols && cell[1].glyph == GLYPH_TAIL) ? 2 : 1;
    const bool fits = wcwidth((wchar_t)code) == width;
    wchar_t text[MAX_MARKS + 2] = {fits ? (wchar_t)code : L'?'};
    for (int i = 0, count = 1; fits && i < MAX_MARKS && cell->marks[i]; i++)
        if (keeps_width(cell->marks[i], width))
            text[count++] = (wchar_t)cell->marks[i];
    cchar_t wide;
    if (tail && fits)
        return;
    setcchar(&wide, text, pen.attributes, pen.pair, NULL);
    mvadd_wch(spot.row, spot.col, &wide);
}

static void start_afresh(Screen *screen, const Canvas *canvas)
{
    if (canvas->cols != screen->shown.cols || canvas->rows != screen->shown.rows) {
        canvas_resize(&screen->shown, canvas->cols, canvas->rows);
        resize_term(canvas->rows, canvas->cols);
    }
    screen->compression.sgr.sent = pen_unknown();
    for (int i = 0; i < canvas->cols * canvas->rows; i++)
        screen->shown.cells[i] = cell_unknown();
    erase();
    clearok(curscr, TRUE);
}

/* In bytes, roughly. */
static int pen_cost(Pen from, Pen to)
{
    enum { STYLE_BYTES = 6 };
    return colour_change_cost(to.fore, &from.fore) + colour_change_cost(to.back, &from.back) +
           (from.style == to.style ? 0 : STYLE_BYTES);
}

/* Puts the cells that differ, until their bytes would be about `*room`. False if any are left. */
static bool put_row(Screen *screen, const Canvas *canvas, int row, int *room)
{
    enum { MOVE_BYTES = 7 };
    const Cell *last = NULL;
    for (Spot spot = {0, row}; spot.col < canvas->cols; spot.col++) {
        const Cell *cell = canvas_cell(canvas, spot);
        Cell *shown = canvas_cell(&screen->shown, spot);
        if (cell_equal(*cell, *shown))
            continue;
        if (*room <= 0 && cell->glyph != GLYPH_TAIL)
            return false;
        if (*room < INT_MAX)
            *room -= (cell->glyph < 0x80 ? 1 : 3) + (last && last + 1 == cell ? 0 : MOVE_BYTES) +
                     pen_cost(last ? last->pen : pen_unknown(), cell->pen);
        put_cell(screen, spot, cell);
        *shown = *cell;
        last = cell;
    }
    return true;
}

bool screen_render(Screen *screen, const Canvas *canvas, FrameLimit limit, Buffer *out)
{
    enum { FOCUS_ROWS = 5 };
    Canvas *shown = &screen->shown;
    const size_t start = out->length;
    if (colour_pairs_trim(&screen->colours) || screen->stale || canvas->cols != shown->cols ||
        canvas->rows != shown->rows)
        start_afresh(screen, canvas);
    else
        compression_before_frame(&screen->compression, shown, canvas, &screen->colours, out);
    shown->scroll = canvas->scroll;
    screen->stale = false;

    int room = limit.bytes ? limit.bytes - (int)(out->length - start) : INT_MAX;
    room = max_int(room, limit.bytes / 2);
    for (int i = 0; limit.bytes && limit.focus_row >= 0 && i < FOCUS_ROWS; i++)
        put_row(screen, canvas, clamp_int(limit.focus_row + zigzag(i), 0, canvas->rows - 1), &room);
    int rows_left = canvas->rows;
    for (; rows_left > 0 && put_row(screen, canvas, screen->next_row % canvas->rows, &room);
         rows_left--)
        screen->next_row = (screen->next_row + 1) % canvas->rows;
    refresh();
    Buffer frame = take_output(screen);
    compression_add_frame(&screen->compression, &frame, out);
    buffer_free(&frame);
    return rows_left == 0;
}

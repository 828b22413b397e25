#include "term/compression/row_slide.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SHIFT = 16 }; /* columns */

/* In bytes, roughly. */
enum { SLIDE_COST = 5, MOVE_COST = 7, NUMBERED_COST = 9, RGB_COST = 17 };

typedef struct {
    int shift; /* columns to the left */
    ColourPairs *colours;
    bool erases_in_colour;
    Pen pen; /* a copy, since the terminal's own is put back afterwards */
    int row; /* that the cursor is on, or -1 */
    Buffer *out;
} Slider;

int colour_change_cost(Colour colour, Colour *last)
{
    const bool is_new = colour != *last;
    *last = colour;
    return is_new ? (colour_is_rgb(colour) ? RGB_COST : NUMBERED_COST) : 0;
}

/*
 * Roughly the bytes to turn `old` into `cells`, once it has been moved `shift` columns left. It
 * stops counting once they pass `most`.
 */
static int cost_of_row(const Cell *cells, const Cell *old, int cols, int shift, int most)
{
    Pen pen = pen_unknown();
    int cost = shift ? SLIDE_COST : 0;
    for (int col = 0, cursor = -1; col < cols && cost <= most; col++) {
        const bool is_gap = col + shift < 0 || col + shift >= cols;
        const bool is_blank = cells[col].glyph == ' ';
        if (is_gap ? is_blank : cell_equal(cells[col], old[col + shift]))
            continue;
        cost += 1 + (col == cursor ? 0 : MOVE_COST) +
                colour_change_cost(cells[col].pen.back, &pen.back) +
                (is_blank ? 0 : colour_change_cost(cells[col].pen.fore, &pen.fore));
        cursor = col + 1;
    }
    return cost;
}

static bool pays(const Cell *cells, const Cell *old, int cols, int shift)
{
    if (memcmp(cells, old, (size_t)cols * sizeof *old) == 0)
        return false;
    const int slid = cost_of_row(cells, old, cols, shift, INT_MAX);
    return slid < cost_of_row(cells, old, cols, 0, slid);
}

static void add_command(Buffer *out, int number, const char *final)
{
    if (number > 1)
        buffer_printf(out, "\x1b[%d%s", number, final);
    else
        buffer_printf(out, "\x1b[%s", final);
}

/* Moves the cursor to the start of a row. The first move saves it, and the pen. */
static void go_to_row(Slider *slider, int row)
{
    if (slider->row < 0)
        buffer_puts(slider->out, "\0337");
    if (slider->row >= 0 && row == slider->row + 1)
        buffer_puts(slider->out, "\n");
    else
        add_command(slider->out, row + 1, "H");
    slider->row = row;
}

/* ncurses is left to think that the row was always so. */
static void slide_in_curses(WINDOW *window, int row, int shift, int gap, const cchar_t *filling)
{
    for (int i = 0; i < abs(shift); i++) {
        if (shift > 0)
            mvwdelch(window, row, 0);
        else
            mvwinsch(window, row, 0, ' ');
    }
    mvwhline_set(window, row, gap, filling, abs(shift));
    wtouchln(window, row, 1, FALSE);
}

/* The slide itself leaves a blank in the gap. Anything else is left for ncurses to paint. */
static void slide_row(Slider *slider, int row, const Cell *cells, Cell *old, int cols)
{
    const int shift = slider->shift;
    const int count = abs(shift);
    const int gap = shift > 0 ? cols - count : 0;
    const CursesPen pen = colour_pair_for(slider->colours, cells[gap].pen);
    const bool blank = slider->erases_in_colour &&
                       cell_equal(cells[gap], cell_of(' ', cells[gap].pen)) && !pen.attributes &&
                       pen.pair > 0;
    cchar_t filling;
    setcchar(&filling, L" ", blank ? A_NORMAL : A_UNDERLINE, (short)(blank ? pen.pair : 0), NULL);

    go_to_row(slider, row);
    if (blank)
        pen_change(&slider->pen, colour_pairs_adapt(slider->colours, cells[gap].pen), true,
                   slider->out);
    add_command(slider->out, count, shift > 0 ? "P" : "@");

    slide_in_curses(curscr, row, shift, gap, &filling);
    slide_in_curses(newscr, row, shift, gap, &filling);
    slide_in_curses(stdscr, row, shift, gap, &filling);
    memmove(old + max_int(0, -shift), old + max_int(0, shift),
            (size_t)(cols - count) * sizeof *old);
    for (int col = gap; col < gap + count; col++)
        old[col] = blank ? cells[gap] : cell_unknown();
}

/* Terminals differ on what is left of a wide character that is cut in half. */
static bool has_wide(const Cell *cells, int cols)
{
    for (int col = 0; col < cols; col++)
        if (cells[col].glyph == GLYPH_TAIL)
            return true;
    return false;
}

void row_slide(Canvas *shown, const Canvas *canvas, ColourPairs *colours, const SgrState *sgr,
               Buffer *out)
{
    const int cols = canvas->cols;
    const int shift = canvas->scroll - shown->scroll;
    Slider slider = {shift, colours, sgr != NULL, sgr ? sgr->sent : pen_unknown(), -1, out};
    if (shift == 0 || abs(shift) > min_int(MOST_SHIFT, cols / 2))
        return;
    for (int row = 0; row < canvas->rows - 1; row++) {
        const Cell *cells = canvas_cell(canvas, (Spot){0, row});
        Cell *old = canvas_cell(shown, (Spot){0, row});
        if (pays(cells, old, cols, shift) && !has_wide(old, cols))
            slide_row(&slider, row, cells, old, cols);
    }
    if (slider.row >= 0)
        buffer_puts(out, "\0338");
}

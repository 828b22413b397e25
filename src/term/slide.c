#include "term/slide.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_SHIFT = 16,  /* columns */
    BYTES_A_RUN = 12, /* to move the cursor and change the pen, roughly */
};

/* Roughly the bytes to turn `old` into `cells`, once it has been moved `shift` columns left. */
static int cost_of_row(const Cell *cells, const Cell *old, int cols, int shift)
{
    int cost = shift ? BYTES_A_RUN / 2 : 0;
    bool in_run = false;
    for (int col = 0; col < cols; col++) {
        const int from = col + shift;
        const bool differs = from < 0 || from >= cols || !cell_equal(cells[col], old[from]);
        cost += differs ? 1 + (in_run ? 0 : BYTES_A_RUN) : 0;
        in_run = differs;
    }
    return cost;
}

/* A blank of the paper that is wanted there, if that is what is left; or else one to paint over. */
static chtype gap_for(const Brushes *brushes, const Brush *wanted, int gap_paper)
{
    const bool same =
        !wanted->attributes && wanted->pair > 0 && brushes->pairs[wanted->pair].back == gap_paper;
    return ' ' | (same ? (chtype)COLOR_PAIR(wanted->pair) : A_UNDERLINE);
}

static void slide_in_curses(int row, int shift)
{
    for (int i = 0; i < abs(shift); i++) {
        if (shift > 0)
            mvwdelch(curscr, row, 0);
        else
            mvwinsch(curscr, row, 0, ' ');
    }
}

void slide_rows(const Canvas *shown, const Canvas *canvas, Brushes *brushes, int gap_paper,
                Buffer *out)
{
    const int shift = canvas->scroll - shown->scroll;
    const int count = abs(shift);
    const int gap = shift > 0 ? canvas->cols - count : 0;
    int last_row = -2;
    if (count == 0 || count > MOST_SHIFT)
        return;
    for (int row = 0; row < canvas->rows - 1; row++) {
        const Cell *cells = canvas_cell(canvas, (Spot){0, row});
        const Cell *old = canvas_cell(shown, (Spot){0, row});
        if (memcmp(cells, old, (size_t)canvas->cols * sizeof *old) == 0 ||
            cost_of_row(cells, old, canvas->cols, shift) >=
                cost_of_row(cells, old, canvas->cols, 0))
            continue;
        buffer_puts(out, last_row < 0 ? "\0337" : ""); /* saves the cursor, which ncurses tracks */
        if (row == last_row + 1)
            buffer_puts(out, "\n");
        else
            buffer_printf(out, "\x1b[%dH", row + 1);
        buffer_printf(out, "\x1b[%.0d%c", count > 1 ? count : 0, shift > 0 ? 'P' : '@');
        last_row = row;
        slide_in_curses(row, shift);
        mvwhline(curscr, row, gap, gap_for(brushes, brush_for(brushes, cells[gap].pen), gap_paper),
                 count);
    }
    buffer_puts(out, last_row < 0 ? "" : "\0338");
}

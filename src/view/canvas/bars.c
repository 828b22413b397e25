#include "view/canvas/bars.h"

#include "format/units.h"

enum { MOST_CAPTION_ROWS = 7 };

Rect bars_frame(Rect screen)
{
    return screen.rows < 3 ? screen : (Rect){0, 1, screen.cols, screen.rows - 2};
}

void bars_draw_status(Canvas *canvas, const World *world, const StatusBar *status)
{
    const Rect bar = {0, 0, canvas->cols, 1};
    const char *note = status->note;
    char clock[CLOCK_SIZE];
    char split[24] = "";
    char keys[24] = "";
    char gems[32] = "";
    char figures[96];
    if (world->keys_in_hand)
        text_printf(keys, sizeof keys, "keys %d  ", world->keys_in_hand);
    if (world->map->gem_count)
        text_printf(gems, sizeof gems, "gems %d/%d  ", world->gem_count, world->map->gem_count);
    time_text(status->ticks, clock);
    if (!status->hundredths)
        *strchr(clock, '.') = '\0';
    if (status->has_split)
        text_printf(split, sizeof split, " %+.2f", (double)status->split_ticks / TICKS_PER_SECOND);
    text_printf(figures, sizeof figures, "%s%s%s", keys, gems, clock);

    const int right = canvas->cols - 1 - text_width(figures) - text_width(split);
    const int middle = max_int(min_int(12, right), right - 2 - text_width(note));
    canvas_fill(canvas, bar, ' ', canvas_pen(canvas, INK_TEXT, PAPER_BAR));
    canvas_text(canvas, (Spot){1, 0}, middle - 2, canvas_pen(canvas, INK_TITLE, PAPER_BAR),
                status->title);
    canvas_text(canvas, (Spot){middle, 0}, right - middle - 1,
                canvas_pen(canvas, INK_GHOST, PAPER_BAR), note);
    const int end = canvas_text(canvas, (Spot){right, 0}, canvas->cols,
                                canvas_pen(canvas, INK_TEXT, PAPER_BAR), figures);
    canvas_text(canvas, (Spot){end, 0}, canvas->cols,
                canvas_pen(canvas, status->split_ticks > 0 ? INK_BRONZE : INK_GOOD, PAPER_BAR),
                split);
}

void bars_draw_caption(Canvas *canvas, Ink ink, const char *text)
{
    const Pen pen = canvas_pen(canvas, ink, PAPER_BAR);
    Rect words = {1, 0, max_int(1, canvas->cols - 2), 0};
    words.rows = clamp_int(canvas_wrap(NULL, words, true, pen, text), 1,
                           min_int(MOST_CAPTION_ROWS, canvas->rows));
    words.row = canvas->rows - words.rows;
    const Rect bar = {0, words.row, canvas->cols, words.rows};
    canvas_fill(canvas, bar, ' ', pen);
    canvas_wrap(canvas, words, true, pen, text);
}

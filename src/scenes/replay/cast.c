#include "scenes/replay/cast.h"

#include "base/json.h"
#include "base/text.h"
#include "base/utf8.h"
#include "run/timeline.h"
#include "scenes/hud.h"

enum { TICKS_PER_FRAME = 2 };

/* Only the cells that differ from `shown`, which is brought up to date. */
static void add_changes(Buffer *out, const Canvas *canvas, Canvas *shown, Pen *pen)
{
    Spot cursor = {-1, -1};
    for (Spot spot = {0, 0}; spot.row < canvas->rows; spot.row++) {
        for (spot.col = 0; spot.col < canvas->cols; spot.col++) {
            const Cell cell = *canvas_cell(canvas, spot);
            const bool same = cell_equal(cell, *canvas_cell(shown, spot));
            *canvas_cell(shown, spot) = cell;
            if (same || cell.glyph == GLYPH_TAIL)
                continue;
            if (!spot_equal(spot, cursor))
                buffer_printf(out, "\x1b[%d;%dH", spot.row + 1, spot.col + 1);
            pen_change(pen, cell.pen, cell.glyph == ' ', out);
            cell_write(out, &cell);
            cursor = (Spot){spot.col + utf8_width(cell.glyph), spot.row};
        }
    }
}

static void add_event(Buffer *out, double seconds, const char *bytes)
{
    if (!*bytes)
        return;
    buffer_printf(out, "[%.3f, \"o\", ", seconds);
    json_add_string(out, bytes);
    buffer_puts(out, "]\n");
}

bool cast_write(Buffer *out, const Replay *replay, int cols, int rows, Look look)
{
    LevelView view = {.level = &replay->level};
    Timeline timeline;
    const World *world = &timeline.now.world;
    Canvas canvas = {0};
    Canvas shown = {0};
    Pen pen = pen_unknown();
    Buffer bytes = {0};
    timeline_load(&timeline, &replay->level.map, &replay->script);
    canvas_resize(&canvas, cols, rows);
    canvas_resize(&shown, cols, rows);
    canvas_fill(&shown, canvas_rect(&shown), ' ', cell_unknown().pen);

    buffer_printf(out, "{\"version\": 2, \"width\": %d, \"height\": %d, \"title\": ", cols, rows);
    text_add_printable(&bytes, replay->level.name);
    json_add_string(out, buffer_text(&bytes));
    buffer_puts(out, ", \"env\": {\"TERM\": \"xterm-256color\"}}\n");
    buffer_truncate(&bytes, 0);
    buffer_puts(&bytes, "\x1b[?25l\x1b[2J");
    for (bool more = true; more && out->length <= MAX_CAST_BYTES;) {
        if (world->tick % TICKS_PER_FRAME == 0 || world->tick == replay->claim.ticks) {
            level_view_layout(&view, world, bars_frame(canvas_rect(&canvas)), look);
            canvas_prepare(&canvas, look);
            hud_draw(&(Hud){0}, &view, world, &canvas);
            add_changes(&bytes, &canvas, &shown, &pen);
            add_event(out, (double)world->tick / TICKS_PER_SECOND, buffer_text(&bytes));
            buffer_truncate(&bytes, 0);
        }
        more = timeline_advance(&timeline);
        level_view_step(&view, world);
    }
    buffer_printf(&bytes, "\x1b[0m\x1b[%d;1H\r\n\x1b[?25h", rows);
    add_event(out, (double)world->tick / TICKS_PER_SECOND + 1, buffer_text(&bytes));
    buffer_free(&bytes);
    timeline_free(&timeline);
    canvas_free(&canvas);
    canvas_free(&shown);
    return out->length <= MAX_CAST_BYTES;
}

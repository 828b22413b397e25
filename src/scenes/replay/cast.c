#include "scenes/replay/cast.h"

#include "base/utf8.h"
#include "run/timeline.h"
#include "scenes/hud.h"

#define CSI "\\u001b["

enum { TICKS_PER_FRAME = 2 };

static void add_json(Buffer *out, uint32_t code)
{
    if (code == '"' || code == '\\')
        buffer_puts(out, "\\");
    buffer_add_code(out, utf8_is_printable(code) ? code : '?');
}

/* Only the cells that differ from `shown`, which is brought up to date. */
static void add_changes(Buffer *out, const Canvas *canvas, Canvas *shown)
{
    Spot cursor = {-1, -1};
    Pen pen = cell_unknown().pen;
    for (Spot spot = {0, 0}; spot.row < canvas->rows; spot.row++) {
        for (spot.col = 0; spot.col < canvas->cols; spot.col++) {
            const Cell cell = *canvas_cell(canvas, spot);
            const bool same = cell_equal(cell, *canvas_cell(shown, spot));
            *canvas_cell(shown, spot) = cell;
            if (same || cell.glyph == GLYPH_TAIL)
                continue;
            if (!spot_equal(spot, cursor))
                buffer_printf(out, CSI "%d;%dH", spot.row + 1, spot.col + 1);
            if (cell.pen.ink != pen.ink || cell.pen.paper != pen.paper) {
                const Style style =
                    palette_style(canvas->theme, DEPTH_256, cell.pen.ink, cell.pen.paper);
                buffer_printf(out, CSI "0;%s38;5;%d;48;5;%dm", style.bold ? "1;" : "", style.fore,
                              style.back);
                pen = cell.pen;
            }
            add_json(out, cell.glyph);
            for (int i = 0; i < MAX_MARKS && cell.marks[i]; i++)
                add_json(out, cell.marks[i]);
            cursor = (Spot){spot.col + utf8_width(cell.glyph), spot.row};
        }
    }
}

static void add_frame(Buffer *out, int tick, const Canvas *canvas, Canvas *shown)
{
    const size_t before = out->length;
    buffer_printf(out, "[%.3f, \"o\", \"%s", (double)tick / TICKS_PER_SECOND,
                  tick ? "" : CSI "?25l" CSI "2J");
    const size_t empty = out->length;
    add_changes(out, canvas, shown);
    if (out->length == empty)
        buffer_truncate(out, before);
    else
        buffer_puts(out, "\"]\n");
}

bool cast_write(Buffer *out, const Replay *replay, int cols, int rows, Look look)
{
    LevelView view = {.level = &replay->level};
    Timeline timeline;
    const World *world = &timeline.now.world;
    Canvas canvas = {0};
    Canvas shown = {0};
    timeline_load(&timeline, &replay->level.map, &replay->script);
    canvas_resize(&canvas, cols, rows);
    canvas_resize(&shown, cols, rows);
    canvas_fill(&shown, canvas_rect(&shown), ' ', cell_unknown().pen);

    buffer_printf(out, "{\"version\": 2, \"width\": %d, \"height\": %d, \"title\": \"", cols, rows);
    for (const char *name = replay->level.name; *name;)
        add_json(out, utf8_next(&name));
    buffer_puts(out, "\", \"env\": {\"TERM\": \"xterm-256color\"}}\n");
    for (bool more = true; more && out->length <= MAX_CAST_BYTES;) {
        if (world->tick % TICKS_PER_FRAME == 0 || world->tick == replay->claim.ticks) {
            level_view_layout(&view, world, bars_frame(canvas_rect(&canvas)), look);
            hud_draw(&(Hud){0}, &view, world, &canvas);
            add_frame(out, world->tick, &canvas, &shown);
        }
        more = timeline_advance(&timeline);
        level_view_step(&view, world);
    }
    buffer_printf(out, "[%.3f, \"o\", \"" CSI "0m" CSI "%d;1H\\r\\n" CSI "?25h\"]\n",
                  (double)world->tick / TICKS_PER_SECOND + 1, rows);
    timeline_free(&timeline);
    canvas_free(&canvas);
    canvas_free(&shown);
    return out->length <= MAX_CAST_BYTES;
}

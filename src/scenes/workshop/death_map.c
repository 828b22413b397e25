#include "scenes/workshop/death_map.h"

#include <stdlib.h>

#include "base/memory.h"
#include "view/art/miniature.h"
#include "view/canvas/bars.h"

typedef struct {
    Scene scene;
    PackLevel level;
    Grave *graves;
    int count, deaths;
} DeathMap;

/* Several cells of the map may share one of the screen. */
static void draw_graves(const DeathMap *deaths, Canvas *canvas, Rect rect)
{
    int *counts = memory_zeroed((size_t)canvas->cols * (size_t)canvas->rows, sizeof *counts);
    for (const Grave *grave = deaths->graves; grave && grave < deaths->graves + deaths->count;
         grave++) {
        const Spot cell = miniature_cell(rect, &deaths->level.level.map, grave->at);
        if (!rect_holds(rect, cell))
            continue;
        const int count = counts[cell.row * canvas->cols + cell.col] += grave->count;
        canvas_put(canvas, cell, count > 9 ? 'X' : (uint32_t)('0' + count),
                   palette_paper(canvas->depth, PAPER_ALARM));
    }
    free(counts);
}

static void draw(const Scene *scene, Canvas *canvas)
{
    const DeathMap *deaths = (const DeathMap *)scene;
    const Grave *worst = deaths->graves;
    Message caption = {"Nobody has died here yet."};
    canvas_fill(canvas, canvas_rect(canvas), ' ', canvas_pen(canvas, INK_TEXT, PAPER_BAR));
    const Rect rect = {0, 1, canvas->cols, canvas->rows - (canvas->cols < 76 ? 4 : 3)};
    canvas_text(canvas, (Spot){1, 0}, canvas->cols, canvas_pen(canvas, INK_TITLE, PAPER_BAR),
                deaths->level.entry.title);
    miniature_draw(canvas, scene->stack->display.look, rect, &deaths->level.level);
    draw_graves(deaths, canvas, rect);
    for (int i = 1; i < deaths->count; i++)
        worst = deaths->graves[i].count > worst->count ? &deaths->graves[i] : worst;
    if (worst)
        message_set(
            &caption, "%d death%s, and most at %d,%d. A digit counts them, and X is ten or more.",
            deaths->deaths, deaths->deaths == 1 ? "" : "s", worst->at.col + 1, worst->at.row + 1);
    bars_draw_caption(canvas, INK_TEXT, caption.text);
}

static void on_event(Scene *scene, const Event *event)
{
    scene->closed |= event_key(event) == KEYCODE_ESCAPE || event_key(event) == KEYCODE_ENTER ||
                     event_is_click(event);
}

static void on_close(Scene *scene)
{
    level_free(&((DeathMap *)scene)->level.level);
    free(((DeathMap *)scene)->graves);
}

void death_map_open(SceneStack *stack, Guest *guest, const Work *work)
{
    static const SceneKind kind = {.event = on_event, .draw = draw, .close = on_close};
    DeathMap *deaths = scene_push(stack, &kind, sizeof *deaths);
    deaths->deaths = work->deaths;
    if (works_load(&guest->database, work, &deaths->level))
        deaths->graves = work_plays_graves(&guest->database, work->code, &deaths->count);
}

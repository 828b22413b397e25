#include "scenes/menus/level_maker.h"

#include <time.h>

#include "game/random_level.h"

enum { BOX_COLS = 40, BOX_ROWS = 6, WORK_MS = 20 };

typedef struct {
    Scene scene;
    Menu *menu;
    MapTaker *take;
    Generator *generator;
    int64_t worked_ms; /* the time of the last tick in which it worked */
} LevelMaker;

/* Missed ticks come all at once, and to work in each of them would hold up the next frame. */
static void on_tick(Scene *scene, int64_t now_ms)
{
    LevelMaker *maker = (LevelMaker *)scene;
    const clock_t end = clock() + WORK_MS * (CLOCKS_PER_SEC / 1000);
    while (scene->ticking && now_ms != maker->worked_ms && clock() < end)
        scene->ticking = generator_run(maker->generator);
    maker->worked_ms = now_ms;
}

static void hand_over(Scene *scene)
{
    const LevelMaker *maker = (LevelMaker *)scene;
    if (scene->ticking)
        return;
    maker->take(maker->menu, &maker->generator->text);
    scene->closed = scene_is_on_top(scene);
}

static void on_event(Scene *scene, const Event *event)
{
    scene->closed |= event_key(event) == KEYCODE_ESCAPE;
}

static void draw(const Scene *scene, Canvas *canvas)
{
    const Generator *generator = ((const LevelMaker *)scene)->generator;
    const int cols = min_int(canvas->cols, BOX_COLS);
    const Rect box = {(canvas->cols - cols) / 2, (canvas->rows - BOX_ROWS) / 2, cols, BOX_ROWS};
    const Rect inside = panel_draw_box(canvas, box, generator->recipe.name);
    const int done = (inside.cols - 1) * generator_percent(generator) / 100;
    const Spot bar = {inside.col, inside.row + 1};
    canvas_printf(canvas, (Spot){inside.col, inside.row}, inside.cols,
                  canvas_pen(canvas, INK_TEXT, PAPER_BAR), "Making the level: %s",
                  random_level_progress(generator).text);
    canvas_fill(canvas, (Rect){bar.col, bar.row, inside.cols, 1}, '.',
                canvas_pen(canvas, INK_FAINT, PAPER_BAR));
    canvas_fill(canvas, (Rect){bar.col, bar.row, done, 1}, '=',
                canvas_pen(canvas, INK_TITLE, PAPER_BAR));
    canvas_put(canvas, (Spot){bar.col + done, bar.row}, '@',
               canvas_pen(canvas, INK_PLAYER, PAPER_BAR));
    canvas_printf(canvas, (Spot){inside.col, inside.row + 3}, inside.cols,
                  canvas_pen(canvas, INK_FAINT, PAPER_BAR), "%s goes back",
                  pad_menu_name(scene->stack->display.pad, KEYCODE_ESCAPE));
}

static void on_uncover(Scene *scene)
{
    scene->closed = true;
}

static void on_close(Scene *scene)
{
    generator_free(((LevelMaker *)scene)->generator);
}

void level_maker_open(Menu *menu, Seed seed, MapTaker *take)
{
    static const SceneKind kind = {.event = on_event,
                                   .tick = on_tick,
                                   .after_tick = hand_over,
                                   .draw = draw,
                                   .uncover = on_uncover,
                                   .close = on_close};
    LevelMaker *maker = scene_push(menu->scene.stack, &kind, sizeof *maker);
    maker->scene.overlay = maker->scene.ticking = true;
    maker->menu = menu;
    maker->take = take;
    maker->generator = generator_new(seed);
}

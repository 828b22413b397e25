#include "scenes/lab/lab_draw.h"

#include "core/terrain.h"

enum { PANEL_COLS = 27, FIGURE_ROWS = 6, RULER_COLS = 5 };

static void write_figures(Buffer *text, const Tuning *tuning)
{
    const Figures figures = charts_figures(tuning);
    buffer_printf(text,
                  "apex       %.2f\n at tick   %d\nair time   %d%s ticks\ndistance   %.1f\ngravity "
                  "   %.4f\njump speed %.3f",
                  figures.apex, figures.apex_tick, figures.air_ticks, figures.landed ? "" : "+",
                  figures.distance, tuning_gravity(tuning), tuning_jump_speed(tuning));
}

static void write_body(Buffer *text, const Lab *lab)
{
    const Body *body = &lab->world.body;
    const Spot spot = spot_of(terrain_drawn_at(&lab->world));
    buffer_printf(
        text, "x  %9.3f  column %d\ny  %9.3f  row %d\nvx %9.3f\nvy %9.3f\nheight %5.1f  %s\n%s",
        body->at.x, spot.col, body->at.y, spot.row, body->speed.x, body->speed.y,
        spot_rest(lab->level.map.start).y - body->at.y, state_names[world_state(&lab->world)],
        lab->paused ? "paused"
        : lab->slow ? "slow motion"
                    : "");
}

static void draw_panel(const Lab *lab, Canvas *canvas, Rect rect)
{
    const Tuning usual = preset_tuning(lab->preset);
    const int figure_rows = rect.rows >= 16 ? FIGURE_ROWS + 1 : 3;
    Buffer text = {0};
    if (lab->playing)
        write_body(&text, lab);
    else
        write_figures(&text, &lab->tunings[lab->preset]);
    canvas_fill(canvas, rect, ' ', canvas_pen(canvas, INK_TEXT, PAPER_BAR));
    canvas_wrap(canvas, (Rect){rect.col + 1, rect.row, rect.cols - 1, figure_rows}, false,
                canvas_pen(canvas, INK_GEM, PAPER_BAR), buffer_text(&text));
    tunable_panel_draw(&lab->panel, canvas,
                       (Rect){rect.col, rect.row + figure_rows, rect.cols, rect.rows - figure_rows},
                       &lab->tunings[lab->preset], &usual);
    buffer_free(&text);
}

/* A ruler of heights above the floor, and the world beside it. */
static void draw_playground(const Lab *lab, Canvas *canvas, Rect rect)
{
    level_view_draw(&lab->view, &lab->world, canvas);
    const int body_row = spot_of(lab->world.body.at).row;
    for (int row = rect.row; row < rect.row + rect.rows; row++) {
        const int map_row = camera_to_map(&lab->view.camera, (Spot){0, row}).row;
        const int height = (lab->level.map.start.row - map_row) * CELL_HEIGHT;
        if (height >= 0 && camera_to_map(&lab->view.camera, (Spot){0, row + 1}).row != map_row)
            canvas_printf(
                canvas, (Spot){0, row}, RULER_COLS,
                canvas_pen(canvas, INK_FAINT, map_row == body_row ? PAPER_CHOSEN : PAPER_PAGE),
                "%4d-", height);
    }
}

static void draw_presets(const Lab *lab, Canvas *canvas)
{
    canvas_fill(canvas, (Rect){0, 0, canvas->cols, 2}, ' ',
                canvas_pen(canvas, INK_TEXT, PAPER_BAR));
    int col = 0;
    for (int key = 0; key <= PRESET_MODERN; key++) {
        const int preset =
            key == PRESET_MODERN && lab->preset == PRESET_ACROBAT ? PRESET_ACROBAT : key;
        const bool chosen = preset == (int)lab->preset;
        const bool lit = !lab->playing && lab->pinned >> preset & 1;
        const Pen pen = canvas_pen(canvas, lit ? (Ink)(INK_CURVE + preset) : INK_FAINT,
                                   chosen ? PAPER_CHOSEN : PAPER_BAR);
        const char *name = canvas->cols >= 78 || chosen ? preset_names[preset] : "";
        col = canvas_printf(canvas, (Spot){col, 0}, canvas->cols, pen, "%d%s", key + 1, name) + 1;
    }
    canvas_printf(canvas, (Spot){0, 1}, canvas->cols, canvas_pen(canvas, INK_TITLE, PAPER_BAR),
                  "Lab %s  %s: %s", lab->playing ? "play" : "plot", preset_names[lab->preset],
                  preset_summaries[lab->preset]);
}

static void draw_keys(const Lab *lab, Canvas *canvas)
{
    const Bindings *bindings = &lab->input.settings->bindings;
    Buffer keys = {0};
    char left[KEY_NAME_SIZE];
    char right[KEY_NAME_SIZE];
    if (canvas->cols < 78) {
        buffer_puts(&keys, lab->playing ? ". step  M slow  " : "Space pin  V chart  ");
    } else if (lab->playing) {
        /* The arrows tune here, so name the other keys that run. */
        buffer_printf(
            &keys, "%s/%s run  ",
            key_name(bindings->keys[VERB_LEFT][bindings->keys[VERB_LEFT][0] == KEYCODE_LEFT], left),
            key_name(bindings->keys[VERB_RIGHT][bindings->keys[VERB_RIGHT][0] == KEYCODE_RIGHT],
                     right));
        bindings_expand(
            &keys, bindings,
            "{jump} jump  {rope} rope  {pause} pause  . step  M slow  {restart} restart\n");
    } else {
        buffer_puts(&keys, "Space pins this curve  A all  V height, path or swing\n");
    }
    buffer_printf(&keys, "Tab %s  1-9 preset  arrows tune  0 reset  %sEsc back",
                  lab->playing ? "plot" : "play", lab->printout ? "E export  " : "");
    const Rect bar = {0, canvas->rows - 2, canvas->cols, 2};
    canvas_fill(canvas, bar, ' ', canvas_pen(canvas, INK_FAINT, PAPER_BAR));
    canvas_wrap(canvas, bar, true, canvas_pen(canvas, INK_FAINT, PAPER_BAR), buffer_text(&keys));
    buffer_free(&keys);
}

/* Where the plot or the playground goes. */
static Rect main_area(Rect screen)
{
    return (Rect){0, 2, screen.cols - min_int(PANEL_COLS, screen.cols / 2), screen.rows - 4};
}

void lab_layout(Scene *scene)
{
    Lab *lab = (Lab *)scene;
    const Display *display = &scene->stack->display;
    const Rect main = main_area(display->screen);
    level_view_layout(&lab->view, &lab->world,
                      (Rect){RULER_COLS, main.row, main.cols - RULER_COLS, main.rows},
                      display->look);
}

void lab_draw(const Scene *scene, Canvas *canvas)
{
    const Lab *lab = (const Lab *)scene;
    const Rect main = main_area(canvas_rect(canvas));

    if (lab->playing)
        draw_playground(lab, canvas, main);
    else
        charts_plot(canvas, main, lab->chart, lab->tunings, lab->pinned | 1U << lab->preset,
                    lab->preset);
    draw_panel(lab, canvas, (Rect){main.cols, main.row, canvas->cols - main.cols, main.rows});
    draw_presets(lab, canvas);
    draw_keys(lab, canvas);
}

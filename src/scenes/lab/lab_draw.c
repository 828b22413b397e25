#include "scenes/lab/lab_draw.h"

#include "scenes/hud.h"

enum { PANEL_COLS = 27, FIGURE_ROWS = 6, RULER_COLS = 5, BOTH_ROWS = 18, ROOMY_ROWS = 34 };

static void write_figures(Buffer *text, const Chart *chart, bool is_narrow)
{
    const JumpFigures *full = &chart->full;
    if (is_narrow) {
        buffer_printf(text, "apex %.2f\nair %d far %.1f\ngap %dc ledge %dr", full->apex,
                      full->air_ticks, full->distance, chart->clearance.gap_cols,
                      chart->clearance.ledge_rows);
        return;
    }
    buffer_printf(text, "apex     %7.2f %7.2fr\n", full->apex, full->apex / CELL_HEIGHT);
    buffer_printf(text, "air_ticks %6d%c%7.2fs\n", full->air_ticks, full->landed ? ' ' : '+',
                  (double)full->air_ticks / TICKS_PER_SECOND);
    buffer_printf(text, "distance %7.2f %7.2fc\n", full->distance, full->distance / CELL_WIDTH);
    buffer_printf(text, "hop      %7.2f %7.2fr\n", chart->hop.apex, chart->hop.apex / CELL_HEIGHT);
    buffer_printf(text, "clears gap %dc, ledge %dr", chart->clearance.gap_cols,
                  chart->clearance.ledge_rows);
}

static void draw_panel(const Lab *lab, Canvas *canvas, Rect rect)
{
    const Tuning usual = preset_tuning(lab_preset(lab));
    const bool is_small = rect.rows < 16 || rect.cols < PANEL_COLS;
    const int figure_rows = is_small ? 3 : FIGURE_ROWS;
    Buffer text = {0};
    write_figures(&text, &lab->chart, is_small);
    canvas_fill(canvas, rect, ' ', canvas_pen(canvas, INK_TEXT, PAPER_BAR));
    canvas_wrap(canvas, (Rect){rect.col + 1, rect.row, rect.cols - 1, figure_rows}, false,
                canvas_pen(canvas, INK_GEM, PAPER_BAR), buffer_text(&text));
    tunable_panel_draw(&lab->panel, canvas,
                       (Rect){rect.col, rect.row + figure_rows, rect.cols, rect.rows - figure_rows},
                       lab_tuning(lab), &usual);
    buffer_free(&text);
}

/* On the row above the playground. */
static void draw_body(const Lab *lab, Canvas *canvas, Rect playground)
{
    const Body *body = &lab->world.hero.body;
    const Rect bar = {0, playground.row - 1, playground.cols, 1};
    const Pen pen = canvas_pen(canvas, INK_GEM, PAPER_BAR);
    const char *state = !lab->playing ? "Tab plays"
                        : lab->paused ? "paused"
                        : lab->slow   ? "slow"
                                      : state_names[world_state(&lab->world)];
    canvas_fill(canvas, bar, ' ', pen);
    canvas_printf(canvas, (Spot){1, bar.row}, bar.cols - 1, pen,
                  "%-9s height %6.2f  vx %6.3f  vy %7.3f", state,
                  spot_rest(lab->level.map.start).y - body->at.y, body->speed.x, body->speed.y);
}

/* A ruler of heights above the floor, and the world beside it. */
static void draw_playground(const Lab *lab, Canvas *canvas, Rect rect)
{
    level_view_draw(&lab->view, &lab->world, canvas);
    const int body_row = spot_of(lab->world.hero.body.at).row;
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
    const Preset own = lab_preset(lab);
    int col = 0;
    for (int key = 0; key <= PRESET_MODERN; key++) {
        const int preset = key == PRESET_MODERN && own == PRESET_ACROBAT ? PRESET_ACROBAT : key;
        const bool chosen = preset == (int)own;
        const bool lit = lab->pinned >> preset & 1;
        const Pen tab = canvas_pen(canvas, lit ? (Ink)(INK_CURVE + preset) : INK_FAINT,
                                   chosen ? PAPER_CHOSEN : PAPER_BAR);
        const char *name = canvas->cols >= 78 || chosen ? preset_names[preset] : "";
        col = canvas_printf(canvas, (Spot){col, 0}, canvas->cols, tab, "%d%s", key + 1, name) + 1;
    }
    const Pen pen = canvas_pen(canvas, INK_TITLE, PAPER_BAR);
    col = canvas_printf(canvas, (Spot){0, 1}, canvas->cols, pen, "Tuning %c, %s", 'A' + lab->side,
                        preset_names[own]);
    if (col + 2 + text_width(preset_summaries[own]) <= canvas->cols)
        canvas_printf(canvas, (Spot){col, 1}, canvas->cols - col, pen, ": %s",
                      preset_summaries[own]);
}

static void write_play_keys(Buffer *keys, const Bindings *bindings)
{
    /* The arrows tune here, so name the other keys that run. */
    const uint32_t *lefts = bindings->keys[VERB_LEFT];
    const uint32_t *rights = bindings->keys[VERB_RIGHT];
    char left[KEY_NAME_SIZE];
    char right[KEY_NAME_SIZE];
    buffer_printf(keys, "%s/%s run  ", key_name(lefts[lefts[0] == KEYCODE_LEFT], left),
                  key_name(rights[rights[0] == KEYCODE_RIGHT], right));
    bindings_expand(keys, bindings,
                    "{jump} jump  {rope} rope  {pause} pause  . step  M slow  Tab plot");
}

static void draw_keys(const Lab *lab, Canvas *canvas)
{
    const Bindings named = hud_keys(lab->input.settings, lab->input.controls);
    const Bindings *bindings = &named;
    const PadStyle pad = lab->scene.stack->display.pad;
    const Rect bar = {0, canvas->rows - 2, canvas->cols, 2};
    Buffer keys = {0};
    if (pad)
        buffer_printf(&keys, "arrows tune  %s %s\n", pad_menu_name(pad, KEYCODE_TAB),
                      lab->playing ? "plot" : "play");
    else if (canvas->cols < 78)
        buffer_printf(&keys, "Tab %s  Enter type  G ask  F flip\n", lab->playing ? "plot" : "play");
    else
        buffer_printf(&keys, "arrows tune  Enter type a value  G ask for a jump  F flip A/B  %s\n",
                      lab->printout ? "E export" : "");
    if (pad)
        bindings_expand(&keys, bindings,
                        lab->playing ? "{jump} jump  {rope} rope  {pause} pause" : "");
    else if (canvas->cols >= 78 && lab->playing)
        write_play_keys(&keys, bindings);
    else if (canvas->cols >= 78)
        buffer_puts(&keys, "1-9 preset  , . cursor  V chart  Space pin  Tab play");
    bindings_expand(&keys, bindings, "  {help} help");
    buffer_printf(&keys, "  %s back", pad_menu_name(pad, KEYCODE_ESCAPE));
    canvas_fill(canvas, bar, ' ', canvas_pen(canvas, INK_FAINT, PAPER_BAR));
    canvas_wrap(canvas, bar, true, canvas_pen(canvas, INK_FAINT, PAPER_BAR), buffer_text(&keys));
    buffer_free(&keys);
}

/* What the plot and the playground share. */
static Rect main_area(const Lab *lab)
{
    const Rect screen = lab->scene.stack->display.screen;
    return (Rect){0, 2, screen.cols - min_int(PANEL_COLS, screen.cols / 2), screen.rows - 4};
}

/* Play has the plot above it if that fits. A roomy screen has both at all times. */
Rect lab_plot_area(const Lab *lab)
{
    Rect area = main_area(lab);
    if (lab->playing || area.rows >= ROOMY_ROWS)
        area.rows = area.rows >= BOTH_ROWS ? area.rows * 9 / 20 : 0;
    return area;
}

/* It has no rows if it is not shown. */
static Rect playground_area(const Lab *lab)
{
    const Rect main = main_area(lab);
    const int above = min_int(main.rows, lab_plot_area(lab).rows + 1);
    return (Rect){0, main.row + above, main.cols, main.rows - above};
}

static void measure(Lab *lab)
{
    const LabSide *own = &lab->sides[lab->side];
    const LabSide *other = &lab->sides[!lab->side];
    static const Ink inks[] = {INK_GOLD, INK_PLAYER};
    Subject subjects[MAX_CURVES] = {
        {lab_tuning(lab), own->preset, (char)('A' + lab->side), inks[lab->side]},
        {&other->tunings[other->preset], other->preset, (char)('B' - lab->side), inks[!lab->side]}};
    int count = tuning_equal(subjects[0].tuning, subjects[1].tuning) ? 1 : 2;
    for (Preset preset = PRESET_TRIANGLE; preset < PRESET_COUNT; preset++)
        if (lab->pinned >> preset & 1 && preset != own->preset)
            subjects[count++] = subject_of_preset(preset, &own->tunings[preset]);
    chart_make(&lab->chart, lab->chart_kind, subjects, count);
    lab->is_measured = true;
}

/* In play it goes along with the jump. */
int lab_cursor(const Lab *lab)
{
    const int tick = lab->playing                 ? lab->air_ticks
                     : lab->cursor == FOLLOW_APEX ? lab->chart.full.apex_tick
                                                  : lab->cursor;
    return clamp_int(tick, 0, lab->chart.last_tick);
}

void lab_layout(Scene *scene)
{
    Lab *lab = (Lab *)scene;
    const Rect playground = playground_area(lab);
    if (!lab->is_measured)
        measure(lab);
    chart_set_cursor(&lab->chart, lab_cursor(lab));
    if (playground.rows > 0)
        level_view_layout(
            &lab->view, &lab->world,
            (Rect){RULER_COLS, playground.row, playground.cols - RULER_COLS, playground.rows},
            scene->stack->display.look);
}

void lab_draw(const Scene *scene, Canvas *canvas)
{
    const Lab *lab = (const Lab *)scene;
    const Rect main = main_area(lab);
    const Rect playground = playground_area(lab);
    if (lab_plot_area(lab).rows > 0)
        plot_draw(&lab->chart.plot, canvas, lab_plot_area(lab));
    if (playground.rows > 0) {
        draw_playground(lab, canvas, playground);
        draw_body(lab, canvas, playground);
    }
    draw_panel(lab, canvas, (Rect){main.cols, main.row, canvas->cols - main.cols, main.rows});
    draw_presets(lab, canvas);
    draw_keys(lab, canvas);
}

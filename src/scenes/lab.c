#include "scenes/lab.h"

#include "scenes/dials.h"
#include "scenes/helm.h"
#include "scenes/menu.h"
#include "scenes/survey.h"
#include "store/campaign.h"

enum { PANEL_COLS = 27, FIGURE_ROWS = 6, SLOW_TICKS = 4, ALL_PRESETS = (1 << PRESET_COUNT) - 1 };

typedef struct {
    Scene scene;
    Tuning tunings[PRESET_COUNT];
    Preset preset;
    Dials dials;
    bool playing; /* which of the two views */

    Chart chart;
    unsigned pinned; /* the presets that stay on the plot */

    Level level;
    World world;
    Stage stage;
    Helm helm;
    bool paused, slow;
    int beat; /* of slow motion */
} Lab;

static void step(Lab *lab, App *app)
{
    lab->world.tuning = lab->tunings[lab->preset];
    lab->world.tick %= MAX_RUN_TICKS;
    world_step(&lab->world, helm_tick(&lab->helm, app, &lab->stage, &lab->world));
    stage_step(&lab->stage, &lab->world);
}

static void on_tick(Scene *scene, App *app)
{
    Lab *lab = (Lab *)scene;
    lab->beat = (lab->beat + 1) % SLOW_TICKS;
    if (!lab->slow || lab->beat == 0)
        step(lab, app);
}

static void export_values(const Lab *lab, App *app)
{
    const Path path = home_path(&app->home.data, "lab-export", ".txt");
    Buffer text = {0};
    Message why;
    rules_write_header(&text, lab->preset, &lab->tunings[lab->preset]);
    buffer_truncate(&app->output, 0);
    buffer_puts(&app->output, buffer_text(&text));
    if (home_write(&path, &text, &why))
        app_notice(app, "Saved as %s, and printed when you quit.", path.text);
    else
        app_notice(app, "These will be printed when you quit.");
    menu_tell(app, "Header lines for a map", buffer_text(&text));
    buffer_free(&text);
}

static void on_play_key(Lab *lab, App *app, const Event *event)
{
    const Verb verb = app_verb(app, event);
    if (verb == VERB_PAUSE) {
        lab->paused = !lab->paused;
    } else if (verb == VERB_RESTART) {
        lab->world = world_start(&lab->level.map, &lab->tunings[lab->preset]);
    } else if (verb == VERB_TRAIL) {
        lab->stage.trail = !lab->stage.trail;
    } else if (event->key == 'm') {
        lab->slow = !lab->slow;
    } else if (event->text == '.') {
        lab->paused = true;
        step(lab, app);
    }
}

static void on_plot_key(Lab *lab, const Event *event)
{
    if (event->key == 'v')
        lab->chart = (Chart)((lab->chart + 1) % CHART_COUNT);
    else if (event->key == ' ')
        lab->pinned ^= 1U << lab->preset;
    else if (event->key == 'a')
        lab->pinned = lab->pinned == ALL_PRESETS ? 0 : ALL_PRESETS;
}

static void on_key(Lab *lab, App *app, const Event *event)
{
    if (event->key == KEYCODE_ESCAPE) {
        lab->scene.closed = true;
    } else if (event->key == KEYCODE_TAB) {
        lab->playing = !lab->playing;
        controls_let_go(&app->controls);
    } else if (event->key == 'e' && !app_is_guest(app)) {
        export_values(lab, app);
    } else if (event->text == '0') {
        lab->tunings[lab->preset] = preset_tuning(lab->preset);
    } else if (lab->playing) {
        on_play_key(lab, app, event);
    } else {
        on_plot_key(lab, event);
    }
}

static void on_event(Scene *scene, App *app, const Event *event)
{
    Lab *lab = (Lab *)scene;
    if (!dials_event(&lab->dials, &lab->tunings[lab->preset], event) &&
        !(lab->playing && helm_event(&lab->helm, app, &lab->stage, &lab->world, event)) &&
        !helm_preset(event, &lab->preset) && event_is_press(event))
        on_key(lab, app, event);
    scene->ticking = lab->playing && !lab->paused;
}

static void write_figures(Buffer *text, const Tuning *tuning)
{
    const Figures figures = survey_figures(tuning);
    buffer_printf(text,
                  "apex       %.2f\n at tick   %d\nair time   %d%s ticks\ndistance   %.1f\ngravity "
                  "   %.4f\njump speed %.3f",
                  figures.apex, figures.apex_tick, figures.air_ticks, figures.landed ? "" : "+",
                  figures.distance, tuning_gravity(tuning), tuning_jump_speed(tuning));
}

static void write_body(Buffer *text, const Lab *lab)
{
    const Body *body = &lab->world.body;
    const Spot spot = spot_of(body->at);
    buffer_printf(
        text, "x  %9.3f  column %d\ny  %9.3f  row %d\nvx %9.3f\nvy %9.3f\nheight %5.1f  %s\n%s",
        body->at.x, spot.col, body->at.y, spot.row, body->speed.x, body->speed.y,
        spot_rest(lab->level.map.start).y - body->at.y, state_names[world_state(&lab->world)],
        lab->paused ? "paused"
        : lab->slow ? "slow motion"
                    : "");
}

static void draw_panel(Lab *lab, Canvas *canvas, Rect rect)
{
    const Tuning usual = preset_tuning(lab->preset);
    const int figure_rows = rect.rows >= 16 ? FIGURE_ROWS + 1 : 3;
    Buffer text = {0};
    if (lab->playing)
        write_body(&text, lab);
    else
        write_figures(&text, &lab->tunings[lab->preset]);
    canvas_fill(canvas, rect, ' ', pen_of(INK_TEXT, PAPER_BAR));
    canvas_wrap(canvas, (Rect){rect.col + 1, rect.row, rect.cols - 1, figure_rows}, false,
                pen_of(INK_GEM, PAPER_BAR), buffer_text(&text));
    dials_draw(&lab->dials, canvas,
               (Rect){rect.col, rect.row + figure_rows, rect.cols, rect.rows - figure_rows},
               &lab->tunings[lab->preset], &usual);
    buffer_free(&text);
}

/* A ruler of heights above the floor, and the world beside it. */
static void draw_playground(Lab *lab, const App *app, Canvas *canvas, Rect rect)
{
    enum { RULER_COLS = 5 };
    Picture picture = {&lab->world,         &lab->stage.camera, app_dressing(app).look,
                       &lab->stage.effects, lab->stage.trail,   NULL};
    picture.look.theme = lab->level.staging.theme;
    camera_follow(&lab->stage.camera, &lab->world, CAMERA_ROLLING,
                  (Rect){RULER_COLS, rect.row, rect.cols - RULER_COLS, rect.rows},
                  app->terminal.stride);
    picture_draw(canvas, &picture);
    const int body_row = spot_of(lab->world.body.at).row;
    for (int row = rect.row; row < rect.row + rect.rows; row++) {
        const int map_row = camera_to_map(&lab->stage.camera, (Spot){0, row}).row;
        const int height = (lab->level.map.start.row - map_row) * CELL_HEIGHT;
        if (height >= 0)
            canvas_printf(canvas, (Spot){0, row}, RULER_COLS,
                          pen_of(INK_FAINT, map_row == body_row ? PAPER_CHOSEN : PAPER_PAGE),
                          "%4d-", height);
    }
}

static void draw_presets(const Lab *lab, Canvas *canvas)
{
    canvas_fill(canvas, (Rect){0, 0, canvas->cols, 2}, ' ', pen_of(INK_TEXT, PAPER_BAR));
    int col = 0;
    for (int preset = 0; preset < PRESET_COUNT; preset++) {
        const bool chosen = preset == (int)lab->preset;
        const bool lit = !lab->playing && lab->pinned >> preset & 1;
        const Pen pen =
            pen_of(lit ? (Ink)(INK_CURVE + preset) : INK_FAINT, chosen ? PAPER_CHOSEN : PAPER_BAR);
        const char *name = canvas->cols >= 78 || chosen ? preset_names[preset] : "";
        col =
            canvas_printf(canvas, (Spot){col, 0}, canvas->cols, pen, "%d%s", preset + 1, name) + 1;
    }
    canvas_printf(canvas, (Spot){0, 1}, canvas->cols, pen_of(INK_TITLE, PAPER_BAR),
                  "Lab %s  %s: %s", lab->playing ? "play" : "plot", preset_names[lab->preset],
                  preset_summary(lab->preset));
}

static void draw_keys(const Lab *lab, const App *app, Canvas *canvas)
{
    const Bindings *bindings = &app->settings.bindings;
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
                  lab->playing ? "plot" : "play", app_is_guest(app) ? "" : "E export  ");
    const Rect bar = {0, canvas->rows - 2, canvas->cols, 2};
    canvas_fill(canvas, bar, ' ', pen_of(INK_FAINT, PAPER_BAR));
    canvas_wrap(canvas, bar, true, pen_of(INK_FAINT, PAPER_BAR), buffer_text(&keys));
    buffer_free(&keys);
}

static void draw(Scene *scene, App *app, Canvas *canvas)
{
    Lab *lab = (Lab *)scene;
    const int panel_cols = min_int(PANEL_COLS, canvas->cols / 2);
    const Rect main = {0, 2, canvas->cols - panel_cols, canvas->rows - 4};
    canvas->theme = lab->level.staging.theme;
    canvas_fill(canvas, main, ' ', pen_of(INK_TEXT, PAPER_PAGE));
    if (lab->playing)
        draw_playground(lab, app, canvas, main);
    else
        survey_plot(canvas, main, lab->chart, lab->tunings, lab->pinned | 1U << lab->preset,
                    lab->preset);
    draw_panel(lab, canvas, (Rect){main.cols, main.row, panel_cols, main.rows});
    draw_presets(lab, canvas);
    draw_keys(lab, app, canvas);
}

static void on_interrupt(Scene *scene, App *app)
{
    ((Lab *)scene)->paused |= scene->ticking;
    scene->ticking = false;
    (void)app;
}

static void on_close(Scene *scene, App *app)
{
    level_free(&((Lab *)scene)->level);
    (void)app;
}

void lab_open(App *app)
{
    static const SceneKind kind = {.event = on_event,
                                   .draw = draw,
                                   .tick = on_tick,
                                   .interrupt = on_interrupt,
                                   .close = on_close};
    Lab *lab = app_push(app, &kind, sizeof *lab);
    survey_tunings(lab->tunings, &app->rules);
    lab->preset = app->rules.has_preset ? app->rules.preset : PRESET_DEFAULT;
    lab->pinned = 1U << PRESET_TRIANGLE | 1U << PRESET_ARC | 1U << PRESET_CLASSIC;
    campaign_load(campaign_find("playground"), &lab->level);
    lab->world = world_start(&lab->level.map, &lab->tunings[lab->preset]);
    lab->stage = stage_of(&lab->level);
    lab->stage.trail = true;
}

#include "scenes/lab.h"

#include "core/step.h"
#include "scenes/lab_display.h"
#include "scenes/menu.h"
#include "store/campaign.h"

enum { SLOW_TICKS = 4, ALL_PRESETS = (1 << PRESET_COUNT) - 1 };

static void step(Lab *lab, App *app)
{
    lab->world.tuning = lab->tunings[lab->preset];
    lab->world.tick %= MAX_RUN_TICKS;
    world_step(&lab->world,
               helm_tick(&lab->helm, &app->controls, &lab->stage, &lab->world, app->now_ms));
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
    const Path path = home_path(app->home.data, "lab-export.txt");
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
                                   .draw = lab_draw,
                                   .tick = on_tick,
                                   .interrupt = on_interrupt,
                                   .close = on_close};
    Lab *lab = app_push(app, &kind, sizeof *lab);
    survey_tunings(lab->tunings, &app->rules);
    lab->preset = app->rules.has_preset ? app->rules.preset : PRESET_DEFAULT;
    lab->pinned = 1U << PRESET_TRIANGLE | 1U << PRESET_ARC | 1U << PRESET_CLASSIC;
    campaign_load(campaign_find("playground"), &lab->level);
    lab->world = world_start(&lab->level.map, &lab->tunings[lab->preset]);
    lab->level.camera = CAMERA_ROLLING;
    lab->stage = stage_of(&lab->level);
    lab->stage.trail = true;
}

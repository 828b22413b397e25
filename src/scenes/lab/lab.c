#include "scenes/lab/lab.h"

#include "core/step.h"
#include "scenes/lab/lab_draw.h"
#include "ui/menu.h"

enum { SLOW_TICKS = 4, ALL_PRESETS = (1 << PRESET_COUNT) - 1 };

static void step(Lab *lab, int64_t now_ms)
{
    lab->world.tuning = lab->tunings[lab->preset];
    lab->world.tick %= MAX_RUN_TICKS;
    world_step(&lab->world, player_input_tick(&lab->input, &lab->world, now_ms));
    level_view_step(&lab->view, &lab->world);
}

static void on_tick(Scene *scene, int64_t now_ms)
{
    Lab *lab = (Lab *)scene;
    lab->slow_ticks = (lab->slow_ticks + 1) % SLOW_TICKS;
    if (!lab->slow || lab->slow_ticks == 0)
        step(lab, now_ms);
}

static void export_values(const Lab *lab)
{
    const Path path = home_path(&lab->home->data, "lab-export.txt");
    Buffer text = {0};
    Message why;
    rules_write_header(&text, lab->preset, &lab->tunings[lab->preset]);
    buffer_truncate(lab->printout, 0);
    buffer_puts(lab->printout, buffer_text(&text));
    if (home_write(&path, &text, &why))
        scenes_notify(lab->scene.stack, "Saved as %s, and printed when you quit.", path.text);
    else
        scenes_notify(lab->scene.stack, "These will be printed when you quit.");
    menu_tell(lab->scene.stack, "Header lines for a map", buffer_text(&text));
    buffer_free(&text);
}

static void on_play_key(Lab *lab, const Event *event)
{
    const Verb verb = event->verb;
    if (verb == VERB_PAUSE) {
        lab->paused = !lab->paused;
    } else if (verb == VERB_RESTART) {
        lab->world = world_start(&lab->level.map, &lab->tunings[lab->preset]);
    } else if (verb == VERB_TRAIL) {
        lab->view.trail = !lab->view.trail;
    } else if (event->key == 'm') {
        lab->slow = !lab->slow;
    } else if (event->text == '.') {
        lab->paused = true;
        step(lab, event->time_ms);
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

static void on_key(Lab *lab, const Event *event)
{
    if (event->key == KEYCODE_ESCAPE) {
        lab->scene.closed = true;
    } else if (event->key == KEYCODE_TAB) {
        lab->playing = !lab->playing;
        player_input_let_go(&lab->input);
    } else if (event->key == 'e' && lab->printout) {
        export_values(lab);
    } else if (event->text == '0') {
        lab->tunings[lab->preset] = preset_tuning(lab->preset);
    } else if (lab->playing) {
        on_play_key(lab, event);
    } else {
        on_plot_key(lab, event);
    }
}

static void on_event(Scene *scene, const Event *event)
{
    Lab *lab = (Lab *)scene;
    if (!tunable_panel_event(&lab->panel, &lab->tunings[lab->preset], event) &&
        !(lab->playing && event->key != KEYCODE_TAB &&
          player_input_event(&lab->input, &lab->world, event)) &&
        !player_input_preset(event, &lab->preset) && event_is_press(event))
        on_key(lab, event);
    scene->ticking = lab->playing && !lab->paused;
}

static void on_interrupt(Scene *scene, Interruption cause)
{
    (void)cause;
    ((Lab *)scene)->paused |= scene->ticking;
    scene->ticking = false;
    player_input_let_go(&((Lab *)scene)->input);
}

static void on_uncover(Scene *scene)
{
    player_input_let_go(&((Lab *)scene)->input);
}

static void on_close(Scene *scene)
{
    level_free(&((Lab *)scene)->level);
}

void lab_open(SceneStack *stack, const PlaySetup *setup, Buffer *printout)
{
    static const SceneKind kind = {.event = on_event,
                                   .tick = on_tick,
                                   .layout = lab_layout,
                                   .draw = lab_draw,
                                   .uncover = on_uncover,
                                   .interrupt = on_interrupt,
                                   .close = on_close};
    Lab *lab = scene_push(stack, &kind, sizeof *lab);
    charts_tunings(lab->tunings, setup->rules);
    lab->preset = setup->rules->has_preset ? setup->rules->preset : PRESET_DEFAULT;
    lab->pinned = 1U << PRESET_TRIANGLE | 1U << PRESET_ARC | 1U << PRESET_CLASSIC;
    lab->home = &setup->profile->home;
    lab->printout = printout;

    PackLevel playground;
    pack_load(setup->campaign, pack_find(setup->campaign, "playground"), &playground, &(Faults){0});
    lab->level = playground.level;
    lab->world = world_start(&lab->level.map, &lab->tunings[lab->preset]);
    lab->level.camera = CAMERA_ROLLING;
    lab->view = (LevelView){.level = &lab->level, .trail = true};
    lab->input = (PlayerInput){
        .controls = setup->controls, .settings = &setup->profile->settings, .view = &lab->view};
}

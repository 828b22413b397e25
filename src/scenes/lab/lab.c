#include "scenes/lab/lab.h"

#include "core/step.h"
#include "format/units.h"
#include "lab/fit_request.h"
#include "scenes/hud.h"
#include "scenes/lab/pages.h"
#include "ui/prompt.h"

enum { SLOW_TICKS = 4, CURSOR_LEAP = 10, ALL_PRESETS = (1 << PRESET_COUNT) - 1 };

/* For whatever is about to change it. */
static Tuning *tuning_to_change(Lab *lab)
{
    lab->is_measured = false;
    return &lab->sides[lab->side].tunings[lab_preset(lab)];
}

static void step(Lab *lab, int64_t now_ms)
{
    lab->world.tuning = *lab_tuning(lab);
    lab->world.tick %= MAX_RUN_TICKS;
    world_step(&lab->world, player_input_tick(&lab->input, &lab->world, now_ms));
    if (lab->world.events & DID_JUMP)
        lab->air_ticks = 1;
    else
        lab->air_ticks =
            lab->air_ticks && world_state(&lab->world) == STATE_AIR ? lab->air_ticks + 1 : 0;
    level_view_step(&lab->view, &lab->world);
}

static void on_tick(Scene *scene, int64_t now_ms)
{
    Lab *lab = (Lab *)scene;
    lab->slow_ticks = (lab->slow_ticks + 1) % SLOW_TICKS;
    if (!lab->slow || lab->slow_ticks == 0)
        step(lab, now_ms);
}

static bool take_value(void *context, const char *text, Message *why)
{
    Lab *lab = context;
    const Tunable *tunable = tunable_panel_chosen(&lab->panel, lab_tuning(lab));
    float value = 0;
    if (!rules_parse_value(tunable, span_trim(span_of(text)), &value, why))
        return false;
    tuning_set(tuning_to_change(lab), tunable, value);
    return true;
}

static void ask_for_value(Lab *lab)
{
    const Tunable *tunable = tunable_panel_chosen(&lab->panel, lab_tuning(lab));
    const char *advice = units_advice(tunable->quantity);
    char value[VALUE_SIZE];
    Buffer words = {0};
    buffer_printf(&words, "This is %s. It is %s now. Type a new value%s%s", tunable->meaning,
                  rules_value_text(tunable, tuning_get(lab_tuning(lab), tunable), value),
                  advice[0] ? " " : "", advice);
    for (const NamedValue *named = tunable->names; named && named->name; named++)
        buffer_printf(&words, "%s%s",
                      named == tunable->names ? ": "
                      : named[1].name         ? ", "
                                              : " or ",
                      named->name);
    buffer_puts(&words, ".");
    prompt_open(lab->scene.stack,
                (Question){tunable->name, buffer_text(&words), take_value, lab, false},
                span_of(""));
    buffer_free(&words);
}

static bool take_wish(void *context, const char *text, Message *why)
{
    Lab *lab = context;
    FitRequest request;
    if (!fit_request_parse(span_of(text), &request, why))
        return false;
    fit_request_grant(request, lab_preset(lab), tuning_to_change(lab), why);
    if (why->text[0])
        scenes_notify(lab->scene.stack, "%s", why->text);
    return true;
}

static void ask_for_wish(Lab *lab)
{
    prompt_open(lab->scene.stack,
                (Question){"Ask for a jump",
                           "Type any of these three figures, and the lab finds the "
                           "tunables:\n" FIT_REQUEST_EXAMPLE,
                           take_wish, lab, false},
                span_of(""));
}

static void copy_side(Lab *lab)
{
    lab->sides[!lab->side] = lab->sides[lab->side];
    scenes_notify(lab->scene.stack, "Tuning %c is now a copy of %c. F flips between them.",
                  'B' - lab->side, 'A' + lab->side);
}

static void on_play_key(Lab *lab, const Event *event)
{
    const Verb verb = event->verb;
    if (verb == VERB_PAUSE) {
        lab->paused = !lab->paused;
    } else if (verb == VERB_RESTART) {
        lab->world = world_start(&lab->level.map, lab_tuning(lab));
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
    const uint32_t text = event->text;
    const int move = (text == '.') - (text == ',') + CURSOR_LEAP * ((text == '>') - (text == '<'));
    if (move)
        lab->cursor = max_int(0, lab_cursor(lab) + move);
    else if (event->key == ' ')
        lab->pinned ^= 1U << lab_preset(lab);
    else if (event->key == 'a')
        lab->pinned = lab->pinned == ALL_PRESETS ? 0 : ALL_PRESETS;
}

static void on_key(Lab *lab, const Event *event)
{
    if (event->key == KEYCODE_ESCAPE)
        lab->scene.closed = true;
    else if (event->verb == VERB_HELP)
        lab_help_open(lab->scene.stack, &lab->input.settings->bindings, lab->printout != NULL);
    else if (event->key == KEYCODE_TAB)
        lab->playing = !lab->playing;
    else if (event->key == KEYCODE_ENTER || event->text == '=')
        ask_for_value(lab);
    else if (event->key == 'g')
        ask_for_wish(lab);
    else if (event->key == 'e' && lab->printout)
        export_page_open(lab);
    else if (event->key == 'f')
        lab->side = !lab->side;
    else if (event->key == 'c')
        copy_side(lab);
    else if (event->key == 'v')
        lab->chart_kind = (ChartKind)((lab->chart_kind + 1) % CHART_COUNT);
    else if (event->text == '0')
        *tuning_to_change(lab) = preset_tuning(lab_preset(lab));
    else
        (lab->playing ? on_play_key : on_plot_key)(lab, event);
    if (event->key == KEYCODE_TAB)
        player_input_let_go(&lab->input);
}

/* True if it was for the plot or the tunables, or moved the player. */
static bool on_pointing(Lab *lab, const Event *event)
{
    const bool is_on_plot = event->type == EVENT_MOUSE && rect_holds(lab_plot_area(lab), event->at);
    Tuning changed = *lab_tuning(lab);
    if (is_on_plot && event_is_click(event) && lab->is_measured) {
        lab->cursor = chart_tick_at(&lab->chart, lab_plot_area(lab), event->at.col);
        return true;
    }
    if (tunable_panel_event(&lab->panel, &changed, event)) {
        *tuning_to_change(lab) = changed;
        return true;
    }
    return lab->playing && event->key != KEYCODE_TAB &&
           player_input_event(&lab->input, &lab->world, event);
}

static void on_event(Scene *scene, const Event *event)
{
    Lab *lab = (Lab *)scene;
    if (!on_pointing(lab, event) && event_is_press(event)) {
        lab->is_measured = false;
        if (!player_input_preset(event, &lab->sides[lab->side].preset))
            on_key(lab, event);
    }
    scene->ticking = lab->playing && !lab->paused;
}

/* The music would only be in the way of listening to a jump. */
static Soundscape on_listen(Scene *scene)
{
    Lab *lab = (Lab *)scene;
    return (Soundscape){hud_listen(scene, &lab->view, &lab->world).cue, "", false};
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

/* Nobody's work is lost by leaving: a changed tuning is printed, as is one that was exported. */
static void on_close(Scene *scene)
{
    Lab *lab = (Lab *)scene;
    const Tuning usual = preset_tuning(lab_preset(lab));
    if (lab->printout && (lab->has_exported || !tuning_equal(lab_tuning(lab), &usual))) {
        buffer_truncate(lab->printout, 0);
        jump_export(lab->printout, lab->export_form, lab_preset(lab), lab_tuning(lab));
    }
    chart_free(&lab->chart);
    level_free(&lab->level);
}

void lab_open(SceneStack *stack, const PlaySetup *setup, Buffer *printout, const Tuning *tuning)
{
    static const SceneKind kind = {.event = on_event,
                                   .tick = on_tick,
                                   .layout = lab_layout,
                                   .draw = lab_draw,
                                   .listen = on_listen,
                                   .uncover = on_uncover,
                                   .interrupt = on_interrupt,
                                   .close = on_close};
    Lab *lab = scene_push(stack, &kind, sizeof *lab);
    lab->sides[0].preset = setup->rules->has_preset ? setup->rules->preset : PRESET_DEFAULT;
    charts_tunings(lab->sides[0].tunings, setup->rules);
    lab->sides[1] = lab->sides[0];
    if (tuning)
        *tuning_to_change(lab) = *tuning;
    lab->scene.own_sound_key = true;
    lab->cursor = FOLLOW_APEX;
    lab->home = &setup->profile->home;
    lab->printout = printout;

    PackLevel playground;
    pack_load(setup->catalogue->campaign, pack_find(setup->catalogue->campaign, "playground"),
              &playground, &(Faults){0});
    lab->level = playground.level;
    lab->world = world_start(&lab->level.map, lab_tuning(lab));
    lab->level.camera = CAMERA_ROLLING;
    lab->view = (LevelView){.level = &lab->level, .trail = true};
    lab->input = (PlayerInput){.controls = setup->controls,
                               .settings = &setup->profile->settings,
                               .camera = &lab->view.shown};
}

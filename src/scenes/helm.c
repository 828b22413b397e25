#include "scenes/helm.h"

static bool is_above(const Stage *stage, const World *world, Spot pointer)
{
    return pointer.row < camera_to_screen(&stage->shown, spot_of(world->body.at)).row;
}

static bool on_mouse(Helm *helm, App *app, const Stage *stage, const World *world,
                     const Event *event)
{
    const MouseUse use = (MouseUse)app->settings.values[SETTING_MOUSE];
    const bool press = event->stroke == STROKE_PRESS;
    if (use == MOUSE_OFF || event->button >= BUTTON_WHEEL_UP)
        return false;

    /* The right button does what the left does not. */
    if (use == MOUSE_STEER && event->button == BUTTON_LEFT) {
        helm->steering = event->stroke != STROKE_RELEASE;
        helm->jumping |= press && is_above(stage, world, event->at);
        helm->pointer = event->at;
    } else if (press && event->button == (use == MOUSE_ROPE ? BUTTON_LEFT : BUTTON_RIGHT)) {
        controls_throw_at(&app->controls, stage_point(stage, event->at));
    } else if (press && event->button == BUTTON_RIGHT) {
        helm->jumping = true;
    }
    return true;
}

bool helm_event(Helm *helm, App *app, const Stage *stage, const World *world, const Event *event)
{
    if (event->type == EVENT_MOUSE)
        return on_mouse(helm, app, stage, world, event);
    /* Every release goes to the controls, since Shift may have changed its text. */
    const Verb verb = app_verb(app, event);
    if (event->type != EVENT_KEY || (verb > VERB_REWIND && event->stroke != STROKE_RELEASE))
        return false;
    controls_key(&app->controls, world, verb, event);
    return true;
}

Actions helm_tick(Helm *helm, Controls *controls, const Stage *stage, const World *world,
                  int64_t now_ms)
{
    Actions actions = controls_tick(controls, world, now_ms);
    if (helm->steering && !actions_x(actions))
        actions.held |= hold_x(helm->pointer.col -
                               camera_to_screen(&stage->shown, spot_of(world->body.at)).col);

    /* A click's jump is held until it can no longer be cut short. */
    if (helm->jumping && holds(world->last, HOLD_JUMP) && !world->body.jump.can_cut)
        helm->jumping = false;
    actions.held |= helm->jumping ? HOLD_JUMP : 0U;
    return actions;
}

bool helm_preset(const Event *event, Preset *preset)
{
    if (!event_is_press(event) || event->text < '1' || event->text > '9')
        return false;
    *preset = (Preset)(event->text - '1');
    return true;
}

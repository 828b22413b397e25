#include "scenes/player_input.h"

static bool on_mouse(PlayerInput *input, const World *world, const Event *event)
{
    const MouseUse use = (MouseUse)input->settings->values[SETTING_MOUSE];
    const bool press = event->stroke == STROKE_PRESS;
    if (use == MOUSE_OFF || event->button >= BUTTON_WHEEL_UP)
        return false;

    /* The right button does what the left does not. */
    if (use == MOUSE_STEER && event->button == BUTTON_LEFT) {
        input->steering = event->stroke != STROKE_RELEASE;
        input->jumping |= press && event->at.row < level_view_player_cell(input->view, world).row;
        input->pointer = event->at;
    } else if (press && event->button == (use == MOUSE_ROPE ? BUTTON_LEFT : BUTTON_RIGHT)) {
        controls_throw_at(input->controls, level_view_point_under(input->view, event->at));
    } else if (press && event->button == BUTTON_RIGHT) {
        input->jumping = true;
    } else {
        return false;
    }
    return true;
}

bool player_input_event(PlayerInput *input, const World *world, const Event *event)
{
    if (event->type == EVENT_MOUSE)
        return on_mouse(input, world, event);
    if (event_verb(event) > VERB_REWIND)
        return false;
    controls_key(input->controls, world, event);
    return true;
}

Actions player_input_tick(PlayerInput *input, const World *world, int64_t now_ms)
{
    Actions actions = controls_tick(input->controls, world, now_ms);
    if (input->steering && !actions_x(actions))
        actions.held |= hold_x(input->pointer.col - level_view_player_cell(input->view, world).col);

    /* A click's jump is held until it can no longer be cut short. */
    if (input->jumping && holds(world->last, HOLD_JUMP) && !world->body.jump.can_cut)
        input->jumping = false;
    actions.held |= input->jumping ? HOLD_JUMP : 0U;
    return actions;
}

void player_input_resume(PlayerInput *input)
{
    controls_forget_guess(input->controls);
    input->steering = input->jumping = false;
}

void player_input_let_go(PlayerInput *input)
{
    controls_let_go(input->controls);
    input->steering = input->jumping = false;
}

bool player_input_preset(const Event *event, Preset *preset)
{
    if (!event_is_press(event) || event->text < '1' || event->text > '9')
        return false;
    *preset = event->text == '9' && *preset == PRESET_MODERN ? PRESET_ACROBAT
                                                             : (Preset)(event->text - '1');
    return true;
}

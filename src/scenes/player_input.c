#include "scenes/player_input.h"

#include "core/step.h"
#include "input/ledge_guard.h"
#include "input/stick_aim.h"
#include "view/world/hero.h"

/* A shorter click leaves the rope to be let go by a jump. */
enum { LONGEST_CLICK_MS = 220 };

static bool on_mouse(PlayerInput *input, const World *world, const Event *event)
{
    const MouseUse use = (MouseUse)input->settings->values[SETTING_MOUSE];
    const bool press = event->stroke == STROKE_PRESS;
    const bool is_for_rope = event->button == (use == MOUSE_ROPE ? BUTTON_LEFT : BUTTON_RIGHT);
    if (use == MOUSE_OFF || event->button >= BUTTON_WHEEL_UP)
        return false;

    /* The right button does what the left does not. */
    if (use == MOUSE_STEER && event->button == BUTTON_LEFT) {
        input->steering = event->stroke != STROKE_RELEASE;
        input->jumping |= press && event->at.row < hero_head_cell(input->camera, world).row;
        input->pointer = event->at;
    } else if (press && is_for_rope) {
        const Vec point = camera_point_under(input->camera, event->at);
        controls_throw_at(input->controls, (Vec){roundf(point.x), roundf(point.y)});
        input->grip = GRIP_MOUSE;
        input->gripped_ms = event->time_ms;
    } else if (is_for_rope && event->stroke == STROKE_RELEASE && input->grip == GRIP_MOUSE) {
        input->grip =
            event->time_ms - input->gripped_ms > LONGEST_CLICK_MS ? GRIP_LET_GO : GRIP_NONE;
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
    if (event->verb == VERB_ROPE && event->pad_key)
        input->grip = GRIP_PAD;
    controls_key(input->controls, world, event);
    return true;
}

/* Only a new jump lets go of the rope, so that is what the end of a grip becomes. */
static void follow_grip(PlayerInput *input, const World *world, Actions *actions)
{
    if (input->grip == GRIP_PAD && !controls_pad_holds(input->controls, VERB_ROPE))
        input->grip = GRIP_LET_GO;
    input->is_jump_spent |=
        input->grip && world->hero.rope.held && holds(world->hero.last, HOLD_JUMP);
    input->is_jump_spent &= holds(*actions, HOLD_JUMP);
    actions->held &= input->is_jump_spent ? ~(unsigned)HOLD_JUMP : ~0U;

    const bool is_throwing = holds(*actions, HOLD_ROPE) || world->hero.hook.flying ||
                             world->hero.hook.aim_waits ||
                             (!world->hero.rope.held && world->hero.hook.buffered_ticks > 0);
    if (input->grip != GRIP_LET_GO || is_throwing ||
        (world->hero.rope.held && holds(world->hero.last, HOLD_JUMP)))
        return;
    input->grip = GRIP_NONE;
    input->jumping |= world->hero.rope.held;
}

Actions player_input_tick(PlayerInput *input, const World *world, int64_t now_ms)
{
    Actions actions = controls_tick(input->controls, world, now_ms);
    if (input->steering && !actions_x(actions))
        actions.held |= hold_x(input->pointer.col - hero_head_cell(input->camera, world).col);

    if (holds(actions, HOLD_ROPE) && !holds(actions, HOLD_AIM) &&
        vec_length(input->controls->pad_aim) > 0)
        actions =
            (Actions){actions.held | HOLD_AIM, stick_aim_point(world, input->controls->pad_aim)};

    /* A click's jump is held until it can no longer be cut short. */
    if (input->jumping && holds(world->hero.last, HOLD_JUMP) && !world->hero.body.jump.can_cut)
        input->jumping = false;
    follow_grip(input, world, &actions);
    actions.held |= input->jumping ? HOLD_JUMP : 0U;
    input->is_away &= !actions.held;
    actions.held |= input->taps | (input->is_away ? HOLD_ALONE : 0U);
    input->taps = 0;
    return actions;
}

/* They walk only as far as is safe, and never while they hold the hero. */
Actions player_input_for_left_alone(const World *world)
{
    const Climber *hero = &world->hero;
    if (!world_is_pair(world))
        return (Actions){0};
    const float gap = hero->body.at.x - world->partner.body.at.x;
    const bool comes = hero->signal == SIGNAL_HERE && hero->signal_ticks > 0 &&
                       hero->body.grounded && world->partner.body.grounded &&
                       fabsf(gap) > 2 * CELL_WIDTH &&
                       ledge_guard_stop((World[]){world_of_partner(world)}, sign_of(gap)).safe;
    return (Actions){.held = comes ? hold_x(sign_of(gap)) : HOLD_ALONE};
}

bool player_input_is_due(PlayerInput *input)
{
    if (input->partner == PARTNER_AFAR)
        return true;
    input->credit += input->settings->values[SETTING_SPEED];
    const bool is_due = input->credit >= 100;
    input->credit %= 100;
    return is_due;
}

bool player_input_should_wait(const PlayerInput *input, const World *world)
{
    enum { FORESEEN_TICKS = 30 * TICKS_PER_SECOND };
    if (!(world->events & DID_RESPAWN) || world->hero.last.held ||
        !controls_are_idle(input->controls) || input->partner != PARTNER_NOBODY)
        return false;
    World future = *world;
    for (int i = 0; i < FORESEEN_TICKS && world_is_live(&future); i++)
        world_step(&future, (Actions){0});
    return future.dead_ticks > 0;
}

bool player_input_signal(PlayerInput *input, const World *world, const Event *event)
{
    if (!world_is_pair(world) || !event_is_press(event) || event->is_held || event->text < '1' ||
        event->text >= '1' + SIGNAL_COUNT)
        return false;
    input->taps |= (unsigned)HOLD_GO << (event->text - '1');
    return true;
}

void player_input_resume(PlayerInput *input)
{
    controls_forget_guess(input->controls);
    input->grip = input->grip == GRIP_PAD && controls_pad_holds(input->controls, VERB_ROPE)
                      ? GRIP_PAD
                      : GRIP_NONE;
    input->steering = input->jumping = false;
}

void player_input_let_go(PlayerInput *input)
{
    controls_let_go(input->controls);
    input->grip = GRIP_NONE;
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

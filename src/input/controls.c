#include "input/controls.h"

#include <string.h>

#include "input/keymap.h"
#include "input/ledge_guard.h"

Controls controls_start(Scheme scheme, int delay_ms)
{
    return (Controls){.scheme = scheme, .timing = key_repeat_start(delay_ms)};
}

void controls_let_go(Controls *controls)
{
    controls->keys = (HeldKeys){0};
}

void controls_forget_guess(Controls *controls)
{
    controls->keys.guess = (Guess){0};
}

bool controls_are_idle(const Controls *controls)
{
    return controls->keys.down_count == 0 && controls->keys.guess.gait == GAIT_STILL;
}

static void true_key(HeldKeys *keys, Verb verb, const Event *event)
{
    int at = 0;
    while (at < keys->down_count && keys->down[at].key != event->key)
        at++;
    if (event->stroke == STROKE_RELEASE && at < keys->down_count) {
        keys->down_count--;
        memmove(&keys->down[at], &keys->down[at + 1],
                (size_t)(keys->down_count - at) * sizeof keys->down[0]);
    } else if (event->stroke != STROKE_RELEASE && at == keys->down_count && at < MAX_KEYS_DOWN) {
        /* A repeat counts too: kitty calls the first press after a change of focus one. */
        keys->down[at].key = event->key;
        keys->down[at].verb = verb;
        keys->down_count++;
        if (verb == VERB_ROPE)
            keys->throw = (Actions){.held = HOLD_ROPE};
        else if (verb < VERB_ROPE)
            keys->tapped |= 1U << verb;
    }
}

void controls_observe(Controls *controls, const Bindings *bindings, Event *event, int64_t now_ms)
{
    const bool was_guessed = controls_are_guessed(controls);
    event->time_ms = now_ms;
    event->verb = bindings_find(bindings, event);
    releases_observe(&controls->releases, event);
    if (event->type == EVENT_FOCUS_OUT || controls_are_guessed(controls) != was_guessed)
        controls_let_go(controls);
    if (event->type == EVENT_KEY && event->stroke == STROKE_RELEASE)
        true_key(&controls->keys, event->verb, event);
    if (!event_is_press(event))
        return;

    if (event->key < KEYCODE_SHIFT)
        key_repeat_hear(&controls->timing, event->key, now_ms);
    event->is_held = controls_are_guessed(controls) ? controls->timing.kind == PRESS_REPEAT
                                                    : event->stroke == STROKE_REPEAT;
    if (event->text >= 'a')
        controls->non_latin = event->verb == VERB_NONE && layout_is_non_latin(event->key);
}

void controls_key(Controls *controls, const World *world, const Event *event)
{
    const Verb verb = event->verb;
    HeldKeys *keys = &controls->keys;
    const KeyRepeat *timing = &controls->timing;
    if (!controls_are_guessed(controls)) {
        true_key(keys, verb, event);
        return;
    }
    const bool repeat = timing->kind == PRESS_REPEAT;
    if (event->key >= KEYCODE_SHIFT || event->stroke == STROKE_RELEASE)
        return;
    if (verb == VERB_REWIND)
        controls_let_go(controls);
    keys->rewind_until_ms = verb != VERB_REWIND
                                ? 0
                                : timing->last_ms + (repeat ? key_repeat_next_wait_ms(timing)
                                                            : key_repeat_first_wait_ms(timing));
    if (verb == VERB_ROPE && !repeat)
        keys->throw = (Actions){.held = HOLD_ROPE};
    guess_key(&keys->guess, controls->scheme, timing, world, verb,
              event->modifiers & MOD_SHIFT && !event->text);
}

void controls_throw_at(Controls *controls, Vec point)
{
    controls->keys.throw = (Actions){
        HOLD_ROPE | HOLD_AIM,
        {clamp_float(point.x, -MAX_AIM, MAX_AIM), clamp_float(point.y, -MAX_AIM, MAX_AIM)}};
}

static unsigned true_tick(Controls *controls, const World *world)
{
    const unsigned across = HOLD_LEFT | HOLD_RIGHT;
    HeldKeys *keys = &controls->keys;
    unsigned held = 0;
    for (int i = 0; i < keys->down_count; i++) {
        const unsigned hold = keys->down[i].verb < VERB_ROPE ? 1U << keys->down[i].verb : 0;
        held = (hold & across ? held & ~across : held) | hold; /* the later direction wins */
    }
    held |= keys->tapped & (held & across ? ~across : ~0U);

    /* A release and a press within one tick must still show as a new press. */
    const unsigned again = keys->tapped & world->last.held & HOLD_JUMP;
    keys->tapped = again;
    held &= ~again;

    /* Until a release has once been seen, a press in doubt may be a mere tap, and must not kill. */
    const Releases *releases = &controls->releases;
    if (releases->doubted_key && !releases->proven && world_state(world) == STATE_GROUND &&
        !(held & HOLD_JUMP) && held & across &&
        !ledge_guard_stop(world, held & HOLD_RIGHT ? 1 : -1).safe)
        held &= ~across;
    return held;
}

Actions controls_tick(Controls *controls, const World *world, int64_t now_ms)
{
    HeldKeys *keys = &controls->keys;
    Actions actions = {0};
    const bool was_guessed = controls_are_guessed(controls);
    releases_expire(&controls->releases, now_ms);
    if (controls_are_guessed(controls) != was_guessed)
        controls_let_go(controls);
    if (!holds(world->last, HOLD_ROPE)) {
        actions = keys->throw;
        keys->throw = (Actions){0};
    }
    actions.held |= controls_are_guessed(controls)
                        ? guess_tick(&keys->guess, controls->scheme, world, now_ms)
                        : true_tick(controls, world);
    return actions;
}

bool controls_rewinding(const Controls *controls, int64_t now_ms)
{
    const HeldKeys *keys = &controls->keys;
    for (int i = 0; i < keys->down_count; i++)
        if (keys->down[i].verb == VERB_REWIND)
            return true;
    return now_ms < keys->rewind_until_ms;
}

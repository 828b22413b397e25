#include "input/controls.h"

#include <string.h>

#include "core/ladder.h"
#include "core/pair/stance.h"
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
    controls->keys.ladder = (LadderCatch){0};
}

bool controls_are_idle(const Controls *controls)
{
    return controls->keys.down_count == 0 && controls->keys.guess.gait == GAIT_STILL &&
           !controls->keys.has_late_guess;
}

static int place_of(const HeldKeys *keys, uint32_t key)
{
    int at = 0;
    while (at < keys->down_count && keys->down[at].key != key)
        at++;
    return at;
}

bool controls_pad_holds(const Controls *controls, Verb verb)
{
    for (int i = 0; i < controls->keys.down_count; i++)
        if (controls->keys.down[i].verb == verb && controls->keys.down[i].key >= KEYCODE_PAD)
            return true;
    return false;
}

static uint32_t code_of(const Event *event)
{
    return event->pad_key ? event->pad_key : event->key;
}

bool controls_are_guessed_for(const Controls *controls, const Event *event)
{
    return !event->pad_key && (controls_are_guessed(controls) ||
                               !releases_are_true(&controls->releases, key_class(event->key)));
}

static bool is_shifted(const Event *event)
{
    return event->modifiers & MOD_SHIFT && !event->text;
}

static void true_key(HeldKeys *keys, Verb verb, const Event *event, bool is_new)
{
    const int at = place_of(keys, code_of(event));
    if (event->stroke == STROKE_RELEASE && at < keys->down_count) {
        keys->down_count--;
        memmove(&keys->down[at], &keys->down[at + 1],
                (size_t)(keys->down_count - at) * sizeof keys->down[0]);
    } else if (event->stroke != STROKE_RELEASE && at == keys->down_count && at < MAX_KEYS_DOWN) {
        keys->down[at].key = code_of(event);
        keys->down[at].verb = verb;
        keys->down_count++;
        if (is_new && verb == VERB_ROPE)
            keys->throw = (Actions){.held = HOLD_ROPE};
        else if (is_new && verb < VERB_ROPE)
            keys->tapped |= 1U << verb;
    }
}

/* The press was taken as true, and is taken again as a guess. A throw is the same either way. */
static void guess_again(HeldKeys *keys, const Event *release)
{
    keys->tapped &= ~(1U << release->verb);
    keys->has_late_guess = release->key < KEYCODE_SHIFT;
    keys->late_verb = release->verb;
    keys->late_shifted = is_shifted(release);
}

void controls_observe(Controls *controls, const Bindings *bindings, Event *event, int64_t now_ms)
{
    HeldKeys *keys = &controls->keys;
    const bool was_guessed = controls_are_guessed(controls);
    const bool was_down = place_of(keys, event->key) < keys->down_count;
    const bool claims_press = event->stroke == STROKE_PRESS;
    event->time_ms = now_ms;
    event->verb = bindings_find(bindings, event);
    if (event->pad_key) { /* whose releases are always true */
        event->is_held = event->stroke == STROKE_REPEAT;
        if (event->stroke == STROKE_RELEASE && !event->is_second_pad)
            true_key(keys, event->verb, event, false);
        return;
    }
    if (event->type <= EVENT_MOUSE && event->stroke == STROKE_PRESS)
        controls->pad_style = PAD_NONE;
    releases_observe(&controls->releases, event);
    if (event_verb(event) <= VERB_RIGHT)
        controls->steering = key_class(event->key);
    if (event->type == EVENT_FOCUS_OUT || controls_are_guessed(controls) != was_guessed)
        controls_let_go(controls);
    if (event->type != EVENT_KEY)
        return;
    if (event->stroke == STROKE_RELEASE) {
        true_key(keys, event->verb, event, false);
        if (was_down && controls_are_guessed_for(controls, event))
            guess_again(keys, event);
        return;
    }
    /* This undoes the release that came with it. */
    if (claims_press && event->stroke == STROKE_REPEAT && event->verb <= VERB_REWIND)
        true_key(keys, event->verb, event, false);
    if (event->verb == VERB_QUIT && event->stroke == STROKE_REPEAT)
        event->verb = VERB_NONE;

    if (event->key < KEYCODE_SHIFT)
        key_repeat_hear(&controls->timing, event->key, now_ms);
    event->is_held = controls_are_guessed_for(controls, event)
                         ? controls->timing.kind == PRESS_REPEAT
                         : event->stroke == STROKE_REPEAT;
    if (event->text >= 'a')
        controls->non_latin = event->verb == VERB_NONE && keymap_is_non_latin(event->key);
}

/* Returns whether the key is for a ladder that has yet to be walked to. */
static bool catch_ladder(HeldKeys *keys, const World *world, Verb verb, bool guessed)
{
    const int climb = (verb == VERB_DOWN) - (verb == VERB_UP);
    const bool only_stops = guessed && verb == VERB_DOWN && keys->guess.gait != GAIT_STILL;
    if (climb != keys->ladder.climb)
        keys->ladder = climb && !only_stops ? ladder_catch_start(world, climb) : (LadderCatch){0};
    keys->guesses_climb = guessed;
    return keys->ladder.climb != 0;
}

static void guessed_key(Controls *controls, const World *world, Verb verb, bool shifted)
{
    HeldKeys *keys = &controls->keys;
    const KeyRepeat *timing = &controls->timing;
    const bool repeat = timing->kind == PRESS_REPEAT;
    if (verb == VERB_REWIND)
        controls_let_go(controls);
    keys->rewind_until_ms = verb != VERB_REWIND
                                ? 0
                                : timing->last_ms + (repeat ? key_repeat_next_wait_ms(timing)
                                                            : key_repeat_first_wait_ms(timing));
    controls->has_stepped |= verb <= VERB_RIGHT;
    controls->has_run |= verb <= VERB_RIGHT && repeat;
    if (catch_ladder(keys, world, verb, true))
        keys->guess = (Guess){0};
    else
        guess_key(&keys->guess, controls->scheme, timing, world, verb, shifted);
}

void controls_key(Controls *controls, const World *world, const Event *event)
{
    HeldKeys *keys = &controls->keys;
    if (!controls_are_guessed_for(controls, event)) {
        /* A repeat may be new: kitty calls the first press after a change of focus one. */
        if (event_is_press(event) && place_of(keys, code_of(event)) == keys->down_count) {
            catch_ladder(keys, world, event->verb, false);
            keys->rewind_until_ms = 0;
            keys->guess.stance = STANCE_FREE;
            if (event->pad_key && event->verb <= VERB_DOWN && event->verb != VERB_UP)
                keys->guess.gait = GAIT_STILL;
        }
        true_key(keys, event->verb, event, true);
    } else if (event->key < KEYCODE_SHIFT && event->stroke != STROKE_RELEASE) {
        if (event->verb == VERB_ROPE && controls->timing.kind != PRESS_REPEAT)
            keys->throw = (Actions){.held = HOLD_ROPE};
        guessed_key(controls, world, event->verb, is_shifted(event));
    }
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
    const unsigned again = keys->tapped & world->hero.last.held & HOLD_JUMP;
    keys->tapped = again;
    held &= ~again;

    /* A stick leans up by accident, so a pad's Up climbs and aims, but does not jump. */
    if (controls_pad_holds(controls, VERB_UP) && !world->hero.rope.held &&
        !world->hero.body.on_ladder && !ladder_in_reach(world, &world->hero, -1) &&
        stance_of_up(world, &world->hero) == STANCE_FREE &&

        (world->hero.body.grounded || !controls_pad_holds(controls, VERB_ROPE)))
        held &= ~(unsigned)HOLD_UP;

    /* Until a release has once been seen, a press in doubt may be a mere tap, and must not kill. */
    const Releases *releases = &controls->releases;
    if (!controls->pad_style && releases->doubted_key && !releases->proven &&
        world_state(world) == STATE_GROUND && !(held & HOLD_JUMP) && held & across &&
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
    if (!holds(world->hero.last, HOLD_ROPE)) {
        actions = keys->throw;
        keys->throw = (Actions){0};
    }
    if (keys->has_late_guess) {
        keys->has_late_guess = false;
        guessed_key(controls, world, keys->late_verb, keys->late_shifted);
    }
    const int climb = keys->ladder.climb;
    const int way = climb ? ladder_catch_step(&keys->ladder, world) : 0;
    const bool arrives = climb && !way && ladder_in_reach(world, &world->hero, climb);
    if (arrives && keys->guesses_climb)
        guess_key(&keys->guess, controls->scheme, &controls->timing, world,
                  climb < 0 ? VERB_UP : VERB_DOWN, false);
    const unsigned truly = true_tick(controls, world); /* where keys are guessed, a pad's */
    const unsigned held =
        truly | (controls_are_guessed(controls) && !(truly & (HOLD_LEFT | HOLD_RIGHT))
                     ? guess_tick(&keys->guess, controls->scheme, world, now_ms)
                     : guess_tick_unsteered(&keys->guess, world, now_ms));
    actions.held |= way ? hold_x(way) : arrives ? hold_y(climb) : held;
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

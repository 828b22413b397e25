#include "input/controls.h"

#include <string.h>

#include "input/foresight.h"

/* A press with no repeat or release after this long shows that there will be none. */
enum { PROMISE_MS = LONGEST_DELAY_MS + 100 };

Controls controls_start(Scheme scheme, int delay_ms)
{
    return (Controls){.scheme = scheme, .rhythm = rhythm_start(delay_ms)};
}

void controls_let_go(Controls *controls)
{
    controls->hands = (Hands){0};
}

static void fall_back(Controls *controls)
{
    controls->releases = RELEASES_NONE;
    controls_let_go(controls);
}

static void test_promise(Controls *controls, const Event *event, int64_t now_ms)
{
    const bool pressed_twice = controls->unanswered_ms && event->key == controls->rhythm.key;
    if (event->stroke == STROKE_REPEAT)
        controls->unanswered_ms = 0;
    else if (pressed_twice || (event->text && !event->kitty))
        fall_back(controls);
    else if (event->key < KEYCODE_SHIFT && !controls->unanswered_ms)
        controls->unanswered_ms = now_ms;
}

void controls_observe(Controls *controls, const Event *event, int64_t now_ms)
{
    if (event->type == EVENT_KITTY_REPLY && controls->releases == RELEASES_NONE) {
        controls->releases = RELEASES_PROMISED;
        controls->unanswered_ms = 0;
    }
    if (event->type == EVENT_FOCUS_OUT)
        controls_let_go(controls);
    if (event->type != EVENT_KEY)
        return;

    if (event->stroke == STROKE_RELEASE) {
        if (controls->releases == RELEASES_NONE)
            controls_let_go(controls);
        controls->releases = RELEASES_SEEN;
        return;
    }
    if (controls->releases == RELEASES_PROMISED)
        test_promise(controls, event, now_ms);
    if (event->key < KEYCODE_SHIFT)
        rhythm_hear(&controls->rhythm, event->key, now_ms);
}

static void true_key(Hands *hands, Verb verb, const Event *event)
{
    int at = 0;
    while (at < hands->down_count && hands->down[at].key != event->key)
        at++;
    if (event->stroke == STROKE_RELEASE && at < hands->down_count) {
        hands->down_count--;
        memmove(&hands->down[at], &hands->down[at + 1],
                (size_t)(hands->down_count - at) * sizeof hands->down[0]);
    } else if (event->stroke != STROKE_RELEASE && at == hands->down_count && at < MAX_KEYS_DOWN) {
        /* A repeat counts too: kitty calls the first press after a change of focus one. */
        hands->down[at].key = event->key;
        hands->down[at].verb = verb;
        hands->down_count++;
        if (verb == VERB_ROPE)
            hands->throw = (Actions){.held = HOLD_ROPE};
        else if (verb < VERB_ROPE)
            hands->tapped |= 1U << verb;
    }
}

void controls_key(Controls *controls, const World *world, Verb verb, const Event *event)
{
    Hands *hands = &controls->hands;
    const Rhythm *rhythm = &controls->rhythm;
    if (controls->releases != RELEASES_NONE) {
        true_key(hands, verb, event);
        return;
    }
    const bool repeat = rhythm->beat == BEAT_REPEAT;
    if (event->key >= KEYCODE_SHIFT)
        return;
    if (verb == VERB_REWIND)
        controls_let_go(controls);
    hands->rewind_until_ms = verb != VERB_REWIND
                                 ? 0
                                 : rhythm->last_ms + (repeat ? rhythm_next_wait_ms(rhythm)
                                                             : rhythm_first_wait_ms(rhythm));
    if (verb == VERB_ROPE && !repeat)
        hands->throw = (Actions){.held = HOLD_ROPE};
    guess_key(&hands->guess, controls->scheme, rhythm, world, verb,
              event->modifiers & MOD_SHIFT && !event->text);
}

void controls_throw_at(Controls *controls, Vec point)
{
    controls->hands.throw = (Actions){
        HOLD_ROPE | HOLD_AIM,
        {clamp_float(point.x, -MAX_AIM, MAX_AIM), clamp_float(point.y, -MAX_AIM, MAX_AIM)}};
}

static unsigned true_tick(Controls *controls, const World *world)
{
    const unsigned across = HOLD_LEFT | HOLD_RIGHT;
    Hands *hands = &controls->hands;
    unsigned held = 0;
    for (int i = 0; i < hands->down_count; i++) {
        const unsigned hold = hands->down[i].verb < VERB_ROPE ? 1U << hands->down[i].verb : 0;
        held = (hold & across ? held & ~across : held) | hold; /* the later direction wins */
    }
    held |= hands->tapped & (held & across ? ~across : ~0U);

    /* A release and a press within one tick must still show as a new press. */
    const unsigned again = hands->tapped & world->last.held & HOLD_JUMP;
    hands->tapped = again;
    held &= ~again;

    const bool unproven = controls->releases == RELEASES_PROMISED && controls->unanswered_ms;
    if (unproven && world_state(world) == STATE_GROUND && !(held & HOLD_JUMP) && held & across &&
        !foresight_halt(world, held & HOLD_RIGHT ? 1 : -1).safe)
        held &= ~across;
    return held;
}

Actions controls_tick(Controls *controls, const World *world, int64_t now_ms)
{
    Hands *hands = &controls->hands;
    Actions actions = {0};
    if (controls->releases == RELEASES_PROMISED && controls->unanswered_ms &&
        now_ms - controls->unanswered_ms > PROMISE_MS)
        fall_back(controls);
    if (!holds(world->last, HOLD_ROPE)) {
        actions = hands->throw;
        hands->throw = (Actions){0};
    }
    actions.held |= controls->releases == RELEASES_NONE
                        ? guess_tick(&hands->guess, controls->scheme, world, now_ms)
                        : true_tick(controls, world);
    return actions;
}

bool controls_rewinding(const Controls *controls, int64_t now_ms)
{
    const Hands *hands = &controls->hands;
    for (int i = 0; i < hands->down_count; i++)
        if (hands->down[i].verb == VERB_REWIND)
            return true;
    return now_ms < hands->rewind_until_ms;
}

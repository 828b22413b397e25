#include "input/guess.h"

#include "core/ladder.h"
#include "core/pair/stance.h"
#include "core/step.h"
#include "input/ladder_catch.h"
#include "input/ledge_guard.h"

enum {
    SECOND_THOUGHT_MS = 300, /* a quicker tap at a ledge was on its way before the body stopped */
    WAITING_MS = 1000,       /* for which a jump or a throw takes a stopped run on */
    THROW_MS = 50,           /* until the hook has left the hand */
    DASH_MS = 130,           /* that a double tap runs for, until the player is known to hold one */
    CLIMB_TAP_MS = 180,
    LANDING_TICKS = 12,
    LONGEST_STEP_TICKS = 40
};
#define FOR_EVER INT64_MAX

/* A step aims to come to rest between these distances, in units. */
static const float least_step = 7.4F;
static const float most_step = 8.6F;

static bool is_aloft(const World *world)
{
    return world_state(world) != STATE_GROUND;
}

static bool is_hooking(const World *world)
{
    return world->hero.rope.held || (world->hero.hook.flying && world->hero.hook.will_hold);
}

static bool would_hook(const World *world)
{
    World future = *world;
    world_step(&future, (Actions){.held = HOLD_ROPE});
    return is_hooking(&future);
}

int guess_unattended_run(const Guess *guess)
{
    return guess->run_until_ms == FOR_EVER && (guess->gait == GAIT_RUN || guess->gait == GAIT_CARRY)
               ? guess->way
               : 0;
}

static bool is_waiting(const Guess *guess, int64_t now_ms)
{
    return guess->waiting_ms && now_ms - guess->waiting_ms <= WAITING_MS;
}

static void press_direction(Guess *guess, Scheme scheme, const KeyRepeat *timing,
                            const World *world, int way)
{
    const int64_t now_ms = timing->last_ms;
    const bool again = way == guess->way;
    const bool running = again && (guess->gait == GAIT_RUN || guess->gait == GAIT_CARRY) &&
                         timing->kind != PRESS_TAPPING;
    const bool repeating = timing->kind == PRESS_REPEAT || (running && timing->kind == PRESS_DUE);
    const bool turning = !again && guess->gait == GAIT_RUN;
    const bool only_stops = scheme == SCHEME_FLOW && guess_unattended_run(guess) == -way &&
                            world->hero.body.speed.x != 0;
    const int64_t balked_ms = guess->waiting_ms ? guess->waiting_ms : guess->pressed_ms;

    guess->insists = timing->kind == PRESS_REPEAT ||
                     (again && guess->balked && now_ms - balked_ms >= SECOND_THOUGHT_MS);
    guess->is_repeating = repeating;
    guess->balked = false;
    guess->waiting_ms = 0;
    guess->way = way;
    guess->from_x = world->hero.body.at.x;
    guess->pressed_ms = now_ms;
    guess->step_ticks = 0;
    if (!world->hero.rope.held)
        guess->climb = 0;

    if (scheme == SCHEME_LATCH)
        guess->run_until_ms = FOR_EVER;
    else if (repeating)
        guess->run_until_ms = now_ms + key_repeat_next_wait_ms(timing);
    else if ((running || timing->kind == PRESS_DOUBLE) && !turning)
        guess->run_until_ms =
            now_ms +
            (running || timing->holds_doubles ? key_repeat_first_wait_ms(timing) : DASH_MS);
    else
        guess->run_until_ms = 0;

    if (is_aloft(world) && (!repeating || guess->gait != GAIT_RUN || world->hero.rope.held))
        guess->gait = GAIT_CARRY;
    else
        guess->gait = guess->run_until_ms ? GAIT_RUN : only_stops ? GAIT_STILL : GAIT_STEP;
}

/*
 * A second key ends a held direction's repeats, so the direction goes on without them: through the
 * air, and under `flow` beyond it if the player was plainly running.
 */
static void carry_on(Guess *guess, Scheme scheme, const KeyRepeat *timing, bool swings)
{
    const int64_t now_ms = timing->last_ms;
    const bool may_be_held = guess->pressed_ms &&
                             now_ms - guess->pressed_ms <= key_repeat_first_wait_ms(timing) &&
                             guess->gait != GAIT_BRAKE;
    const bool running = is_waiting(guess, now_ms) || guess->gait == GAIT_RUN ||
                         (guess->gait == GAIT_CARRY && now_ms < guess->run_until_ms);
    if (running || may_be_held)
        guess->gait = GAIT_CARRY;
    /* A step and a jump is a careful hop. Nobody swings unless they mean to travel. */
    const bool goes_on = scheme == SCHEME_LATCH
                             ? guess->gait == GAIT_CARRY
                             : scheme == SCHEME_FLOW && (running || (may_be_held && swings));
    guess->run_until_ms = goes_on ? FOR_EVER : swings ? now_ms + THROW_MS : 0;
    guess->pressed_ms = guess->waiting_ms = 0;
    guess->balked = false;
}

static void press_jump(Guess *guess, Scheme scheme, const KeyRepeat *timing, const World *world)
{
    carry_on(guess, scheme, timing, world->hero.rope.held);
    guess->wants_jump = true;
    guess->climb = 0;
}

static void stop(Guess *guess, const World *world)
{
    guess->gait = world_state(world) == STATE_AIR ? GAIT_BRAKE : GAIT_STILL;
    guess->run_until_ms = guess->pressed_ms = guess->waiting_ms = 0;
    guess->holds_jump = guess->wants_jump = guess->balked = false;
}

static void press_climb(Guess *guess, const KeyRepeat *timing, const World *world, int way)
{
    const bool on_ladder = !world->hero.rope.held && ladder_in_reach(world, &world->hero, way);
    if (on_ladder && guess->climb == -way) {
        guess->climb = 0;
        return;
    }
    guess->climb = way;
    guess->climbed = true;
    if (on_ladder) {
        guess->climb_until_ms = FOR_EVER;
        guess->gait = GAIT_STILL;
        guess->run_until_ms = guess->pressed_ms = guess->waiting_ms = 0;
    } else if (timing->kind == PRESS_DOUBLE) {
        guess->climb_until_ms = timing->last_ms + key_repeat_first_wait_ms(timing);
    } else {
        guess->climb_until_ms =
            timing->last_ms +
            (timing->kind == PRESS_REPEAT ? key_repeat_next_wait_ms(timing) : CLIMB_TAP_MS);
    }
}

static void press_up(Guess *guess, Scheme scheme, const KeyRepeat *timing, const World *world)
{
    const Stance stance = stance_of_up(world, &world->hero);
    if (stance == STANCE_HAULING) {
        stop(guess, world);
        guess->stance = stance;
        guess->climbed = true;
    } else if (world->hero.rope.held || stance == STANCE_CLIMBING ||
               ladder_in_reach(world, &world->hero, -1)) {
        if (world->hero.rope.held && scheme == SCHEME_FLOW)
            carry_on(guess, scheme, timing, true);
        press_climb(guess, timing, world, -1);
    } else if (timing->kind != PRESS_REPEAT && !(timing->kind == PRESS_DUE && guess->climbed)) {
        guess->climbed = false;
        guess->aims_up = world->tuning.aim_up_ticks > 0 && world_state(world) == STATE_AIR;
        press_jump(guess, scheme, timing, world);
    } else if (scheme == SCHEME_FLOW) {
        guess->run_until_ms = 0; /* the finger has moved to Up, and is looking for a ladder */
    }
}

static void press_down(Guess *guess, const KeyRepeat *timing, const World *world)
{
    const bool only_stops =
        world_state(world) == STATE_AIR || (!is_aloft(world) && guess->gait != GAIT_STILL);
    stop(guess, world);
    guess->drops = timing->kind == PRESS_DOUBLE && stance_can_drop(world, &world->hero);
    if (stance_can_dig_in(world, &world->hero))
        guess->stance = STANCE_DUG_IN;
    else if (!only_stops)
        press_climb(guess, timing, world, 1);
}

void guess_key(Guess *guess, Scheme scheme, const KeyRepeat *timing, const World *world, Verb verb,
               bool shifted)
{
    guess->stance = STANCE_FREE;
    if (verb == VERB_LEFT || verb == VERB_RIGHT) {
        press_direction(guess, scheme, timing, world, verb == VERB_LEFT ? -1 : 1);
        if (shifted && (!guess->shifted || timing->kind == PRESS_LONE))
            press_jump(guess, scheme, timing, world);
        guess->shifted = shifted;
    } else if (verb == VERB_UP) {
        press_up(guess, scheme, timing, world);
    } else if (verb == VERB_DOWN) {
        press_down(guess, timing, world);
    } else if (verb == VERB_JUMP && timing->kind != PRESS_REPEAT) {
        press_jump(guess, scheme, timing, world);
    } else if (verb == VERB_ROPE) {
        carry_on(guess, scheme, timing, would_hook(world));
    }
}

/* Whether letting go of jump, and pressing it again, would jump. */
static bool can_jump_again(const World *world)
{
    World future = *world;
    world_step(&future, (Actions){0});
    return world_step(&future, (Actions){.held = HOLD_JUMP}) & DID_JUMP;
}

/* A jump that is pressed just before landing beside a wall is not meant to kick off it. */
static bool would_kick_by_mistake(const World *world)
{
    World future = *world;
    if (!(world_step(&future, (Actions){.held = world->hero.last.held | HOLD_JUMP}) &
          DID_WALL_JUMP))
        return false;
    future = *world;
    for (int i = 0; i < LANDING_TICKS; i++)
        if (world_step(&future, world->hero.last) & DID_LAND)
            return future.hero.body.at.y - world->hero.body.at.y <= CELL_HEIGHT;
    return false;
}

static unsigned hold_jump(Guess *guess, const World *world)
{
    const Jump *jump = &world->hero.body.jump;
    if (guess->wants_jump && guess_unattended_run(guess) && would_kick_by_mistake(world))
        return 0;

    if (guess->wants_jump && holds(world->hero.last, HOLD_JUMP)) {
        /* A new press needs a release first, which is not worth a shortened jump. */
        guess->wants_jump = !jump->can_cut || can_jump_again(world);
        return guess->wants_jump ? 0 : HOLD_JUMP;
    }
    guess->holds_jump =
        guess->wants_jump || (guess->holds_jump && (jump->can_cut || jump->buffered_ticks > 1));
    guess->wants_jump = false;
    return guess->holds_jump ? HOLD_JUMP : 0;
}

static unsigned hold_climb(Guess *guess, const World *world, int64_t now_ms)
{
    const bool can_climb = world->hero.rope.held ||
                           ladder_in_reach(world, &world->hero, guess->climb) ||
                           stance_of_up(world, &world->hero) == STANCE_CLIMBING;
    const bool drops = guess->climb > 0 && guess->climb_until_ms != FOR_EVER;
    if (now_ms >= guess->climb_until_ms || (!can_climb && !drops))
        guess->climb = 0;
    return hold_y(guess->climb);
}

static void change_gait(Guess *guess, Scheme scheme, const World *world, int64_t now_ms,
                        bool jumping)
{
    if (world->hero.events & DID_WALL_JUMP) {
        guess->way = world->hero.body.facing;
        guess->gait = GAIT_CARRY;
        guess->run_until_ms = scheme == SCHEME_FLOW ? 0 : guess->run_until_ms;
    }
    const bool swept_up = is_hooking(world) || world->hero.events & (DID_SPRING | DID_STOMP);
    if (swept_up && (guess->gait == GAIT_RUN || is_waiting(guess, now_ms))) {
        guess->gait = GAIT_CARRY;
        guess->waiting_ms = 0;
    }
    if (guess->gait == GAIT_CARRY && !is_aloft(world) && !jumping && !is_hooking(world))
        guess->gait = GAIT_RUN;
    if ((guess->gait == GAIT_RUN && now_ms >= guess->run_until_ms) ||
        (guess->gait == GAIT_STEP && ++guess->step_ticks > LONGEST_STEP_TICKS) ||
        (guess->gait == GAIT_BRAKE && world_state(world) != STATE_AIR))
        guess->gait = GAIT_STILL;
}

static int brake(Guess *guess, const World *world)
{
    const float speed = world->hero.body.speed.x;
    if (fabsf(speed) > world->tuning.air_accel)
        return -sign_of(speed);
    guess->gait = GAIT_STILL;
    return world->hero.body.facing == guess->way ? 0
                                                 : guess->way; /* face as before, for the rope */
}

/* Whether a run with no repeats behind it has come to a ladder's foot that it did not start at. */
static bool is_at_ladder(const Guess *guess, Scheme scheme, const World *world)
{
    const bool is_only_guessed = guess->gait == GAIT_RUN && scheme != SCHEME_LATCH &&
                                 (!guess->is_repeating || guess_unattended_run(guess));
    const float x = is_only_guessed ? ledge_guard_stop(world, 0).x : guess->from_x;
    return floor_int(x / CELL_WIDTH) != floor_int(guess->from_x / CELL_WIDTH) &&
           ladder_is_at(world, x, -1);
}

/* On the ground, where a guess must never kill. */
static int walk(Guess *guess, Scheme scheme, const World *world, int64_t now_ms)
{
    const float way = (float)guess->way;
    const Stop going = ledge_guard_stop(world, guess->way);
    if (guess->gait == GAIT_STEP) {
        const float so_far = (ledge_guard_stop(world, 0).x - guess->from_x) * way;
        if (so_far >= least_step)
            guess->gait = GAIT_STILL;
        if (so_far >= least_step ||
            ((going.x - guess->from_x) * way > most_step && guess->step_ticks > 1))
            return 0;
    }
    const bool insists =
        guess->insists && fabsf(world->hero.body.at.x - guess->from_x) <= CELL_WIDTH;
    const bool flowing = scheme == SCHEME_FLOW && guess_unattended_run(guess);
    const float longest_drop = scheme == SCHEME_LATCH ? INFINITY : CELL_HEIGHT;
    const bool safe = going.safe || ((flowing || scheme == SCHEME_LATCH) &&
                                     ledge_guard_is_small_step(world, guess->way, longest_drop));
    const bool balks =
        !insists && (!safe || (flowing && ledge_guard_sees_creature(world, guess->way)));
    if (!balks && !is_at_ladder(guess, scheme, world))
        return guess->way;
    guess->gait = GAIT_STILL;
    guess->balked = balks;
    guess->waiting_ms = flowing ? now_ms : 0;
    return 0;
}

/* One who has hauled a partner in stays dug in. */
static bool keeps_stance(Guess *guess, const World *world)
{
    if (guess->stance == STANCE_HAULING && stance_of_up(world, &world->hero) != STANCE_HAULING)
        guess->stance = STANCE_DUG_IN;
    if (guess->stance == STANCE_DUG_IN && !stance_can_dig_in(world, &world->hero))
        guess->stance = STANCE_FREE;
    return guess->stance != STANCE_FREE;
}

unsigned guess_tick(Guess *guess, Scheme scheme, const World *world, int64_t now_ms)
{
    if (!world_is_live(world) || world->hero.is_stunned) {
        *guess = (Guess){0};
        return 0;
    }
    guess->drops &= guess->stance == STANCE_DUG_IN;
    if (keeps_stance(guess, world))
        return guess->stance == STANCE_HAULING ? HOLD_UP
               : guess->drops                  ? HOLD_DOWN | HOLD_JUMP
                                               : HOLD_DOWN;
    const unsigned jump = hold_jump(guess, world);
    change_gait(guess, scheme, world, now_ms, jump);

    int way = guess->gait == GAIT_STILL ? 0 : guess->way;
    if (guess->gait == GAIT_BRAKE)
        way = brake(guess, world);
    else if (way && guess->gait != GAIT_CARRY && !is_aloft(world))
        way = walk(guess, scheme, world, now_ms);
    else if (way && !jump && !is_aloft(world) && ledge_guard_sees_harm(world, way))
        way = 0; /* while the hook is on its way */

    const unsigned aim = guess->aims_up ? HOLD_UP : 0U;
    guess->aims_up = false;
    return jump | aim | hold_x(way) | hold_climb(guess, world, now_ms);
}

unsigned guess_tick_unsteered(Guess *guess, const World *world, int64_t now_ms)
{
    const unsigned held = guess_tick(guess, SCHEME_STEP, world, now_ms);
    guess->gait = GAIT_STILL;
    return held & ~(unsigned)(HOLD_LEFT | HOLD_RIGHT);
}

void guess_assume_held(Guess *guess, const KeyRepeat *timing, int64_t now_ms, int ms)
{
    const bool awaits_repeats =
        guess->gait == GAIT_RUN && guess->run_until_ms - guess->pressed_ms > DASH_MS;
    if ((guess->is_repeating || awaits_repeats) && guess->run_until_ms > now_ms &&
        guess->run_until_ms != FOR_EVER)
        guess->run_until_ms += ms;
    if (timing->kind == PRESS_REPEAT && guess->climb_until_ms > now_ms &&
        guess->climb_until_ms != FOR_EVER)
        guess->climb_until_ms += ms;
}

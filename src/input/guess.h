/*
 * Guessing what is held, in a terminal that reports only presses. docs/terminals.md has the rules
 * of each scheme.
 */
#pragma once

#include "core/world.h"
#include "input/bindings.h"
#include "input/key_repeat.h"

typedef enum { SCHEME_FLOW, SCHEME_STEP, SCHEME_LATCH } Scheme;

typedef enum {
    GAIT_STILL,
    GAIT_STEP,  /* one cell */
    GAIT_RUN,   /* until `run_until_ms` */
    GAIT_CARRY, /* until the body lands */
    GAIT_BRAKE, /* against the body's speed, in the air */
} Gait;

/* Zeroed, it holds nothing. */
typedef struct {
    int64_t pressed_ms; /* when a direction last came */
    int64_t run_until_ms, climb_until_ms;
    int64_t waiting_ms; /* when a run that was going on by itself stopped at a danger; or 0 */
    Gait gait;
    Stance stance;     /* digging in or hauling, which goes on until the next move */
    int way;           /* of the last direction */
    int climb;         /* -1, 0 or 1 */
    int step_ticks;    /* spent on this step */
    float from_x;      /* where that direction came */
    bool is_repeating; /* it came as one of a held key's repeats */
    bool insists;      /* it was a repeat, or a second try at a ledge */
    bool balked;       /* the body was stopped at a ledge */
    bool shifted;      /* the last direction came with Shift */
    bool wants_jump, holds_jump, climbed;
    bool drops;   /* through planks, on which one tap of Down would dig in */
    bool aims_up; /* Up was pressed in the air, and the step has yet to hear of it */
} Guess;

/* `timing` has already heard this key. */
void guess_key(Guess *guess, Scheme scheme, const KeyRepeat *timing, const World *world, Verb verb,
               bool shifted);
/* The set of Hold for the next tick, but for the rope. */
unsigned guess_tick(Guess *guess, Scheme scheme, const World *world, int64_t now_ms);
/* The same, where the directions are truly held and only other keys are guessed. */
unsigned guess_tick_unsteered(Guess *guess, const World *world, int64_t now_ms);
/* The way, -1 or 1, of a run that is going on by itself, with no repeats behind it; or else 0. */
int guess_unattended_run(const Guess *guess);

/* For a forecast: a key that is taken to be held goes on for that long, though no repeat has yet
 * come. */
void guess_assume_held(Guess *guess, const KeyRepeat *timing, int64_t now_ms, int ms);

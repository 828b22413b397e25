/* What the player holds during one tick: all that the step ever learns from outside. */
#pragma once

#include <stdint.h>

#include "core/geometry.h"

enum { MAX_AIM = 100000, MAX_CLIMBERS = 2 };

typedef enum {
    HOLD_LEFT = 1 << 0,
    HOLD_RIGHT = 1 << 1,
    HOLD_UP = 1 << 2,
    HOLD_DOWN = 1 << 3,
    HOLD_JUMP = 1 << 4,
    HOLD_ROPE = 1 << 5,
    HOLD_CHECKPOINT = 1 << 6, /* gives up this life, and goes back */
    HOLD_AIM = 1 << 7,        /* with HOLD_ROPE: throw at `aim` instead of aiming by itself */
    HOLD_ALONE = 1 << 8,      /* one of two, whose player is steering the other */
    HOLD_GO = 1 << 9,         /* these four are signals to a partner, in the order of Signal */
    HOLD_WAIT = 1 << 10,
    HOLD_HERE = 1 << 11,
    HOLD_COUNT = 1 << 12,
} Hold;

enum {
    HOLD_SIGNALS = HOLD_GO | HOLD_WAIT | HOLD_HERE | HOLD_COUNT,
    HOLD_ANY = 2 * HOLD_COUNT - 1,
};

typedef struct {
    unsigned held; /* a set of Hold */
    Vec aim;
} Actions;

/* By the climbers' numbers. With one climber, the second holds nothing. */
typedef struct {
    Actions of[MAX_CLIMBERS];
} TeamActions;

static inline bool holds(Actions actions, unsigned any_of)
{
    return actions.held & any_of;
}

/* -1, 0 or 1, as the axes grow. */
static inline int actions_x(Actions a)
{
    return holds(a, HOLD_RIGHT) - holds(a, HOLD_LEFT);
}
static inline int actions_y(Actions a)
{
    return holds(a, HOLD_DOWN) - holds(a, HOLD_UP);
}
static inline unsigned hold_x(int way)
{
    return way > 0 ? HOLD_RIGHT : way < 0 ? HOLD_LEFT : 0U;
}
static inline unsigned hold_y(int way)
{
    return way > 0 ? HOLD_DOWN : way < 0 ? HOLD_UP : 0U;
}

static inline bool actions_equal(Actions a, Actions b)
{
    return a.held == b.held && (!holds(a, HOLD_AIM) || vec_equal(a.aim, b.aim));
}

static inline bool team_actions_equal(TeamActions a, TeamActions b)
{
    return actions_equal(a.of[0], b.of[0]) && actions_equal(a.of[1], b.of[1]);
}

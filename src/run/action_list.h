/*
 * What one of two players at different terminals holds on each of the latest ticks. Up to `settled`
 * that is final, and the rest may still be revised.
 */
#pragma once

#include "core/actions.h"

/* A game goes no further than this beyond the last tick that both have settled. */
enum { MOST_AHEAD_TICKS = TICKS_PER_SECOND / 2 };
/* So one list may be twice that ahead of the oldest tick that is wanted from it. */
enum { LISTED_TICKS = 2 * MOST_AHEAD_TICKS + 4 };

/* Ticks are counted from 0, at the level's start. */
typedef struct {
    int settled, count;
    Actions ring[LISTED_TICKS];
} ActionList;

static inline ActionList action_list_from(int tick)
{
    return (ActionList){.settled = tick, .count = tick};
}

/* Beyond its end, the keys are taken to stay as they are. */
Actions action_list_at(const ActionList *list, int tick);
/* The tick must not be settled, nor beyond the end. It becomes the last. */
void action_list_put(ActionList *list, int tick, Actions actions);
/* Settles the next tick. */
void action_list_settle(ActionList *list, Actions actions);
/*
 * Brings `known` up to what has been published, which may be any bytes at all. What was settled
 * stays as it was, and so does every tick from `oldest` on. False, with no change, if it is
 * unsound.
 */
bool action_list_take(ActionList *known, const ActionList *published, int oldest);

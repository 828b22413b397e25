/* What the keys mean to one of two climbers: digging in, hauling, climbing the tether, and nothing
 * at all while stunned. */
#pragma once

#include "core/world.h"

/* Whether Down would dig in. */
bool stance_can_dig_in(const World *world, const Climber *climber);
/* Whether Down with Jump would go through planks, since Down by itself digs in on them. */
bool stance_can_drop(const World *world, const Climber *climber);
/* What Up would do with the tether. It is STANCE_FREE where Up jumps, or climbs something else. */
Stance stance_of_up(const World *world, const Climber *climber);
/* Whether no pull can move it. */
bool stance_is_anchor(const Climber *climber);

static inline bool stance_holds_partner(Stance stance)
{
    return stance == STANCE_DUG_IN || stance == STANCE_HAULING;
}

/*
 * At the start of a tick. `actions` are in the order of the world's climbers, and are left with
 * what each body is to do.
 */
void stances_take(World *world, Actions *actions);

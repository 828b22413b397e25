#include "core/pair/stance.h"

#include "core/ladder.h"
#include "core/terrain.h"

enum { ARMFUL_TICKS = 18 };

/* In units. A partner who is this much higher or lower is on another floor. */
static const float floors_apart = 24;
/* One who stands lower but is further off than this has gone on ahead, and is not hauled back. */
static const float below_reach = 88;
/* One who has touched the goal is there until they go this far away. */
static const float exit_reach = 40;

static bool has_grip(const World *world, const Climber *climber)
{
    return climber->body.grounded && !climber->body.on_ice && !climber->is_stunned &&
           !terrain_is_on_head(world, climber);
}

bool stance_can_dig_in(const World *world, const Climber *climber)
{
    return world_is_pair(world) && has_grip(world, climber) && !ladder_in_reach(world, climber, 1);
}

bool stance_can_drop(const World *world, const Climber *climber)
{
    float below = climber->body.at.y + 1;
    return stance_can_dig_in(world, climber) &&
           !terrain_stops(world, climber, climber->body.at, AXIS_Y, &below, true);
}

bool stance_is_anchor(const Climber *climber)
{
    return climber->body.on_ladder ||
           (climber->body.grounded && stance_holds_partner(climber->stance));
}

Stance stance_of_up(const World *world, const Climber *climber)
{
    const Climber *partner = partner_of(world, climber);
    if (climber_hangs_on_tether(climber))
        return STANCE_CLIMBING;
    if (!world_is_pair(world) || !climber->body.grounded || climber->rope.held ||
        ladder_in_reach(world, climber, -1))
        return STANCE_FREE;
    const float drop = partner->body.at.y - climber->body.at.y;
    const bool has_hold = partner->body.on_ladder || climber_hangs_on_hook(partner);
    if (drop <= -floors_apart && (has_hold || stance_is_anchor(partner)))
        return STANCE_CLIMBING;
    const bool is_catching = stance_is_anchor(climber) && !partner->body.grounded && !has_hold;
    const bool needs_hauling = partner->is_stunned || climber_hangs_on_tether(partner) ||
                               is_catching ||
                               (drop >= floors_apart && !has_hold &&
                                fabsf(partner->body.at.x - climber->body.at.x) <= below_reach);
    return needs_hauling && has_grip(world, climber) ? STANCE_HAULING : STANCE_FREE;
}

static void lie_stunned(const World *world, Climber *climber)
{
    const bool has_footing =
        climber->body.grounded &&
        !tile_has(map_tile(world->map, spot_of(climber->body.at)), TRAIT_HAZARD);
    climber->waking_ticks = has_footing ? climber->waking_ticks + 1 : 0;
    climber->is_stunned = climber->waking_ticks < world->tuning.wake_ticks;
    climber->events |= climber->is_stunned ? 0U : DID_WAKE;
}

static bool drops(const World *world, const Climber *climber, Actions actions)
{
    return actions_y(actions) > 0 && holds(actions, HOLD_JUMP) && stance_can_drop(world, climber);
}

/* One who has been left alone lets themselves be hauled. */
static Stance choose(const World *world, const Climber *climber, Actions actions, Stance of_up,
                     Stance partners)
{
    if (of_up != STANCE_FREE || drops(world, climber, actions))
        return of_up;
    const bool digs = holds(actions, HOLD_ALONE)
                          ? partners != STANCE_HAULING && has_grip(world, climber)
                          : actions_y(actions) > 0 && stance_can_dig_in(world, climber);
    return digs ? STANCE_DUG_IN : STANCE_FREE;
}

static void take(const World *world, Climber *climber, Stance stance, Actions *actions)
{
    climber->events |= stance == STANCE_DUG_IN && climber->stance != stance ? DID_DIG_IN : 0U;
    climber->events |= stance == STANCE_HAULING && world->tick % ARMFUL_TICKS == 0 ? DID_HAUL : 0U;
    climber->stance = stance;
    if (drops(world, climber, *actions)) {
        actions->held &= ~(unsigned)HOLD_JUMP;
    } else if (stance_holds_partner(stance)) {
        climber->body.speed.x = 0;
        actions->held &= ~(unsigned)(HOLD_LEFT | HOLD_RIGHT | HOLD_UP | HOLD_DOWN);
    } else if (stance == STANCE_CLIMBING && climber->body.grounded) {
        actions->held &= ~(unsigned)HOLD_UP;
    }
    actions->held &= ~(unsigned)(HOLD_ALONE | HOLD_SIGNALS);
}

void stances_take(World *world, Actions *actions)
{
    Stance of_up[MAX_CLIMBERS];
    for (int i = 0; i < MAX_CLIMBERS; i++) {
        Climber *climber = &world->climbers[i];
        climber->is_at_exit &= vec_distance(climber->body.at, climber->exit_at) <= exit_reach;
        if (climber->is_stunned)
            lie_stunned(world, climber);
        if (climber->is_stunned)
            actions[i].held &= HOLD_CHECKPOINT;
    }
    for (int i = 0; i < MAX_CLIMBERS; i++)
        of_up[i] =
            actions_y(actions[i]) < 0 ? stance_of_up(world, &world->climbers[i]) : STANCE_FREE;
    for (int i = 0; i < MAX_CLIMBERS; i++) {
        Climber *climber = &world->climbers[i];
        take(world, climber, choose(world, climber, actions[i], of_up[i], of_up[!i]), &actions[i]);
    }
}

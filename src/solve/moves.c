#include "solve/moves.h"

#include "core/ladder.h"
#include "core/step.h"

static const unsigned ways[] = {HOLD_RIGHT, HOLD_LEFT, 0};
static const unsigned verbs[] = {0,       HOLD_JUMP, HOLD_ROPE,
                                 HOLD_UP, HOLD_DOWN, HOLD_JUMP | HOLD_ROPE};

static bool stands_on_platform(const World *world)
{
    const Spot at = spot_of(world->body.at);
    return world->body.grounded &&
           map_tile(world->map, (Spot){at.col, at.row + 1}) == TILE_PLATFORM;
}

static bool makes_sense(const MoveSet *moves, const World *world, Actions actions)
{
    const bool can_cut = world->body.jump.can_cut;
    if (moves->human && can_cut && !holds(actions, HOLD_JUMP))
        return false;
    if (holds(actions, HOLD_JUMP) && holds(world->last, HOLD_JUMP) && !can_cut)
        return false;
    if (holds(actions, HOLD_ROPE) &&
        (holds(world->last, HOLD_ROPE) || world->tuning.hook == HOOK_NONE))
        return false;
    const int way = actions_y(actions);
    return way == 0 || world->rope.held || world->body.on_ladder || ladder_in_reach(world, way) ||
           (way > 0 && stands_on_platform(world));
}

static bool play(const MoveSet *moves, SearchState *state, int choice, Script *log)
{
    World *world = &state->world;
    const Actions actions = {.held =
                                 ways[choice % COUNT_OF(ways)] | verbs[choice / COUNT_OF(ways)]};
    const unsigned pressed = actions.held & ~world->last.held;
    if (!makes_sense(moves, world, actions))
        return false;

    unsigned events = 0;
    for (int tick = 0; tick < moves->ticks && world_is_live(world); tick++) {
        events |= world_step(world, actions);
        if (log)
            script_hold(log, 1, actions);
        if (pressed & HOLD_ROPE && !(events & DID_THROW) && tick == moves->ticks - 1)
            return false;
    }
    /* A press that did nothing is only a slower way to the same place. */
    return (pressed & HOLD_JUMP) ? events & DID_JUMP : !(events & DID_JUMP);
}

MoveSet moves_of_actions(int ticks, bool human)
{
    return (MoveSet){COUNT_OF(ways) * COUNT_OF(verbs), ticks, human, play, NULL};
}

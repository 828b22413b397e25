#include "solve/moves.h"

#include "core/ladder.h"
#include "core/pair/stance.h"
#include "core/step.h"

static const unsigned ways[] = {HOLD_RIGHT, HOLD_LEFT, 0};
static const unsigned verbs[] = {0,       HOLD_JUMP, HOLD_ROPE,
                                 HOLD_UP, HOLD_DOWN, HOLD_JUMP | HOLD_ROPE};

/* After one climber's moves comes a change of climber, and then the same moves for both at once. */
enum { OWN_MOVES = COUNT_OF(ways) * COUNT_OF(verbs), SWAP = OWN_MOVES };

static bool stands_on_platform(const World *world)
{
    const Spot at = spot_of(world->hero.body.at);
    return world->hero.body.grounded &&
           map_tile(world->map, (Spot){at.col, at.row + 1}) == TILE_PLATFORM;
}

static bool makes_sense(const MoveSet *moves, const World *world, Actions actions)
{
    if (world->hero.is_stunned)
        return !actions.held;
    const bool can_cut = world->hero.body.jump.can_cut;
    if (moves->human && can_cut && !holds(actions, HOLD_JUMP))
        return false;
    if (holds(actions, HOLD_JUMP) && holds(world->hero.last, HOLD_JUMP) && !can_cut)
        return false;
    if (holds(actions, HOLD_ROPE) &&
        (holds(world->hero.last, HOLD_ROPE) || world->tuning.hook == HOOK_NONE))
        return false;
    const int way = actions_y(actions);
    return way == 0 || world->hero.rope.held || world->hero.body.on_ladder ||
           ladder_in_reach(world, &world->hero, way) ||
           (way > 0 ? stands_on_platform(world)
                    : !actions_x(actions) && stance_of_up(world, &world->hero) != STANCE_FREE);
}

static unsigned step(World *world, Actions hero, Actions partner, Script *log)
{
    world_step_beside(world, hero, partner);
    if (log)
        script_hold_team(log, 1, world_last_actions(world));
    return world->hero.events;
}

static bool swap(const MoveSet *moves, World *world, Script *log)
{
    if (!moves_may_swap(world))
        return false;
    world_follow(world, !world->hero_number);
    for (int tick = 0; tick < moves->ticks && world_is_live(world); tick++)
        step(world, (Actions){0}, (Actions){.held = HOLD_ALONE}, log);
    return true;
}

/* Otherwise the same keys would mean different things to them. */
static bool are_in_step(const World *world)
{
    const State state = world_state(world);
    return state == climber_state(world, &world->partner) &&
           (state == STATE_GROUND ||
            fabsf(world->hero.body.at.y - world->partner.body.at.y) < CELL_HEIGHT);
}

static bool play(const MoveSet *moves, SearchState *state, int choice, Script *log)
{
    World *world = &state->world;
    if (choice == SWAP)
        return swap(moves, world, log);
    const int own = choice % (SWAP + 1);
    const Actions actions = {.held = ways[own % COUNT_OF(ways)] | verbs[own / COUNT_OF(ways)]};
    const Actions partner =
        choice > SWAP ? actions : (Actions){.held = world_is_pair(world) ? HOLD_ALONE : 0U};
    const unsigned pressed = actions.held & ~world->hero.last.held;
    const unsigned drop =
        holds(actions, HOLD_DOWN) && stance_can_drop(world, &world->hero) ? HOLD_JUMP : 0U;
    if (!makes_sense(moves, world, actions) || (choice > SWAP && !are_in_step(world)))
        return false;

    unsigned events = 0;
    for (int tick = 0; tick < moves->ticks && world_is_live(world); tick++) {
        events |= step(world, (Actions){.held = actions.held | drop}, partner, log);
        if (pressed & HOLD_ROPE && !(events & DID_THROW) && tick == moves->ticks - 1)
            return false;
    }
    /* A press that did nothing is only a slower way to the same place. */
    return (pressed & HOLD_JUMP) ? events & DID_JUMP : !(events & DID_JUMP);
}

bool moves_may_swap(const World *world)
{
    return world_is_pair(world) && world_state(world) != STATE_AIR && !world->partner.is_stunned &&
           (world->hero.is_stunned || !climber_hangs_on_tether(&world->hero));
}

MoveSet moves_of_actions(const World *world, int ticks, bool human)
{
    return (MoveSet){OWN_MOVES + world_is_pair(world), ticks, human, play, NULL};
}

MoveSet moves_together(int ticks, bool human)
{
    return (MoveSet){2 * OWN_MOVES + 1, ticks, human, play, NULL};
}

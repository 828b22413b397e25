#include "core/world.h"

const char *const state_names[STATE_COUNT] = {"ground", "air", "swing", "ladder", "dead", "won"};

State world_state(const World *world)
{
    if (world->won)
        return STATE_WON;
    if (world->dead_ticks)
        return STATE_DEAD;
    if (world->rope.held)
        return STATE_SWING;
    if (world->body.on_ladder)
        return STATE_LADDER;
    return world->body.grounded ? STATE_GROUND : STATE_AIR;
}

void world_kill(World *world)
{
    if (!world_is_live(world))
        return;
    world->dead_ticks = DEAD_TICKS;
    world->deaths++;
    world->events |= DID_DIE;
    world->rope.held = world->hook.flying = false;
}

void world_drop_rope(World *world)
{
    if (world->rope.held)
        world->events |= DID_LET_GO;
    world->rope.held = false;
}

void world_win(World *world)
{
    world->won = true;
    world->events |= DID_WIN;
}

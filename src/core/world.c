#include "core/world.h"

const char *const state_names[STATE_COUNT] = {"ground", "air", "swing",  "ladder",
                                              "dead",   "won", "stunned"};

State climber_state(const World *world, const Climber *climber)
{
    if (world->won)
        return STATE_WON;
    if (world->dead_ticks)
        return STATE_DEAD;
    if (climber->is_stunned)
        return STATE_STUNNED;
    if (climber->rope.held)
        return STATE_SWING;
    if (climber->body.on_ladder)
        return STATE_LADDER;
    return climber->body.grounded ? STATE_GROUND : STATE_AIR;
}

void climber_drop_rope(Climber *climber)
{
    if (climber->rope.held)
        climber->events |= DID_LET_GO;
    climber->rope.held = false;
}

void climber_hurt(World *world, Climber *climber)
{
    if (!world->tuning.harm || climber->is_stunned)
        return;
    if (!world_is_pair(world) || partner_of(world, climber)->is_stunned) {
        world_kill(world);
        return;
    }
    climber->is_stunned = true;
    climber->waking_ticks = 0;
    climber->events |= DID_STUN;
    climber->rope.held = climber_hangs_on_tether(climber);
    climber->hook = (Hook){0};
    climber->body.on_ladder = false;
    climber->body.flung = !climber->body.grounded; /* so a leap carries it through */
    climber->body.jump = (Jump){0};
}

void climber_reach_goal(World *world, Climber *climber)
{
    climber->is_at_exit = true;
    climber->exit_at = climber->body.at;
    if (!world_is_pair(world) || partner_of(world, climber)->is_at_exit)
        world_win(world);
}

void world_kill(World *world)
{
    if (!world_is_live(world))
        return;
    world->dead_ticks = DEAD_TICKS;
    world->deaths++;
    world->events |= DID_DIE;
    for (int i = 0; i < world->climber_count; i++)
        world->climbers[i].rope.held = world->climbers[i].hook.flying = false;
}

void world_win(World *world)
{
    world->won = true;
    world->events |= DID_WIN;
}

void world_follow(World *world, int number)
{
    if (!world_is_pair(world) || number == world->hero_number)
        return;
    const Climber hero = world->hero;
    world->hero = world->partner;
    world->partner = hero;
    world->hero_number = number;
}

bool world_has_body_in(const World *world, Area area)
{
    for (int i = 0; i < world->climber_count; i++)
        if (areas_overlap(area_under(box_around(world->climbers[i].body.at, CLEAR_X, CLEAR_Y)),
                          area))
            return true;
    return false;
}

World world_of_partner(const World *world)
{
    World turned = *world;
    world_follow(&turned, !world->hero_number);
    return turned;
}

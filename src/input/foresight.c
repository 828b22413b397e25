#include "input/foresight.h"

#include "core/terrain.h"

enum { LONGEST_SLIDE_TICKS = 120, STEP_DOWN_TICKS = 22 };

Halt foresight_halt(const World *world, int way)
{
    World future = *world;
    const Body *body = &future.body;
    world_step(&future, (Actions){.held = hold_x(way)});
    for (int i = 0; i < LONGEST_SLIDE_TICKS && body->speed.x != 0 && body->grounded; i++)
        world_step(&future, (Actions){0});

    const Vec toes = {body->at.x + (float)body->facing * CLEAR_X, body->at.y};
    float below = toes.y + 1;
    const bool standing = body->grounded && terrain_stops(&future, toes, AXIS_Y, &below, false);
    return (Halt){body->at.x, future.won || (standing && future.deaths == world->deaths)};
}

bool foresight_small_step(const World *world, int way)
{
    World future = *world;
    for (int i = 0; i < STEP_DOWN_TICKS && future.deaths == world->deaths; i++)
        if (world_step(&future, (Actions){.held = hold_x(way)}) & DID_LAND)
            return foresight_halt(&future, 0).safe;
    return false;
}

bool foresight_can_jump_again(const World *world)
{
    World future = *world;
    world_step(&future, (Actions){0});
    return world_step(&future, (Actions){.held = HOLD_JUMP}) & DID_JUMP;
}

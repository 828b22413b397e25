#include "input/ledge_guard.h"

#include "core/step.h"
#include "core/terrain.h"

enum { LONGEST_SLIDE_TICKS = 120, STEP_DOWN_TICKS = 22, LOOK_AHEAD_TICKS = 12 };

Stop ledge_guard_stop(const World *world, int way)
{
    World future = *world;
    const Body *body = &future.hero.body;
    world_step(&future, (Actions){.held = hold_x(way)});
    for (int i = 0; i < LONGEST_SLIDE_TICKS && body->speed.x != 0 && body->grounded; i++)
        world_step(&future, (Actions){0});

    const Vec toes = {body->at.x + (float)body->facing * CLEAR_X, body->at.y};
    float below = toes.y + 1;
    const bool standing =
        body->grounded && terrain_stops(&future, &future.hero, toes, AXIS_Y, &below, false);
    return (Stop){body->at.x, future.won || (standing && !world_has_hurt(&future, world))};
}

bool ledge_guard_is_small_step(const World *world, int way, float longest_drop)
{
    World future = *world;
    for (int i = 0; i < STEP_DOWN_TICKS && !world_has_hurt(&future, world); i++)
        if (world_step(&future, (Actions){.held = hold_x(way)}) & DID_LAND)
            return future.hero.body.at.y - world->hero.body.at.y <= longest_drop &&
                   ledge_guard_stop(&future, 0).safe;
    return false;
}

bool ledge_guard_sees_harm(const World *world, int way)
{
    World future = *world;
    for (int i = 0; i < LOOK_AHEAD_TICKS; i++)
        world_step(&future, (Actions){.held = hold_x(way)});
    return world_has_hurt(&future, world);
}

bool ledge_guard_sees_creature(const World *world, int way)
{
    World alone = *world;
    alone.stomped = ~(MoverSet)0;
    return ledge_guard_sees_harm(world, way) && !ledge_guard_sees_harm(&alone, way);
}

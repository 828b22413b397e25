#include "input/ladder_catch.h"

#include "core/ladder.h"
#include "core/step.h"

enum { LONGEST_WALK_TICKS = 40 };

bool ladder_is_at(const World *world, float x, int climb)
{
    World there = *world;
    there.hero.body.at.x = x;
    return ladder_in_reach(&there, &there.hero, climb);
}

int ladder_catch_step(LadderCatch *catching, const World *world)
{
    if (catching->ticks_left-- <= 0 || world_state(world) != STATE_GROUND ||
        ladder_in_reach(world, &world->hero, catching->climb))
        *catching = (LadderCatch){0};
    return catching->way;
}

static bool arrives(const World *world, LadderCatch catching)
{
    World future = *world;
    const int climb = catching.climb;
    for (int way = 0; (way = ladder_catch_step(&catching, &future));)
        world_step(&future, (Actions){.held = hold_x(way)});
    return world_is_live(&future) && ladder_in_reach(&future, &future.hero, climb);
}

LadderCatch ladder_catch_start(const World *world, int climb)
{
    if (world_state(world) != STATE_GROUND || ladder_in_reach(world, &world->hero, climb))
        return (LadderCatch){0};
    for (int i = 0; i < 2 * LADDER_CATCH_COLS; i++) {
        const int way = i % 2 ? -world->hero.body.facing : world->hero.body.facing;
        const int cols = way * (1 + i / 2);
        const LadderCatch catching = {climb, way, LONGEST_WALK_TICKS};
        if (ladder_is_at(world, world->hero.body.at.x + (float)cols * CELL_WIDTH, climb) &&
            arrives(world, catching))
            return catching;
    }
    return (LadderCatch){0};
}

#include "run/foresight.h"

#include "core/rope/release.h"
#include "core/step.h"

float foresee_clean_release(const World *world)
{
    if (!world->hero.rope.held || !world_is_live(world) || world->tuning.clean_boost <= 1)
        return 0;
    const Actions steering = {.held = hold_x(actions_x(world->hero.last)) |
                                      hold_y(actions_y(world->hero.last))};
    World future = *world;
    for (int ticks = 0; ticks < RELEASE_WARNING_TICKS && future.hero.rope.held; ticks++) {
        if (release_is_clean(&future, &future.hero))
            return 1 - (float)ticks / RELEASE_WARNING_TICKS;
        world_step(&future, steering);
    }
    return 0;
}

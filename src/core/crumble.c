#include "core/crumble.h"

#include <string.h>

void crumble_disturb(World *world, Spot spot)
{
    const Tile tile = map_tile(world->map, spot);
    if (tile != TILE_CRUMBLE && tile != TILE_BRITTLE_RING)
        return;
    uint8_t *ticks = &world->slab_ticks[map_number(world->map, spot)];
    if (*ticks == 0) {
        *ticks = 1;
        world->busy_slabs++;
    }
}

void crumble_age(World *world)
{
    for (int i = 0; world->busy_slabs > 0 && i < world->map->slab_count; i++) {
        uint8_t *ticks = &world->slab_ticks[i];
        if (*ticks == 0)
            continue;
        if (*ticks < SLAB_RETURN_TICKS) {
            ++*ticks;
        } else if (!world_has_body_in(world, world->map->slabs[i])) {
            *ticks = 0;
            world->busy_slabs--;
        }
    }
}

void crumble_mend(World *world)
{
    memset(world->slab_ticks, 0, sizeof world->slab_ticks);
    world->busy_slabs = 0;
}

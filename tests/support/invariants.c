#include "support/invariants.h"

#include "core/terrain.h"

static bool is_too_near(Vec at, Box solid)
{
    return fmax(solid.left - at.x, at.x - solid.right) < BODY_HALF_WIDTH + 1 &&
           fmax(solid.top - at.y, at.y - solid.bottom) < BODY_HALF_HEIGHT + 1;
}

static Box box_of(Spot spot)
{
    return box_around(spot_centre(spot), CELL_WIDTH / 2.0, CELL_HEIGHT / 2.0);
}

static bool body_is_clear(const World *world)
{
    const Vec at = world->body.at;
    for (int i = 0; i < 9; i++) {
        const Spot spot = {spot_of(at).col + i % 3 - 1, spot_of(at).row + i / 3 - 1};
        if (terrain_is_solid(world, spot) && is_too_near(at, box_of(spot)))
            return false;
    }
    for (int i = 0; i < world->map->mover_count; i++) {
        const Mover *mover = &world->map->movers[i];
        if (mover->kind == MOVER_PLATFORM && !(world->events & DID_RESPAWN) && world->tick > 0 &&
            !(world->passing >> i & 1) &&
            is_too_near(at, mover_box(mover, world_clock(world, mover))))
            return false;
    }
    return true;
}

static bool stretch_is_clear(const Map *map, Vec from, Vec to)
{
    const int samples = min_int(1 + (int)(vec_distance(from, to) / 2), 2000);
    for (int i = 0; i <= samples; i++) {
        const Vec at = vec_add(from, vec_scale(vec_sub(to, from), (float)i / (float)samples));
        if (tile_has(map_tile(map, spot_of(at)), TRAIT_WALL) &&
            boxes_overlap(box_around(at, -0.1, -0.1), box_of(spot_of(at))))
            return false;
    }
    return true;
}

const char *broken_invariant(const World *world)
{
    const Body *body = &world->body;
    const Rope *rope = &world->rope;
    if (!isfinite(body->at.x + body->at.y + body->speed.x + body->speed.y + rope->length +
                  rope->angle))
        return "a number is not finite";
    if (!world_is_live(world))
        return NULL;
    if (!body_is_clear(world))
        return "the body is less than a unit from a solid";

    Vec from = rope->anchor.at;
    for (int i = 0; rope->held && rope->model == ROPE_MODERN && i <= rope->bend_count; i++) {
        const Vec to = i < rope->bend_count ? rope->bends[i].at : body->at;
        if (!stretch_is_clear(world->map, from, to))
            return "the rope passes through a wall";
        from = to;
    }
    return NULL;
}

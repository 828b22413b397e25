#include "support/invariants.h"

#include "core/pair/tether.h"
#include "core/rope/bends.h"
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

static bool body_is_clear(const World *world, const Climber *climber)
{
    const Vec at = climber->body.at;
    for (int i = 0; i < 9; i++) {
        const Spot spot = {spot_of(at).col + i % 3 - 1, spot_of(at).row + i / 3 - 1};
        if (terrain_is_solid(world, spot) && is_too_near(at, box_of(spot)))
            return false;
    }
    for (int i = 0; i < world->map->mover_count; i++) {
        const Mover *mover = &world->map->movers[i];
        if (mover->kind == MOVER_PLATFORM && !(world->events & DID_RESPAWN) && world->tick > 0 &&
            !(climber->passing >> i & 1) &&
            is_too_near(at, mover_box(mover, world_clock(world, mover))))
            return false;
    }
    return true;
}

/* A seam between two cells of rock is in it too. */
static bool is_in_rock(const Map *map, Vec at)
{
    for (int i = 0; i < 4; i++)
        if (!tile_has(map_tile(map, spot_of(vec_add(
                                        at, (Vec){i % 2 ? 0.1F : -0.1F, i / 2 ? 0.1F : -0.1F}))),
                      TRAIT_WALL))
            return false;
    return true;
}

static bool stretch_is_clear(const Map *map, Vec from, Vec to)
{
    const int samples = min_int(1 + (int)(vec_distance(from, to) / 2), 2000);
    for (int i = 0; i <= samples; i++) {
        const Vec at = vec_add(from, vec_scale(vec_sub(to, from), (float)i / (float)samples));
        if (is_in_rock(map, at))
            return false;
    }
    return true;
}

static bool rope_is_clear(const Map *map, const Rope *rope, Vec end)
{
    for (int i = 0; i <= rope->bend_count; i++)
        if (!stretch_is_clear(map, bends_before(rope, i),
                              i < rope->bend_count ? rope->bends[i].at : end))
            return false;
    return true;
}

static const char *broken_by(const World *world, const Climber *climber)
{
    const Body *body = &climber->body;
    const Rope *rope = &climber->rope;
    if (!isfinite(body->at.x + body->at.y + body->speed.x + body->speed.y + rope->length +
                  rope->angle))
        return "a number is not finite";
    if (!world_is_live(world))
        return NULL;
    if (!body_is_clear(world, climber))
        return "the body is less than a unit from a solid";
    if (rope->held && rope->model == ROPE_MODERN && !rope_is_clear(world->map, rope, body->at))
        return "the rope passes through a wall";
    return NULL;
}

static const char *broken_by_tether(const World *world)
{
    const Rope tether = tether_toward(world, &world->hero);
    const Vec end = world->hero.body.at;
    if (!vec_equal(tether.anchor.at, world->partner.body.at))
        return "the tether has come untied";
    if (bends_length(&tether) + vec_distance(bends_pivot(&tether), end) >
        world->tuning.tether_length + world->tuning.tether_stretch + 0.001F)
        return "the tether is too long";
    return rope_is_clear(world->map, &tether, end) ? NULL : "the tether passes through a wall";
}

const char *broken_invariant(const World *world)
{
    const char *broken = NULL;
    for (int i = 0; i < world->climber_count && !broken; i++)
        broken = broken_by(world, &world->climbers[i]);
    return !broken && world_is_pair(world) && world_is_live(world) ? broken_by_tether(world)
                                                                   : broken;
}

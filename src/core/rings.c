#include "core/rings.h"

#include "core/crumble.h"

/* In units a tick. A pump drives a sliding ring, and an empty one goes back to its start. */
static const float rail_push = 0.08F, rail_return_speed = 3;

bool rings_is_whole(const World *world, Spot spot)
{
    return map_tile(world->map, spot) != TILE_BRITTLE_RING ||
           crumble_stands(world, map_number(world->map, spot));
}

static Vec rail_of(const Mover *mover)
{
    return vec_sub(spot_centre(mover_stop(mover, 0)), spot_centre(mover->from));
}

Vec rings_mover_centre(const World *world, int mover)
{
    const Mover *ring = &world->map->movers[mover];
    if (ring->kind != MOVER_RAIL)
        return mover_centre(ring, world_clock(world, ring));
    const float along = world->slider.mover == mover ? world->slider.along : 0;
    return vec_add(spot_centre(ring->from), vec_scale(vec_unit(rail_of(ring)), along));
}

void rings_hooked(World *world, Climber *climber)
{
    const Anchor *anchor = &climber->rope.anchor;
    if (anchor->mover == NO_MOVER) {
        crumble_disturb(world, anchor->spot);
    } else if (world->map->movers[anchor->mover].kind == MOVER_RAIL) {
        const Vec way = vec_unit(rail_of(&world->map->movers[anchor->mover]));
        world->slider =
            (Slider){anchor->mover, world->slider.mover == anchor->mover ? world->slider.along : 0,
                     vec_dot(climber->body.speed, way) / 2};
    }
}

static bool holds_mover(const Climber *climber, int mover)
{
    return climber->rope.held && climber->rope.anchor.mover == mover;
}

static void slide(World *world, const Actions *actions)
{
    Slider *slider = &world->slider;
    bool is_held = false;
    int way = 0;
    for (int i = 0; i < world->climber_count; i++) {
        is_held |= holds_mover(&world->climbers[i], slider->mover);
        way += holds_mover(&world->climbers[i], slider->mover) * actions_x(actions[i]);
    }
    const Vec rail = rail_of(&world->map->movers[slider->mover]);
    const Vec pull = {rail_push * (float)way, tuning_gravity(&world->tuning) / 2};
    const float speed = is_held ? slider->speed + vec_dot(pull, vec_unit(rail))
                                : approach(slider->speed, -rail_return_speed, rail_push);
    const float along = clamp_float(
        slider->along + clamp_float(speed, -MAX_MOVER_SPEED, MAX_MOVER_SPEED), 0, vec_length(rail));
    *slider =
        (Slider){is_held || along > 0 ? slider->mover : NO_MOVER, along, along - slider->along};
}

/* A gate never shuts on a body. */
static void work_gates(World *world)
{
    const Map *map = world->map;
    for (int i = 0; i < map->gate_count; i++)
        if (world->gate_ticks[i] > 1 ||
            (world->gate_ticks[i] == 1 && !world_has_body_in(world, map->gates[i])))
            world->gate_ticks[i]--;
    for (int number = 0; number < world->climber_count; number++) {
        Climber *climber = &world->climbers[world_index(world, number)];
        const Spot ring = climber->rope.anchor.spot;
        if (!climber_hangs_on_hook(climber) || !holds_mover(climber, NO_MOVER) ||
            map_tile(map, ring) != TILE_PULL_RING)
            continue;
        uint16_t *ticks = &world->gate_ticks[map_number(map, ring)];
        climber->events |= *ticks ? 0U : DID_PULL;
        *ticks = (uint16_t)world->tuning.gate_ticks;
    }
}

void rings_step(World *world, const Actions *actions)
{
    if (world->slider.mover != NO_MOVER)
        slide(world, actions);
    if (world->map->gate_count > 0)
        work_gates(world);
}

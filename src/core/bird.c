#include "core/bird.h"

void bird_respawn(World *world)
{
    const Mover *bird = map_bird(world->map);
    if (!bird)
        return;
    const Vec home = spot_centre(world_respawn_spot(world));
    float nearest = vec_distance(home, spot_centre(bird->from));
    world->flight = (BirdClock){.is_perched = true};
    for (int i = 0; i < bird->course.leg_count; i++) {
        const float distance = vec_distance(home, spot_centre(mover_stop(bird, i)));
        if (bird->course.legs[i].perches && distance < nearest) {
            nearest = distance;
            world->flight.ticks = bird->course.legs[i].end_tick;
        }
    }
}

bool bird_shakes_in(const World *world, int ticks)
{
    const Mover *bird = map_bird(world->map);
    if (!bird || world->flight.is_perched)
        return false;
    const int then = min_int(world->flight.ticks + ticks, course_ticks(&bird->course));
    const CourseLeg *leg = course_leg_at(&bird->course, world->flight.ticks);
    while (leg->end_tick < then && (!leg->perches || leg->end_tick == world->flight.ticks))
        leg++;
    return leg->shakes;
}

void bird_step(World *world)
{
    const Mover *bird = map_bird(world->map);
    BirdClock *flight = &world->flight;
    flight->has_moved = bird && !flight->is_perched;
    if (!flight->has_moved)
        return;
    const CourseLeg *leg = course_leg_at(&bird->course, ++flight->ticks);
    flight->is_perched = leg->perches && flight->ticks == leg->end_tick;
    if (leg->shakes && !flight->is_perched)
        world->passing |= world->map->flying;
}

void bird_hooked(World *world)
{
    const Map *map = world->map;
    const int ring = world->rope.anchor.mover;
    if (ring == NO_MOVER || !(map->flying >> ring & 1))
        return;
    if (world->flight.ticks < course_ticks(&map->movers[ring].course))
        world->flight.is_perched = false;
    else if (map->goal == GOAL_BIRD)
        world_win(world);
}

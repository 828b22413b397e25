#include "solve/trail.h"

#include "base/memory.h"
#include "run/playback.h"

bool trail_has_open_gate(const World *world)
{
    for (int gate = 0; gate < world->map->gate_count; gate++)
        if (world->gate_ticks[gate] > 0)
            return true;
    return false;
}

Trail trail_of(const World *start, const Script *route, const Heuristic *heuristic)
{
    Trail trail = {memory_zeroed((size_t)route->ticks + 1, sizeof(Footprint)), 0};
    Playback playback = {.world = *start, .first_tick = start->tick};
    int waypoint = 0;
    do {
        waypoint = heuristic_next(heuristic, &playback.world, waypoint);
        trail.prints[trail.ticks++] = (Footprint){
            playback.world.hero.body.at, playback.world.hero.last,
            trail_has_open_gate(&playback.world), trail_errands(&playback.world, waypoint)};
    } while (playback_step(&playback, route));
    return trail;
}

int trail_nearest(const Trail *trail, Vec at, int errands, int first, int last)
{
    int nearest = clamp_int(first, 0, trail->ticks - 1);
    float least = INFINITY;
    for (int tick = nearest;
         tick <= last && tick < trail->ticks && trail->prints[tick].errands <= errands; tick++) {
        const Vec gap = vec_sub(trail->prints[tick].at, at);
        nearest = vec_dot(gap, gap) <= least ? tick : nearest;
        least = min_float(least, vec_dot(gap, gap));
    }
    return nearest;
}

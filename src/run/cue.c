#include "run/cue.h"

#include "core/zone_effects.h"
#include "run/foresight.h"

/* In units: a wall that is further behind than this is at its quietest. */
static const float furthest_wall = 260;

void listener_respond(Listener *listener, unsigned events)
{
    listener->unheard.events |= events;
    if (events & DID_LAND)
        listener->unheard.landing_speed = listener->fall_speed;
}

void listener_step(Listener *listener, const World *world)
{
    unsigned events = world->events;
    for (int i = 0; world->busy_slabs && i < world->map->slab_count; i++)
        events |= world->slab_ticks[i] == 1 ? CUE_CRUMBLE : 0U;
    for (int i = 0; i < world->map->gate_count; i++)
        events |= listener->open_gates >> i & 1 && !world->gate_ticks[i] ? CUE_GATE_SHUTS : 0U;
    listener->open_gates = 0;
    for (int i = 0; world_is_live(world) && i < world->map->gate_count; i++)
        listener->open_gates |= world->gate_ticks[i] ? 1U << i : 0;
    listener_respond(listener, events);
    listener->fall_speed = world->hero.body.speed.y;
}

static float nearness_of_chase(const World *world)
{
    const Zone *zone = zone_find(world, &world->hero, ZONE_CHASE);
    if (!zone || !world->chases[zone->chase].has_begun || world->won)
        return 0;
    const float gap = zone_depth(zone, world->hero.body.at) - world->chases[zone->chase].front;
    return clamp_float(1 - gap / furthest_wall, 0.05F, 1);
}

Cue listener_take(Listener *listener, const World *world)
{
    Cue cue = listener->unheard;
    listener->unheard = (Cue){0};
    if (!world)
        return cue;
    cue.swing_speed = world->hero.rope.held ? vec_length(world->hero.body.speed) : 0;
    cue.release = foresee_clean_release(world);
    cue.chase = nearness_of_chase(world);
    return cue;
}

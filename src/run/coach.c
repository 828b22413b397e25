#include "run/coach.h"

#include "run/ghost.h"

static void add_stretch(Coaching *coaching, const int starts[2], const int ends[2])
{
    const int lost_ticks = ends[0] - starts[0] - (ends[1] - starts[1]);
    coaching->stretch_count++;
    if (lost_ticks <= coaching->lost_ticks)
        return;
    coaching->stretch = coaching->stretch_count;
    coaching->lost_ticks = lost_ticks;
    coaching->own_tick = starts[0];
    coaching->rival_tick = starts[1];
}

/* The rope is also lost to a spring, a snag or a death, none of which flings the hero. */
static bool has_jumped_off(const World *world)
{
    return world->events & DID_CLEAN_RELEASE ||
           (world->events & DID_LET_GO && world->hero.body.flung);
}

Coaching coach_review(const Map *map, const Script *own, const Script *rival)
{
    const Splits splits = splits_of(map, rival);
    Playback other = playback_start_recorded(map, rival);
    Playback run = playback_start_recorded(map, own);
    const World *world = &run.world;
    Coaching coaching = {0};
    int starts[2] = {0, 0};
    playback_finish(&other, rival);
    while (playback_step(&run, own)) {
        coaching.releases += has_jumped_off(world) && world->tuning.clean_boost > 1;
        coaching.clean_releases += (world->events & DID_CLEAN_RELEASE) != 0;
        const int ends[2] = {world->tick, world->won ? other.world.tick
                                          : world->events & DID_CHECKPOINT
                                              ? splits.ticks[world->checkpoint]
                                              : 0};
        if (!other.world.won || ends[1] <= starts[1])
            continue;
        add_stretch(&coaching, starts, ends);
        starts[0] = ends[0];
        starts[1] = ends[1];
    }
    return coaching;
}

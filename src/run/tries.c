#include "run/tries.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/terrain.h"

static bool leg_has_ended(const World *world)
{
    return world->events & (DID_DIE | DID_CHECKPOINT | DID_WIN);
}

static void pass_death(Playback *playback, const Script *script)
{
    while (playback->world.dead_ticks && playback_step(playback, script))
        continue;
}

/*
 * Plays on to the segment's end. The ghost's path ends in nowhere, so that it is not seen after
 * that.
 */
static Ghost play_leg(Playback *playback, const Script *script, int until_tick)
{
    const World *world = &playback->world;
    Vec path[LONGEST_TRY_TICKS + 1];
    int count = 0;
    while (world->tick < until_tick && playback_step(playback, script)) {
        if (count < LONGEST_TRY_TICKS)
            path[count++] = terrain_drawn_at(world, &world->hero);
        if (leg_has_ended(world))
            break;
    }
    path[count++] = (Vec){INFINITY, 0};
    return (Ghost){.path = memory_copy(path, (size_t)count * sizeof *path),
                   .path_ticks = count,
                   .dies = world->dead_ticks > 0};
}

void tries_add(Tries *tries, const Map *map, const Script *recorded, int ticks)
{
    Playback playback = playback_start_recorded(map, recorded);
    Playback end = playback;
    while (end.world.tick < ticks && playback_step(&end, recorded))
        continue;
    while (playback.world.tick < end.world.tick && tries->count < MAX_TRIES) {
        const int checkpoint = playback.world.checkpoint;
        const Ghost ghost = play_leg(&playback, recorded, ticks);
        if (ghost.dies || !end.world.won) {
            tries->failed += ghost.dies || playback.world.tick == end.world.tick;
            tries->checkpoints[tries->count] = checkpoint;
            tries->ghosts[tries->count++] = ghost;
        } else {
            free(ghost.path);
        }
        pass_death(&playback, recorded);
    }
}

void tries_free(Tries *tries)
{
    while (tries->count > 0)
        free(tries->ghosts[--tries->count].path);
    tries->failed = 0;
}

static void skip_deaths(Rerun *rerun)
{
    for (Playback ahead = rerun->playback; playback_step(&ahead, rerun->script);) {
        if (ahead.world.events & DID_DIE) {
            pass_death(&ahead, rerun->script);
            rerun->playback = ahead;
        } else if (leg_has_ended(&ahead.world)) {
            break;
        }
    }
    rerun->try_tick = 0;
}

Rerun rerun_start(const Map *map, const Script *recorded)
{
    Rerun rerun = {recorded, playback_start_recorded(map, recorded), 0};
    skip_deaths(&rerun);
    return rerun;
}

bool rerun_step(Rerun *rerun)
{
    if (rerun->try_tick > 0 && rerun->playback.world.events & DID_CHECKPOINT)
        skip_deaths(rerun);
    rerun->try_tick++;
    return playback_step(&rerun->playback, rerun->script);
}

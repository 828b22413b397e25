#include "run/ghost.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/terrain.h"

enum {
    LONGEST_MATCH = 3600 * TICKS_PER_SECOND, /* after an hour it still runs, but the gap stays */
    MATCH_UNITS = 64,
};

Ghost *ghost_new(const Map *map, const Script *script)
{
    Playback playback = playback_start_recorded(map, script);
    const World *world = &playback.world;
    Ghost *ghost = memory_zeroed(1, sizeof *ghost);
    ghost->path = memory_zeroed((size_t)script->ticks + 1, sizeof(Vec));
    do
        ghost->path[ghost->path_ticks++] =
            world_is_live(world) ? terrain_drawn_at(world, &world->hero) : (Vec){INFINITY, 0};
    while (playback_step(&playback, script));
    ghost->wins = world->won;
    return ghost;
}

void ghost_free(Ghost *ghost)
{
    if (!ghost)
        return;
    free(ghost->path);
    free(ghost);
}

const Vec *ghost_place(const Ghost *ghost, int tick)
{
    const Vec *place = &ghost->path[min_int(tick, ghost->path_ticks - 1)];
    return isfinite(place->x) ? place : NULL;
}

/* Where a route passes a place twice, the pass nearer to the last match is the one meant. */
static void match(Ghost *ghost, const World *player)
{
    const int expected = ghost->matched_tick + GHOST_MATCH_TICKS;
    float least = INFINITY;
    for (int tick = 0; tick < min_int(ghost->path_ticks, LONGEST_MATCH); tick++) {
        const float distance = vec_distance(ghost->path[tick], player->hero.body.at);
        const float cost = distance + (float)abs(tick - expected) / TICKS_PER_SECOND;
        if (distance < (float)MATCH_UNITS && cost < least) {
            least = cost;
            ghost->matched_tick = tick;
            ghost->gap_ticks = player->tick - tick;
        }
    }
}

void ghost_follow(Ghost *ghost, const World *player)
{

    if (player->tick == 0)
        ghost->matched_tick = ghost->gap_ticks = 0;
    else if (player->won && ghost->wins)
        ghost->gap_ticks = player->tick - (ghost->path_ticks - 1);
    else if (player->tick % GHOST_MATCH_TICKS == 0)
        match(ghost, player);
}

Splits splits_of(const Map *map, const Script *recorded)
{
    Splits splits = {0};
    Playback playback = playback_start_recorded(map, recorded);
    const World *world = &playback.world;
    while (playback_step(&playback, recorded))
        if (world->events & DID_CHECKPOINT && !splits.ticks[world->checkpoint])
            splits.ticks[world->checkpoint] = world->tick;
    return splits;
}

void splits_follow(Splits *splits, const World *player)
{
    const int checkpoint = player->checkpoint;
    if (!(player->events & DID_CHECKPOINT) || !splits->ticks[checkpoint] ||
        splits->compared[checkpoint])
        return;
    splits->compared[checkpoint] = true;
    splits->split_tick = player->tick;
    splits->gap_ticks = player->tick - splits->ticks[checkpoint];
}

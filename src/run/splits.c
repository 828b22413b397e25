#include "run/splits.h"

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

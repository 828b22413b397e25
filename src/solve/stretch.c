#include "solve/stretch.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/step.h"

static void begin_stretch(Stretch *stretch, const World *world)
{
    *stretch = (Stretch){.start = *world, .first_tick = world->tick};
    stretch->start.tick = 0;
    world_respawn(&stretch->start);
    stretch->start.last = (Actions){0};
}

static void end_stretch(Stretch *stretch, const World *world)
{
    stretch->end_tick = world->tick;
    stretch->way = world->body.at.x < stretch->start.body.at.x ? -1 : 1;
    stretch->start.body.facing = stretch->way;
}

Stretch *stretches_of(const World *start, const Script *route, int *count)
{
    Stretch *stretches = memory_zeroed((size_t)start->map->checkpoint_count + 1, sizeof *stretches);
    Playback playback = {.world = *start};
    const World *world = &playback.world;
    begin_stretch(stretches, start);
    for (*count = 1; playback_step(&playback, route);) {
        if (!(world->events & DID_CHECKPOINT) || world->won || stretches[0].ends[world->checkpoint])
            continue;
        for (int i = 0; i < *count; i++)
            stretches[i].ends[world->checkpoint] = true;
        end_stretch(&stretches[*count - 1], world);
        begin_stretch(&stretches[(*count)++], world);
    }
    assert(world->won);
    end_stretch(&stretches[*count - 1], world);
    return stretches;
}

static int ascending(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

Swings swings_of(const World *start, const Script *route)
{
    int *lengths = memory_zeroed((size_t)route->ticks + 1, sizeof *lengths);
    Playback playback = {.world = *start};
    const World *world = &playback.world;
    Swings swings = {0};
    for (int began = -1; playback_step(&playback, route);) {
        if (began >= 0 && (!world->rope.held || world->events & DID_HOOK)) {
            lengths[swings.count++] = world->tick - began;
            swings.short_count += world->tick - began <= SHORT_SWING_TICKS;
            began = -1;
        }
        began = world->events & DID_HOOK ? world->tick : began;
    }
    qsort(lengths, (size_t)swings.count, sizeof *lengths, ascending);
    swings.median_ticks = lengths[swings.count / 2];
    free(lengths);
    return swings;
}

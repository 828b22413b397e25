#include "solve/stretch.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/step.h"

Stretch stretch_from(const World *world, int way)
{
    Stretch stretch = {.start = *world, .first_tick = world->tick, .way = way};
    stretch.start.tick = 0;
    stretch.start.hero.body.facing = way;
    stretch.start.hero.last = stretch.start.partner.last = (Actions){0};
    world_respawn(&stretch.start);
    return stretch;
}

static void end_stretch(Stretch *stretch, const World *world)
{
    stretch->end_tick = world->tick;
    stretch->way = stretch->start.hero.body.facing =
        world->hero.body.at.x < stretch->start.hero.body.at.x ? -1 : 1;
}

Stretch *stretches_of(const World *start, const Script *route, int *count)
{
    Stretch *stretches = memory_zeroed((size_t)start->map->checkpoint_count + 1, sizeof *stretches);
    Playback playback = {.world = *start};
    const World *world = &playback.world;
    stretches[0] = stretch_from(start, 1);
    for (*count = 1; playback_step(&playback, route);) {
        stretches[*count - 1].uses_rope |= climber_hangs_on_hook(&world->hero);
        if (!(world->events & DID_CHECKPOINT) || world->won || stretches[0].ends[world->checkpoint])
            continue;
        for (int i = 0; i < *count; i++)
            stretches[i].ends[world->checkpoint] = true;
        end_stretch(&stretches[*count - 1], world);
        stretches[(*count)++] = stretch_from(world, 1);
    }
    assert(world->won);
    end_stretch(&stretches[*count - 1], world);
    return stretches;
}

void stretch_keep_kinder(Stretch *stretch, Forgiveness forgiveness)
{
    const int percent = (int)(100 * forgiveness.survival + 0.5F);
    if (percent > stretch->forgiveness || stretch->forgiveness == 0) {
        stretch->forgiveness = percent;
        stretch->deadliest = forgiveness.deadliest;
    }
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
        if (began >= 0 && (!world->hero.rope.held || world->events & DID_HOOK)) {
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

#include "scenes/ghost.h"

#include <stdlib.h>

#include "core/memory.h"

enum {
    LONGEST_PATH = 3600 * TICKS_PER_SECOND, /* after an hour it still runs, but the gap stays */
    MATCH_EVERY_TICKS = 20,
    MATCH_UNITS = 64,
};

Ghost *ghost_new(const Map *map, const Script *script)
{
    Ghost *ghost = memory_zeroed(1, sizeof *ghost);
    const World *world = &ghost->timeline.now.world;
    timeline_load(&ghost->timeline, map, script);
    ghost->path = memory_zeroed((size_t)min_int(script->ticks, LONGEST_PATH) + 1, sizeof(Vec));
    do
        ghost->path[ghost->path_ticks++] = world->body.at;
    while (world->tick < LONGEST_PATH && timeline_advance(&ghost->timeline));
    ghost->wins = world->won;
    timeline_seek(&ghost->timeline, 0);
    return ghost;
}

void ghost_free(Ghost *ghost)
{
    if (!ghost)
        return;
    timeline_free(&ghost->timeline);
    free(ghost->path);
    free(ghost);
}

/* Where a route passes a place twice, the pass nearer to the last match is the one meant. */
static void match(Ghost *ghost, const World *player)
{
    const int expected = ghost->matched_tick + MATCH_EVERY_TICKS;
    float least = INFINITY;
    for (int tick = 0; tick < ghost->path_ticks; tick++) {
        const float distance = vec_distance(ghost->path[tick], player->body.at);
        const float cost = distance + (float)abs(tick - expected) / TICKS_PER_SECOND;
        if (distance < MATCH_UNITS && cost < least) {
            least = cost;
            ghost->matched_tick = tick;
            ghost->gap_ticks = player->tick - tick;
        }
    }
}

void ghost_follow(Ghost *ghost, const World *player)
{
    timeline_seek(&ghost->timeline, player->tick);
    if (player->tick == 0)
        ghost->matched_tick = ghost->gap_ticks = 0;
    else if (player->won && ghost->wins)
        ghost->gap_ticks = player->tick - (ghost->path_ticks - 1);
    else if (player->tick % MATCH_EVERY_TICKS == 0)
        match(ghost, player);
}

#include "solve/walled_off.h"

#include <stdlib.h>

#include "base/memory.h"

/* The first row is the open sky. */
static int index_of(const Map *map, Spot spot)
{
    return (spot.row + 1) * map->cols + spot.col;
}

static bool *flood(const Map *map, Spot from)
{
    static const Spot ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const size_t cells = (size_t)map->cols * (size_t)(map->rows + 1);
    bool *reached = memory_zeroed(cells, sizeof *reached);
    Spot *stack = memory_resize(NULL, cells, sizeof *stack);
    stack[0] =
        (Spot){clamp_int(from.col, 0, map->cols - 1), clamp_int(from.row, -1, map->rows - 1)};
    reached[index_of(map, stack[0])] = true;
    for (size_t count = 1; count > 0;) {
        const Spot at = stack[--count];
        for (int i = 0; i < COUNT_OF(ways); i++) {
            const Spot next = {at.col + ways[i].col, at.row + ways[i].row};
            if (!map_holds(map, (Spot){next.col, next.row + (next.row == -1)}) ||
                reached[index_of(map, next)] || tile_has(map_tile(map, next), TRAIT_WALL))
                continue;
            reached[index_of(map, next)] = true;
            stack[count++] = next;
        }
    }
    free(stack);
    return reached;
}

bool walled_off(const Map *map, Spot from, bool all_gems, Spot *spot)
{
    bool *reached = flood(map, from);
    bool has_goal = map->goal == GOAL_NONE || map->goal == GOAL_BIRD ||
                    (map->goal == GOAL_EDGE && reached[map->cols - 1]);
    bool lacks_gem = false;
    *spot = (Spot){map->cols - 1, 0};
    for (Spot at = {0, 0}; at.row < map->rows && !lacks_gem; at.row++) {
        for (at.col = 0; at.col < map->cols && !lacks_gem; at.col++) {
            const Tile tile = map_tile(map, at);
            const bool is_goal =
                map->goal == GOAL_EDGE ? at.col == map->cols - 1 : tile == TILE_EXIT;
            has_goal |= is_goal && reached[index_of(map, at)];
            lacks_gem = (all_gems || map->goal == GOAL_GEMS) && tile == TILE_GEM &&
                        !reached[index_of(map, at)];
            if (is_goal || lacks_gem)
                *spot = at;
        }
    }
    free(reached);
    return !has_goal || lacks_gem;
}

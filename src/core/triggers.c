#include "core/triggers.h"

#include "core/jump.h"
#include "core/terrain.h"

/* A stomp is judged generously, in units from the creature's centre. */
enum { STOMP_REACH_X = 10, STOMP_REACH_Y = 14 };
static const float stomp_power = 1;
static const float rescue_power = 2;

static void take(World *world, Climber *climber, Spot spot, Tile tile)
{
    const int number = map_number(world->map, spot);
    if (tile == TILE_GEM && !world_has_gem(world, number)) {
        world->gems_taken.words[number / 64] |= UINT64_C(1) << (number % 64);
        world->gem_count++;
        climber->events |= DID_GEM;
    } else if (tile == TILE_KEY && !(world->keys_taken >> number & 1)) {
        world->keys_taken |= 1U << number;
        world->keys_in_hand++;
        climber->events |= DID_KEY;
    } else if ((tile == TILE_CHECKPOINT || tile == TILE_ABOVE_CHECKPOINT) &&
               world->checkpoint != number) {
        world->checkpoint = number;
        climber->events |= DID_CHECKPOINT;
    } else if (tile == TILE_SECRET && !world->has_secret) {
        world->has_secret = true;
        climber->events |= DID_SECRET;
    } else if (tile == TILE_EXIT && world_exit_is_open(world)) {
        climber_reach_goal(world, climber);
    }
}

static bool bars_the_way(const World *world, Spot spot)
{
    const Tile tile = map_tile(world->map, spot);
    return terrain_is_solid(world, spot) || tile == TILE_PLATFORM || tile == TILE_FALSE_ROCK ||
           tile_has(tile, TRAIT_HAZARD);
}

static bool is_above_exit(const World *world, const Climber *climber)
{
    Spot spot = spot_of(climber->body.at);
    for (int rows = 0; rows < world->tuning.exit_rows; rows++) {
        spot.row++;
        const Tile tile = map_tile(world->map, spot);
        if (tile == TILE_EXIT || bars_the_way(world, spot))
            return tile == TILE_EXIT;
    }
    return false;
}

static void meet_creatures(World *world, Climber *climber, Vec from)
{
    const Map *map = world->map;
    const Vec at = climber->body.at;
    for (int i = 0; i < map->mover_count && world_is_live(world); i++) {
        const Mover *creature = &map->movers[i];
        if (!boxes_overlap(box_around(at, STOMP_REACH_X, STOMP_REACH_Y), creature->range) ||
            !mover_is_creature(creature) || world->stomped >> i & 1)
            continue;
        const Vec centre = mover_centre(creature, world_clock(world, creature));
        const bool from_above = at.y > from.y && from.y < centre.y;
        if (creature->kind != MOVER_URCHIN && from_above &&
            fabsf(at.x - centre.x) < (float)STOMP_REACH_X &&
            at.y > centre.y - (float)STOMP_REACH_Y) {
            world->stomped |= (MoverSet)1 << i;
            climber->events |= DID_STOMP;
        } else if (spot_equal(spot_of(at), spot_of(centre))) {
            if (climber->sheltered || climber->passing >> i & 1)
                climber->passing |= (MoverSet)1 << i;
            else
                climber_hurt(world, climber);
        }
    }
}

void triggers_meet_creatures(World *world, Climber *climber)
{
    meet_creatures(world, climber, climber->body.at);
}

void triggers_on_move(World *world, Climber *climber, Vec from)
{
    const Map *map = world->map;
    const Vec at = climber->body.at;
    const Area area = area_under(box_around(at, BODY_HALF_WIDTH, BODY_HALF_HEIGHT));
    for (int row = area.first.row; row <= area.last.row; row++) {
        for (int col = area.first.col; col <= area.last.col; col++) {
            const Tile tile = map_tile(map, (Spot){col, row});
            if (tile_has(tile, TRAIT_TRIGGER))
                take(world, climber, (Spot){col, row}, tile);
        }
    }
    if (map->goal == GOAL_EDGE ? at.x >= (float)(map->cols * CELL_WIDTH - CLEAR_X)
                               : world_exit_is_open(world) && is_above_exit(world, climber))
        climber_reach_goal(world, climber);

    const Spot spot = spot_of(at);
    const Tile tile = map_tile(map, spot);
    if (tile_has(tile, TRAIT_HAZARD) || spot.row >= map->rows)
        climber_hurt(world, climber);
    if (tile == TILE_SPRING && at.y >= from.y && climber->body.speed.y >= 0)
        climber->events |= DID_SPRING;
    meet_creatures(world, climber, from);
}

static void unlock_doors(World *world, Climber *climber)
{
    const Area area = area_under(box_around(climber->body.at, CLEAR_X + 1, CLEAR_Y + 1));
    for (int row = area.first.row; row <= area.last.row; row++) {
        for (int col = area.first.col; col <= area.last.col && world->keys_in_hand; col++) {
            if (map_tile(world->map, (Spot){col, row}) != TILE_DOOR)
                continue;
            const uint32_t door = 1U << map_number(world->map, (Spot){col, row});
            if (!(world->doors_open & door)) {
                world->doors_open |= door;
                world->keys_in_hand--;
                climber->events |= DID_DOOR;
            }
        }
    }
}

void triggers_after_move(World *world, Climber *climber)
{
    if (world->keys_in_hand)
        unlock_doors(world, climber);
    if (climber->events & DID_SPRING)
        jump_bounce(world, climber, world->tuning.spring_power);
    else if (climber->events & DID_STOMP)
        jump_bounce(world, climber, stomp_power);
    else if (spot_of(climber->body.at).row >= world->map->rows && climber->body.speed.y >= 0 &&
             !world->tuning.harm)
        jump_bounce(world, climber, rescue_power);
}

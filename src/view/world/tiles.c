#include "view/world/tiles.h"

#include <stdlib.h>

#include "core/crumble.h"
#include "core/rings.h"
#include "core/terrain.h"
#include "view/world/false_rock.h"
#include "view/world/light.h"
#include "view/world/sprite.h"

enum {
    MARGIN = 4,
    SPRUNG_TICKS = 16,
    SPRUNG_COLS = 2,
    RISING_TICKS = 12,
    OPENING_TICKS = 24,
    CLOSING_TICKS = 45
};

/* The tiles of the map whose sprites or glows can reach the frame. */
static Area tiles_in_sight(const Painter *painter, const Map *map)
{
    const Area area = camera_tiles(painter->camera, MARGIN);
    return (Area){{max_int(0, area.first.col), max_int(0, area.first.row)},
                  {min_int(area.last.col, map->cols - 1), min_int(area.last.row, map->rows - 1)}};
}

static bool is_gone(const World *world, Spot spot, Tile tile)
{
    const int number = map_number(world->map, spot);
    return (tile == TILE_GEM && world_has_gem(world, number)) ||
           (tile == TILE_KEY && world->keys_taken >> number & 1) ||
           (tile == TILE_SECRET && (world->has_secret || false_rock_hides(world, spot))) ||
           !rings_is_whole(world, spot);
}

Ink tiles_ink(Tile tile)
{
    static const Ink inks[TILE_COUNT] = {
        [TILE_CRUMBLE] = INK_WOOD,  [TILE_PLATFORM] = INK_WOOD,     [TILE_LADDER] = INK_WOOD,
        [TILE_SIGN] = INK_WOOD,     [TILE_BRITTLE_RING] = INK_WOOD, [TILE_RING] = INK_RING,
        [TILE_SPRING] = INK_SPRING, [TILE_GEM] = INK_GEM,           [TILE_KEY] = INK_KEY,
        [TILE_DOOR] = INK_KEY,      [TILE_EXIT] = INK_GOOD,         [TILE_PULL_RING] = INK_SECRET,
        [TILE_GATE] = INK_SECRET,   [TILE_SECRET] = INK_SECRET,     [TILE_START] = INK_PLAYER};
    return tile_has(tile, TRAIT_HAZARD) ? INK_HAZARD : inks[tile];
}

/* The middle of a ring's sprite, whose tile has that top left cell. */
static Vec tiles_ring_centre(const Painter *painter, Spot corner)
{
    const int zoom = painter->camera->zoom;
    const int middle_row = corner.row + zoom / 2;
    return (Vec){(float)corner.col + (float)zoom / 2, (float)middle_row + 0.5F};
}

void tiles_draw_ring_glow(const Painter *painter, Spot corner)
{
    const Light light =
        light_of_ink(painter, INK_RING, tiles_ring_centre(painter, corner), 3.2F, 60);
    light_shine(painter, &light);
}

static void draw_glow(const Painter *painter, Spot spot, Tile tile)
{
    const Spot corner = camera_to_screen(painter->camera, spot);
    const float half = (float)painter->camera->zoom / 2;
    const Vec centre = {(float)corner.col + half, (float)corner.row + half};
    if (tile == TILE_RING || tile == TILE_BRITTLE_RING) {
        tiles_draw_ring_glow(painter, corner);
    } else {
        const Light light =
            light_of_ink(painter, tiles_ink(tile), centre, tile == TILE_EXIT ? 4 : 2.6F, 60);
        light_shine(painter, &light);
    }
}

void tiles_draw_glows(const Painter *painter, const World *world)
{
    const Area area = tiles_in_sight(painter, world->map);
    for (int row = area.first.row; row <= area.last.row; row++) {
        for (Spot spot = {area.first.col, row}; spot.col <= area.last.col; spot.col++) {
            const Tile tile = map_tile(world->map, spot);
            const bool is_prize = tile == TILE_GEM || tile == TILE_KEY || tile == TILE_SECRET;
            /* At zoom 1, glows are as large as what is between the things, so prizes have none. */
            if ((tile_has(tile, TRAIT_RING) || (tile == TILE_EXIT && world_exit_is_open(world)) ||
                 (is_prize && painter->camera->zoom > 1)) &&
                !is_gone(world, spot, tile))
                draw_glow(painter, spot, tile);
        }
    }
}

typedef struct {
    const Sprite *sprite; /* or NULL */
    int frame;
} Appearance;

static Appearance slab_appearance(const World *world, Tile tile, int slab)
{
    const int ticks = world->slab_ticks[slab];
    if (!crumble_stands(world, slab))
        return (Appearance){sprite_of(SPRITE_FALLEN_SLAB), 0};
    return (Appearance){sprite_of(SPRITE_TILE + (int)tile),
                        (ticks > 0) + (ticks >= SLAB_SHAKE_TICKS / 2)};
}

static Appearance open_door_appearance(const Effects *effects, int door)
{
    const int age = effects_age(effects, DID_DOOR);
    const bool is_opening = age < OPENING_TICKS && effects->doors_opening >> door & 1;
    return (Appearance){is_opening ? sprite_of(SPRITE_OPENING_DOOR) : NULL,
                        is_opening ? 3 * age / OPENING_TICKS : 0};
}

static Appearance flag_appearance(const Effects *effects)
{
    const int age = effects_age(effects, DID_CHECKPOINT);
    return age < RISING_TICKS ? (Appearance){sprite_of(SPRITE_RISING_FLAG), 2 * age / RISING_TICKS}
                              : (Appearance){sprite_of(SPRITE_RAISED_FLAG), 0};
}

static bool is_sprung(const Effects *effects, Spot spot)
{
    const Spot from = spot_of(effects_place(effects, DID_SPRING));
    return effects_age(effects, DID_SPRING) < SPRUNG_TICKS && from.row == spot.row &&
           abs(from.col - spot.col) <= SPRUNG_COLS;
}

static Appearance appearance_of(const World *world, const Effects *effects, Spot spot, Tile tile)
{
    const int number = map_number(world->map, spot);
    if (tile == TILE_CRUMBLE || tile == TILE_BRITTLE_RING)
        return slab_appearance(world, tile, number);
    if (is_gone(world, spot, tile))
        return (Appearance){NULL, 0};
    if (tile == TILE_GATE &&
        world->gate_ticks[number]) /* its bars creep back as the time runs out */
        return (Appearance){sprite_of(SPRITE_OPEN_GATE),
                            2 - min_int(2, world->gate_ticks[number] / CLOSING_TICKS)};
    if (tile == TILE_DOOR && !terrain_is_solid(world, spot))
        return open_door_appearance(effects, number);
    if (tile == TILE_EXIT && world->map->goal == GOAL_GEMS && !world_exit_is_open(world))
        return (Appearance){sprite_of(SPRITE_SHUT_EXIT), 0};
    if (tile == TILE_CHECKPOINT && number == world->checkpoint)
        return flag_appearance(effects);
    /* Gems glint out of step with each other. */
    return (Appearance){sprite_of(SPRITE_TILE + (int)tile), tile == TILE_SPRING
                                                                ? is_sprung(effects, spot)
                                                            : tile == TILE_GEM ? number
                                                                               : 0};
}

void tiles_draw_one(const Painter *painter, const World *world, const Effects *effects, Spot spot)
{
    const Tile tile = map_tile(world->map, spot);
    const Appearance appearance = appearance_of(world, effects, spot, tile);
    if (!appearance.sprite)
        return;
    const Spot corner = camera_to_screen(painter->camera, spot);
    Placing placing = sprite_in_square(painter, appearance.sprite, corner,
                                       tile_has(tile, TRAIT_HAZARD) ? ROLE_HARM : ROLE_THING);
    placing.frame += appearance.frame;
    placing.in_front = placing.role == ROLE_HARM;
    sprite_draw(painter, appearance.sprite, placing);
    if (tile == TILE_EXIT && map_tile(world->map, (Spot){spot.col, spot.row - 1}) == TILE_AIR &&
        map_tile(world->map, (Spot){spot.col - 1, spot.row}) != TILE_EXIT) {
        placing.foot.row = corner.row - 1;
        for (Spot next = {spot.col + 1, spot.row}; map_tile(world->map, next) == TILE_EXIT;
             next.col++)
            placing.width += painter->camera->zoom;
        sprite_draw(painter, sprite_of(SPRITE_EXIT_ARCH), placing);
    }
}

/* Where the right side is the goal, its open rows are marked as the way out. */
static void draw_goal_edge(const Painter *painter, const Map *map, Area area)
{
    const int zoom = painter->camera->zoom;
    for (int row = area.first.row * zoom; row < (area.last.row + 1) * zoom; row++) {
        const Spot corner = camera_to_screen(painter->camera, (Spot){map->cols, 0});
        const Spot screen = {corner.col - 1, corner.row + row};
        if (painter_role(painter, screen) == ROLE_AIR)
            painter_put(painter, screen, ':', PAPER_EXIT, ROLE_THING);
    }
}

void tiles_draw(const Painter *painter, const World *world, const Effects *effects,
                const GemSet *found)
{
    const Area area = tiles_in_sight(painter, world->map);
    for (int row = area.first.row; row <= area.last.row; row++) {
        for (Spot spot = {area.first.col, row}; spot.col <= area.last.col; spot.col++) {
            const Tile tile = map_tile(world->map, spot);
            if (tile == TILE_GEM && gem_set_has(found, map_number(world->map, spot)) &&
                !is_gone(world, spot, tile))
                sprite_draw(painter, sprite_of(SPRITE_FOUND_GEM),
                            sprite_in_square(painter, sprite_of(SPRITE_FOUND_GEM),
                                             camera_to_screen(painter->camera, spot), ROLE_THING));
            else if (tile != TILE_AIR && !tile_has(tile, TRAIT_WALL))
                tiles_draw_one(painter, world, effects, spot);
        }
    }
    if (world->map->goal == GOAL_EDGE)
        draw_goal_edge(painter, world->map, area);
}

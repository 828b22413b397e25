#include "view/art/world_map.h"

#include "core/line.h"
#include "view/art/diorama.h"
#include "view/world/material.h"
#include "view/world/rope_line.h"
#include "view/world/sprite.h"

enum { WIDEST_CRAG = 5, SETTLING_TICKS = 12 };

/* The tile that the hero stands in there. */
static Spot stop_spot(const Map *map, const WorldMap *world, int stop)
{
    /* Rolling, going down, level, climbing to a peak, and into a pit and out. */
    static const int lies[][MAX_MAP_STOPS] = {{0, 30, 10, 50, 30, 70, 45, 20, 60, 30, 50, 80},
                                              {100, 70, 80, 40, 50, 10, 0, 50, 10, 0, 40, 100},
                                              {20, 20, 50, 50, 50, 50, 20, 20, 20, 60, 90, 90},
                                              {0, 15, 35, 55, 80, 100, 40, 80, 100, 70, 90, 100},
                                              {70, 35, 0, 0, 50, 100, 100, 30, 60, 20, 50, 70}};
    const int *percents = lies[wrap_int(world->number - 1, COUNT_OF(lies))];
    const int count = world->count;
    const int climb = max_int(0, map->rows * 2 / 3 - 4);
    return (Spot){(2 * stop + 1) * map->cols / (2 * count),
                  map->rows - 5 - climb * percents[stop] / 100};
}

/* The tiles on each side of a crag's middle. */
static int crag_reach(const Map *map, int count)
{
    return clamp_int(map->cols / count / 4, 1, WIDEST_CRAG);
}

static void lay_out_crags(Map *map, const WorldMap *world)
{
    const int reach = crag_reach(map, world->count);
    for (int stop = 0; stop < world->count; stop++) {
        const Spot spot = stop_spot(map, world, stop);
        for (int row = spot.row + 1; row < map->rows; row++)
            for (int col = spot.col - reach; col <= spot.col + reach; col++)
                map_place(map, (Spot){col, row}, TILE_ROCK);
    }
    for (int col = 0; col < map->cols; col++)
        map_place(map, (Spot){col, map->rows - 1}, TILE_ROCK);
}

/* A rope is slung on from each level that has been won. Until then the way is only dotted. */
static void draw_way(const Painter *painter, const Map *map, const WorldMap *world, int stop)
{
    const int count = world->count;
    const Spot here = stop_spot(map, world, stop);
    const Spot next = stop_spot(map, world, stop + 1);
    const Vec from = spot_centre((Spot){here.col + crag_reach(map, count) + 1, here.row + 1});
    const Vec to = spot_centre((Spot){next.col - crag_reach(map, count) - 1, next.row + 1});
    if (world->stops[stop].won) {
        rope_line_sling(painter, map, from, to, CELL_HEIGHT / 2.0F, INK_ROPE);
        return;
    }
    for (Line line = line_between(camera_cell_of(painter->camera, from),
                                  camera_cell_of(painter->camera, to));
         line_next(&line);)
        painter_decorate_in_ink(painter, line.at, '.', INK_PLAYER);
}

/* The ground goes on down the screen, behind whatever is put below the map. */
static void draw_bedrock(const Painter *painter, Rect frame)
{
    const Materials materials = materials_of(painter);
    Canvas *canvas = painter->canvas;
    for (Spot cell = {0, frame.row + frame.rows}; cell.row < canvas->rows; cell.row++) {
        const int band = min_int(MATERIAL_BANDS - 1, (cell.row - frame.row - frame.rows) / 2);
        const WallPart part = (WallPart)(PART_BODY + band);
        for (cell.col = 0; cell.col < canvas->cols; cell.col++)
            canvas_put(canvas, cell, material_glyph(painter, TILE_ROCK, part, cell),
                       materials_pen(&materials, TILE_ROCK, part));
    }
}

static void draw_stop(const Painter *painter, Spot spot, const MapStop *stop, bool is_chosen)
{
    const Sprite *flag = sprite_of(SPRITE_RAISED_FLAG);
    const Spot beside = camera_to_screen(painter->camera, (Spot){spot.col + 1, spot.row});
    const Spot below = camera_to_screen(painter->camera, (Spot){spot.col, spot.row + 2});
    const bool has_medal = stop->ink != INK_FAINT;
    char label[24];
    if (stop->won)
        sprite_draw(painter, flag, sprite_in_square(painter, flag, beside, ROLE_THING));
    text_printf(label, sizeof label, has_medal ? "(%d)" : " %d ", stop->number);
    canvas_text(painter->canvas,
                (Spot){below.col + (painter->camera->zoom - text_width(label)) / 2, below.row},
                text_width(label),
                canvas_pen(painter->canvas, has_medal ? stop->ink : INK_TEXT,
                           is_chosen ? PAPER_CHOSEN : PAPER_BAR),
                label);
}

void world_map_draw(const WorldMap *map, Canvas *canvas, Look look, const Level *like)
{
    Diorama *diorama = diorama_new(like, map->frame, look);
    Map *ground = &diorama->level.map;
    lay_out_crags(ground, map);
    diorama_start(diorama, stop_spot(ground, map, map->chosen));
    for (int tick = 0; tick < SETTLING_TICKS; tick++)
        level_view_step(&diorama->view, &diorama->world);
    const Painter painter = diorama_draw(diorama, canvas);
    for (int stop = 0; stop < map->count; stop++) {
        const Spot spot = stop_spot(ground, map, stop);
        draw_stop(&painter, spot, &map->stops[stop], stop == map->chosen);
        if (stop + 1 < map->count && !map->stops[stop + 1].is_aside)
            draw_way(&painter, ground, map, stop);
    }
    draw_bedrock(&painter, map->frame);
    diorama_free(diorama);
}

int world_map_stop_at(const WorldMap *map, Spot screen)
{
    return rect_holds(map->frame, screen)
               ? (screen.col - map->frame.col) * map->count / map->frame.cols
               : -1;
}

#include "view/world/bird_art.h"

#include "view/world/actors.h"
#include "view/world/figure.h"

enum {
    WING_TICKS = 9,
};
/* The columns that FIGURE_UNITS of each take at zoom 1. */
enum { BIRD_COLS = 76, SUN_COLS = 46 };

static void draw_figure(const Painter *painter, const char *name, Vec origin, float cols, int clock)
{
    const Figure *figure = figure_find(span_of(name), &(Message){""});
    const Rect frame = painter->camera->frame;
    const Vec in_frame = {origin.x - (float)frame.col, origin.y - (float)frame.row};
    if (painter->look.depth == DEPTH_NONE) /* where the hero would be lost on a solid shape */
        figure_outline(
            painter, figure,
            (FigurePlace){in_frame, {cols / FIGURE_UNITS, cols / FIGURE_UNITS / 2}, .clock = clock},
            (Tint){COLOUR_DEFAULT, OPAQUE});
    else
        figure_draw(painter, figure, origin, cols, clock);
}

void bird_art_draw(const Painter *painter, const World *world)
{
    const Mover *bird = map_bird(world->map);
    if (!bird)
        return;
    const int zoom = painter->camera->zoom;
    const Spot corner = actors_corner(painter, world, (int)(bird - world->map->movers));
    const Vec origin = {(float)(corner.col + zoom * actors_bird_trembles(world)),
                        (float)corner.row};
    /* Her wings move in a few steps a second, since each paints much of the screen. */
    const int clock = painter->clock / WING_TICKS * WING_TICKS;
    draw_figure(painter, "sun", origin, (float)(SUN_COLS * zoom), 0);
    draw_figure(painter, "bird-near", origin, (float)(BIRD_COLS * zoom), clock);
}

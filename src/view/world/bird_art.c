#include "view/world/bird_art.h"

#include "view/world/actors.h"
#include "view/world/figure.h"

enum {
    WING_TICKS = 9,
};
/* The columns that FIGURE_UNITS of each take at zoom 1. */
enum { BIRD_COLS = 76, SUN_COLS = 46 };

/* With no colours the hero would be lost on a solid shape, so she is only her feathers. */
static void draw_feathers(void *painter, const Polygon *shape, int row, int first_col, int end_col)
{
    for (int col = first_col; col < end_col; col++)
        painter_decorate(painter, (Spot){col, row},
                         shape->glyph == ' ' ? ',' : (uint32_t)shape->glyph,
                         (Tint){COLOUR_DEFAULT, OPAQUE});
}

static void draw_figure(const Painter *painter, const char *name, Vec origin, float cols, int clock)
{
    const Figure *figure = figure_find(span_of(name), &(Message){""});
    const float scale = cols / FIGURE_UNITS;
    Painter pen = *painter;
    if (painter->look.depth == DEPTH_NONE)
        figure_scan(figure,
                    (FigurePlace){origin, {scale, scale / 2}, painter->camera->frame, clock},
                    draw_feathers, &pen);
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

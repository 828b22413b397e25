#include "view/world/light.h"

Light light_of_ink(const Painter *painter, Ink ink, Vec centre, float radius, int strength)
{
    /* At zoom 1, a third band would be less than a cell wide. */
    static const int coarse[] = {28, 10, 0};
    static const int fine[] = {34, 17, 7, 0};
    const int zoom = painter->camera->zoom;
    Light light = {centre, radius * (float)zoom, 0, {{0}}};
    for (const int *opacity = zoom > 1 ? fine : coarse;
         *opacity && painter->look.depth == DEPTH_24BIT; opacity++)
        light.bands[light.band_count++] =
            (Tint){palette_ink(DEPTH_24BIT, ink), *opacity * strength / 100};
    return light;
}

Light light_of_theme(const Painter *painter, const ThemeLight *source, Vec centre)
{
    const ColourDepth depth = painter->look.depth;
    Light light = {centre,
                   source->radius * (float)painter->camera->zoom,
                   paint_stop_count(&source->paint, depth),
                   {{0}}};
    for (int band = 0; band < light.band_count; band++)
        light.bands[band] = paint_stop(&source->paint, depth, painter->hour, band);
    return light;
}

Rect light_reach(const Light *light, Rect frame)
{
    if (light->band_count == 0 || light->radius < 1)
        return (Rect){0};
    const int left = max_int(frame.col, floor_int(light->centre.x - light->radius));
    const int top = max_int(frame.row, floor_int(light->centre.y - light->radius / 2));
    const int right = min_int(frame.col + frame.cols, ceil_int(light->centre.x + light->radius));
    const int bottom =
        min_int(frame.row + frame.rows, ceil_int(light->centre.y + light->radius / 2));
    return (Rect){left, top, right - left, bottom - top};
}

static void shine_on_halves(const Light *light, Cell *cell, Vec centre)
{
    const Colour lower = cell->glyph == LOWER_HALF ? cell->pen.fore : cell->pen.back;
    *cell =
        cell_of_halves(colour_tinted(cell->pen.back, light_at(light, centre.x, centre.y - 0.25F)),
                       colour_tinted(lower, light_at(light, centre.x, centre.y + 0.25F)));
}

static void shine_on_cell(const Painter *painter, const Light *light, Spot screen)
{
    Cell *cell = canvas_cell(painter->canvas, screen);
    const Role role = canvas_role(painter->canvas, screen);
    const Vec centre = light_centre_of_cell(screen);
    if (role == ROLE_AIR && painter->look.unicode &&
        (cell->glyph == ' ' || cell->glyph == LOWER_HALF)) {
        shine_on_halves(light, cell, centre);
        return;
    }
    const Tint tint = light_at(light, centre.x, centre.y);
    if (role == ROLE_AIR)
        cell->pen.back = colour_tinted(cell->pen.back, tint);
    else if (role == ROLE_BURIED && painter->look.depth == DEPTH_24BIT)
        cell->pen.back = colour_tinted(cell->pen.back, (Tint){tint.colour, tint.opacity / 2});
}

void light_shine(const Painter *painter, const Light *light)
{
    const Rect reach = light_reach(light, painter->camera->frame);
    for (int row = reach.row; row < reach.row + reach.rows; row++)
        for (int col = reach.col; col < reach.col + reach.cols; col++)
            shine_on_cell(painter, light, (Spot){col, row});
}

#include "view/world/painter.h"

#include <stdlib.h>

void painter_put(const Painter *painter, Spot screen, uint32_t glyph, Paper paper, Role role)
{
    if (painter_shows(painter, screen))
        canvas_set(painter->canvas, screen, glyph, palette_paper(painter->look.depth, paper), role);
}

void painter_mark(const Painter *painter, Spot screen, uint32_t glyph, Ink ink, Role role)
{
    if (!painter_shows(painter, screen))
        return;
    const Colour back = canvas_cell(painter->canvas, screen)->pen.back;
    canvas_set(painter->canvas, screen, glyph, palette_ink_on(painter->look.depth, ink, back),
               role);
}

static bool is_near_focus(const Painter *painter, Spot screen)
{
    enum { COLS = 5, ROWS = 2 }; /* in tiles */
    const int zoom = painter->camera->zoom;
    for (int i = 0; i < COUNT_OF(painter->foci); i++)
        if (painter->foci[i].row > 0 && abs(screen.col - painter->foci[i].col) <= COLS * zoom &&
            abs(screen.row - painter->foci[i].row) <= ROWS * zoom)
            return true;
    return false;
}

void painter_decorate(const Painter *painter, Spot screen, uint32_t glyph, Tint tint)
{
    if (glyph == ' ' || tint.opacity == 0 || painter_role(painter, screen) != ROLE_AIR ||
        is_near_focus(painter, screen))
        return;
    const Colour back = canvas_cell(painter->canvas, screen)->pen.back;
    canvas_set(painter->canvas, screen, glyph, (Pen){colour_tinted(back, tint), back, 0}, ROLE_AIR);
}

void painter_decorate_in_ink(const Painter *painter, Spot screen, uint32_t glyph, Ink ink)
{
    if (painter_role(painter, screen) != ROLE_AIR)
        return;
    Pen pen = palette_pen(painter->look.depth, ink, PAPER_PAGE);
    pen.back = canvas_cell(painter->canvas, screen)->pen.back;
    canvas_set(painter->canvas, screen, glyph, pen, ROLE_AIR);
}

void painter_tint_air(const Painter *painter, Spot screen, Tint tint)
{
    if (painter->look.depth != DEPTH_24BIT || painter_role(painter, screen) != ROLE_AIR)
        return;
    Pen *pen = &canvas_cell(painter->canvas, screen)->pen;
    pen->back = colour_tinted(pen->back, tint);
}

uint32_t scatter_glyph(const Scatter *scatter, uint32_t noise)
{
    enum { GRADES = 10000 };
    if ((float)(noise % GRADES) >= scatter->percent * (float)GRADES / 100 || !scatter->glyphs[0])
        return ' ';
    return (uint32_t)scatter->glyphs[noise / GRADES % strlen(scatter->glyphs)];
}

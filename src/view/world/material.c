#include "view/world/material.h"

static Pen surface_pen(const Painter *painter, const Paint *paint)
{
    const Colour fore = colour_tinted(COLOUR_DEFAULT, painter_tint(painter, paint, RAMP_END));
    const Colour back = colour_tinted(COLOUR_DEFAULT, painter_tint(painter, paint, 0));
    return (Pen){fore, back, 0};
}

static Pen rock_pen(const Painter *painter, int band)
{
    const int place = band * RAMP_END / (MATERIAL_BANDS - 1);
    const Colour back =
        colour_tinted(COLOUR_DEFAULT, painter_tint(painter, &painter->theme->rock, place));
    return (Pen){colour_tinted(back, painter_tint(painter, &painter->theme->grain.paint, place)),
                 back, 0};
}

static Pen pen_of_part(const Painter *painter, Tile tile, WallPart part)
{
    const Theme *theme = painter->theme;
    const ColourDepth depth = painter->look.depth;
    const int band = painter->look.detail == DETAIL_PLAIN ? 0 : (int)part - PART_BODY;
    if (tile == TILE_ICE)
        return palette_paper(depth, part == PART_TOP   ? PAPER_ICE_TOP
                                    : part < PART_BODY ? PAPER_ICE
                                                       : PAPER_ICE_BURIED);
    if (tile == TILE_SLICK)
        return palette_paper(depth, part == PART_TOP ? PAPER_SLICK_TOP
                                    : part < PART_BODY
                                        ? PAPER_SLICK
                                        : (Paper)(PAPER_SLICK_BURIED + (band + 1) / 2));
    if (part >= PART_BODY)
        return rock_pen(painter, band);
    return surface_pen(painter, part == PART_TOP    ? &theme->top
                                : part == PART_SIDE ? &theme->side
                                                    : &theme->underside);
}

Materials materials_of(const Painter *painter)
{
    Materials materials;
    for (int i = 0; i < COUNT_OF(materials.pens); i++)
        for (int part = 0; part < PART_COUNT; part++)
            materials.pens[i][part] = pen_of_part(painter, (Tile)(TILE_ROCK + i), (WallPart)part);
    return materials;
}

static uint32_t glyph_without_colour(const Painter *painter, Tile tile, WallPart part)
{
    enum { DARK_SHADE = 0x2593, LIGHT_SHADE = 0x2591 };
    if (tile == TILE_ROCK && painter->look.unicode)
        return part < PART_BODY ? DARK_SHADE : LIGHT_SHADE;
    return part < PART_BODY || tile == TILE_ICE ? (uint32_t)tile_kinds[tile].symbol : ':';
}

static uint32_t grain_glyph(const Painter *painter, Spot cell)
{
    const Picture *courses = &painter->theme->courses;
    if (courses->count > 0) {
        const char *row = courses->rows[wrap_int(cell.row, courses->count)];
        return (uint32_t)row[wrap_int(cell.col, (int)strlen(row))];
    }
    return scatter_glyph(&painter->theme->grain, look_noise(cell.col, cell.row));
}

uint32_t material_glyph(const Painter *painter, Tile tile, WallPart part, Spot cell)
{
    const bool is_plain = painter->look.detail == DETAIL_PLAIN;
    if (painter->look.depth == DEPTH_NONE)
        return glyph_without_colour(painter, tile, part);
    if (tile == TILE_SLICK)
        return part < PART_BODY || (!is_plain && wrap_int(cell.col + cell.row, 3) == 0) ? '/' : ' ';
    if (tile == TILE_ICE)
        return part < PART_BODY || (!is_plain && look_noise(cell.col, cell.row) % 5 == 0) ? '~'
                                                                                          : ' ';
    if (part == PART_TOP)
        return is_plain ? (uint32_t)painter->theme->crust.glyphs[0]
                        : scatter_glyph(&painter->theme->crust, look_noise(cell.col, cell.row));
    if (part < PART_BODY)
        return is_plain || look_noise(cell.col, cell.row) % 4 ? '#' : ':';
    if (painter->look.depth == DEPTH_16)
        return part < PART_BODY + 2 || is_plain ? '#' : ':';
    /* Of 256 colours, none is a dark brown or purple, so a dense glyph is mixed with a grey. */
    const uint32_t glyph = is_plain ? ' ' : grain_glyph(painter, cell);
    return glyph == ' ' && painter->look.depth == DEPTH_256 &&
                   (is_plain || !painter->theme->courses.count)
               ? '#'
               : glyph;
}

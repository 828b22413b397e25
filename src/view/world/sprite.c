#include "view/world/sprite.h"

static const char *const names[SPRITE_COUNT] = {
    "hero-standing",
    "hero-running",
    "hero-rising",
    "hero-falling",
    "hero-landing",
    "hero-swinging",
    "hero-sliding",
    "hero-climbing",
    "hero-dying",
    "hero-winning",
    "hero-dug-in",
    "hero-hauling",
    "hero-caught",
    "hero-dangling",
    "hero-stunned",
    [SPRITE_FALLEN_SLAB] = "fallen-slab",
    [SPRITE_OPENING_DOOR] = "opening-door",
    [SPRITE_OPEN_GATE] = "open-gate",
    [SPRITE_RISING_FLAG] = "rising-flag",
    [SPRITE_RAISED_FLAG] = "raised-flag",
    [SPRITE_EXIT_ARCH] = "exit-arch",
    [SPRITE_SHUT_EXIT] = "shut-exit",
    [SPRITE_FOUND_GEM] = "found-gem",
    [SPRITE_RING_MARK] = "ring-mark",
    [SPRITE_ROCK_MARK] = "rock-mark",
    [SPRITE_HELD_RING] = "held-ring",
    [SPRITE_CREATURE + MOVER_BAT] = "bat",
    [SPRITE_CREATURE + MOVER_URCHIN] = "urchin",
    [SPRITE_CREATURE + MOVER_BEETLE] = "beetle",
    [SPRITE_TILE + TILE_CRUMBLE] = "crumble",
    [SPRITE_TILE + TILE_PLATFORM] = "platform",
    [SPRITE_TILE + TILE_LADDER] = "ladder",
    [SPRITE_TILE + TILE_RING] = "ring",
    [SPRITE_TILE + TILE_SPIKE_UP] = "spike-up",
    [SPRITE_TILE + TILE_SPIKE_DOWN] = "spike-down",
    [SPRITE_TILE + TILE_SPIKE_LEFT] = "spike-left",
    [SPRITE_TILE + TILE_SPIKE_RIGHT] = "spike-right",
    [SPRITE_TILE + TILE_SPRING] = "spring",
    [SPRITE_TILE + TILE_GEM] = "gem",
    [SPRITE_TILE + TILE_KEY] = "key",
    [SPRITE_TILE + TILE_DOOR] = "door",
    [SPRITE_TILE + TILE_CHECKPOINT] = "checkpoint",
    [SPRITE_TILE + TILE_EXIT] = "exit",
    [SPRITE_TILE + TILE_SIGN] = "sign",
    [SPRITE_TILE + TILE_BRITTLE_RING] = "brittle-ring",
    [SPRITE_TILE + TILE_PULL_RING] = "pull-ring",
    [SPRITE_TILE + TILE_GATE] = "gate",
    [SPRITE_TILE + TILE_SECRET] = "secret",
};

const Sprite *sprite_of(int id)
{
    static const Sprite *found[SPRITE_COUNT];
    Message why;
    if (names[id] && !found[id])
        found[id] = sprite_find(span_of(names[id]), &why);
    assert(found[id] || !names[id]);
    return found[id];
}

Pen sprite_pen(const ArtColour *colour, ColourDepth depth)
{
    const bool is_dark = colour->back[DEPTH_16] == colour_numbered(BLACK);
    const bool is_bold = is_dark || colour_number(colour->fore[DEPTH_16]) >= BRIGHT;
    return (Pen){colour->fore[depth], colour->back[depth],
                 (is_bold ? STYLE_BOLD : 0U) |
                     (depth == DEPTH_NONE && !is_dark ? STYLE_REVERSE : 0U)};
}

/* One that is not drawn for this zoom looks as it does at the one below. */
static const Sheet *sheet_of(const Painter *painter, const Sprite *sprite)
{
    int index = painter->camera->zoom - 1;
    if (painter->look.unicode && sprite->sheets[1][index].frames)
        return &sprite->sheets[1][index];
    while (index > 0 && !sprite->sheets[0][index].frames)
        index--;
    return &sprite->sheets[0][index];
}

static uint32_t mirror(uint32_t glyph)
{
    static const char pairs[] = "/\\()<>[]`'";
    const char *found = glyph < 0x80 ? strchr(pairs, (int)glyph) : NULL;
    return found ? (uint32_t)pairs[(found - pairs) ^ 1] : glyph;
}

/* A sprite may be larger than the thing, but what is more than the thing hides no wall or harm, and
 * no other's head. */
static bool may_cover(const Painter *painter, const Placing *placing, Spot screen, bool is_solid)
{
    const int zoom = painter->camera->zoom;
    const Role under = painter_role(painter, screen);
    const Rect own = {placing->foot.col, placing->foot.row - zoom + 1, placing->width, zoom};
    if (under == ROLE_AIR)
        return true;
    if (under == ROLE_THING && placing->in_front)
        return is_solid || canvas_cell(painter->canvas, screen)->glyph != '&';
    return is_solid && painter_shows(painter, screen) &&
           (placing->is_mark ? under != ROLE_HARM
                             : placing->role != ROLE_AIR && rect_holds(own, screen));
}

static void draw_cell(const Painter *painter, const Placing *placing, Spot screen, SpriteCell cell)
{
    const ArtColour *colour = &shipped_art()->colours[cell.colour];
    const ColourDepth depth = painter->look.depth;
    const uint32_t glyph = placing->mirrored ? mirror(cell.glyph) : cell.glyph;
    const bool is_solid = colour->is_solid && !placing->is_ghost;
    if ((!is_solid && glyph == ' ') || !may_cover(painter, placing, screen, is_solid))
        return;
    const Colour back = canvas_cell(painter->canvas, screen)->pen.back;
    const uint32_t shown = glyph == '@' && (placing->is_ghost || placing->is_partner) ? '&' : glyph;
    if (placing->is_ghost)
        painter_mark(painter, screen, shown, placing->ghost_ink, placing->role);
    else if (placing->is_partner && is_solid && colour->back[DEPTH_16] != colour_numbered(RED))
        painter_put(painter, screen, shown, PAPER_PARTNER, placing->role);
    else
        canvas_set(painter->canvas, screen, shown,
                   is_solid
                       ? sprite_pen(colour, depth)
                       : (Pen){colour_standing_out(colour->fore[depth], back), back, STYLE_BOLD},
                   placing->role);
}

void sprite_draw(const Painter *painter, const Sprite *sprite, Placing placing)
{
    const Sheet *sheet = sheet_of(painter, sprite);
    const SpriteCell *cells =
        &shipped_art()
             ->cells[sheet->first_cell + wrap_int(placing.frame, sheet->frames) * sheet->cols];
    const Spot corner = {placing.foot.col + divide_down(placing.width - sheet->cols, 2),
                         placing.foot.row - sheet->rows + 1};
    for (int row = 0; row < sheet->rows; row++, cells += (ptrdiff_t)sheet->frames * sheet->cols)
        for (int col = 0; col < sheet->cols; col++)
            if (cells[col].colour)
                draw_cell(painter, &placing,
                          (Spot){corner.col + (placing.mirrored ? sheet->cols - 1 - col : col),
                                 corner.row + row},
                          cells[col]);
}

Placing sprite_in_square(const Painter *painter, const Sprite *sprite, Spot corner, Role role)
{
    const int zoom = painter->camera->zoom;
    return (Placing){.foot = {corner.col, corner.row + zoom - 1},
                     .width = zoom,
                     .frame = sprite->frame_ticks ? painter->clock / sprite->frame_ticks : 0,
                     .role = role};
}

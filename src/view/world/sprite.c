#include "view/world/sprite.h"

#include "base/utf8.h"

static const char *frame_of(const Painter *painter, const Sprite *sprite, int number)
{
    const int zoom = painter->camera->zoom;
    const char *const *frames = sprite->frames[zoom - 1];
    int count = 1;
    while (count < MAX_FRAMES && frames[count])
        count++;
    return painter->look.unicode && sprite->unicode[zoom - 1] ? sprite->unicode[zoom - 1]
                                                              : frames[wrap_int(number, count)];
}

/* Its first row's width, and its rows. */
static Spot size_of(const char *frame)
{
    Spot size = {0, 1};
    while (*frame) {
        const uint32_t glyph = utf8_next(&frame);
        size.row += glyph == '\n';
        size.col += size.row == 1 && glyph != '{' && glyph != '}';
    }
    return size;
}

static uint32_t mirror(uint32_t glyph)
{
    static const char pairs[] = "/\\()<>[]`'";
    const char *found = glyph < 0x80 ? strchr(pairs, (int)glyph) : NULL;
    return found ? (uint32_t)pairs[(found - pairs) ^ 1] : glyph;
}

static void draw_glyph(const Painter *painter, const Sprite *sprite, const Placing *placing,
                       Spot screen, uint32_t glyph, bool is_body)
{
    const Role under = painter_role(painter, screen);
    const bool is_free = under == ROLE_AIR || (placing->in_front && under == ROLE_THING);
    if (placing->spares_harm && under == ROLE_HARM)
        return;
    if (placing->is_ghost) {
        if (glyph != ' ' && is_free)
            painter_mark(painter, screen, glyph == '@' ? '&' : glyph, placing->ghost_ink,
                         placing->role);
    } else if (is_body || glyph == '@') {
        painter_put(painter, screen, glyph,
                    glyph == '@' && sprite->paper == PAPER_TUNIC ? PAPER_HEAD : sprite->paper,
                    placing->role);
    } else if (glyph != ' ' && is_free) {
        painter_mark(painter, screen, glyph, sprite->ink, placing->role);
    }
}

void sprite_draw(const Painter *painter, const Sprite *sprite, Placing placing)
{
    const char *frame = frame_of(painter, sprite, placing.frame);
    const Spot size = size_of(frame);
    const int left = placing.foot.col + divide_down(placing.width - size.col, 2);
    bool is_body = false;
    for (Spot at = {0, placing.foot.row - size.row + 1}; *frame;) {
        const uint32_t glyph = utf8_next(&frame);
        if (glyph == '\n') {
            at = (Spot){0, at.row + 1};
        } else if (glyph == '{' || glyph == '}') {
            is_body = glyph == '{';
        } else {
            const Spot screen = {left + (placing.mirrored ? size.col - 1 - at.col : at.col),
                                 at.row};
            draw_glyph(painter, sprite, &placing, screen, placing.mirrored ? mirror(glyph) : glyph,
                       is_body);
            at.col++;
        }
    }
}

Placing sprite_in_square(const Painter *painter, const Sprite *sprite, Spot corner, Role role)
{
    const int zoom = painter->camera->zoom;
    return (Placing){.foot = {corner.col, corner.row + zoom - 1},
                     .width = zoom,
                     .frame = sprite->frame_ticks ? painter->clock / sprite->frame_ticks : 0,
                     .role = role};
}

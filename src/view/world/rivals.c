#include "view/world/rivals.h"

#include "view/world/hero.h"
#include "view/world/rope_line.h"

enum { HIGHEST_LABEL = 3, LABEL_MARGIN = 2 };

Ink rival_ink(int64_t player)
{
    /* No red, which is for harm, and no white, which is the hero's. Neighbours differ most. */
    static const int curves[] = {4, 7, 3, 5, 2, 6, 9, 1};
    return (Ink)(INK_CURVE + curves[player % COUNT_OF(curves)]);
}

void rivals_draw(const Painter *painter, const Rivals *rivals)
{
    for (int i = 0; i < rivals->count; i++)
        hero_draw_rival(painter, &rivals->all[i].world, rival_ink(rivals->all[i].player));
    for (int i = 0; i < rivals->count; i++)
        rope_line_draw_rival(painter, &rivals->all[i].world, rival_ink(rivals->all[i].player));
}

/* With room to spare at each end, unless that is a wall or the frame's edge. */
static bool is_clear(const Painter *painter, Spot start, int length)
{
    for (int i = -LABEL_MARGIN; i < length + LABEL_MARGIN; i++) {
        const Spot cell = {start.col + i, start.row};
        const bool is_margin = i < 0 || i >= length;
        if (painter_role(painter, cell) != ROLE_AIR &&
            (!is_margin || painter_role(painter, cell) == ROLE_THING))
            return false;
    }
    return true;
}

/* Over the head, as low and as central as it can be; or else beside it. */
static bool find_room(const Painter *painter, Spot head, int length, Spot *start)
{
    for (int up = 1; up <= HIGHEST_LABEL; up++)
        for (int step = 0; step <= length + 1; step++) {
            *start = (Spot){head.col - length / 2 + zigzag(step), head.row - up};
            if (is_clear(painter, *start, length))
                return true;
        }
    *start = (Spot){head.col - 1 - LABEL_MARGIN - length, head.row};
    if (!is_clear(painter, *start, length))
        start->col = head.col + 2 + LABEL_MARGIN;
    return is_clear(painter, *start, length);
}

void rivals_draw_label(const Painter *painter, const World *world, const char *words, Ink ink)
{
    const Spot head = hero_head_cell(painter->camera, world);
    Spot cell;
    if (!painter_shows(painter, head) || !find_room(painter, head, (int)strlen(words), &cell))
        return;
    for (; *words; words++, cell.col++)
        painter_mark(painter, cell, (unsigned char)*words, ink, ROLE_THING);
}

void rivals_draw_names(const Painter *painter, const Rivals *rivals)
{
    for (int i = 0; i < rivals->count; i++) {
        const Rival *rival = &rivals->all[i];
        char words[48];
        text_printf(words, sizeof words, "%s%s%s", rival->name, rival->emote ? ": " : "",
                    rival->emote ? rival->emote : "");
        rivals_draw_label(painter, &rival->world, words, rival_ink(rival->player));
    }
}

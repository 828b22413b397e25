#include "view/art/speaker_art.h"

#include "view/world/sprite.h"

/* In tiles. */
enum { NEAREST = 3, FURTHEST = 16, SEARCHED_ROWS = 3, WIDEST_WORDS = 30 };

static bool has_room(const Map *map, Spot spot)
{
    bool is_free = true;
    for (int across = -1; across <= 1; across++) {
        const Spot under = {spot.col + across, spot.row + 1};
        is_free &= map_holds(map, under) && (tile_has(map_tile(map, under), TRAIT_WALL) ||
                                             map_tile(map, under) == TILE_PLATFORM);
        for (int rise = 0; rise < 2; rise++)
            is_free &= map_tile(map, (Spot){under.col, spot.row - rise}) == TILE_AIR;
    }
    return is_free;
}

Spot speaker_art_place(const Map *map)
{
    for (int distance = NEAREST; distance <= FURTHEST; distance++)
        for (int i = 0; i < 2 * (2 * SEARCHED_ROWS + 1); i++) {
            const Spot spot = {map->start.col + (i % 2 ? distance : -distance),
                               map->start.row + zigzag(i / 2)};
            if (has_room(map, spot))
                return spot;
        }
    return (Spot){-1, -1};
}

/* Over the speaker's head, with a tail that points to it; or under its feet if there is no room. */
static void draw_words(const Painter *painter, const char *name, const char *words, Spot feet,
                       Spot hero)
{
    Canvas *canvas = painter->canvas;
    const Rect frame = painter->camera->frame;
    const int height = painter->camera->zoom > 1 ? 5 : 3;
    const Pen pen = canvas_pen(canvas, INK_TEXT, PAPER_BAR);
    Message text;
    message_set(&text, "%s: %s", name, words);
    Rect box = {0, 0, min_int(WIDEST_WORDS + 6 * (painter->camera->zoom - 1), frame.cols - 2), 0};
    box.rows = canvas_wrap(NULL, box, false, pen, text.text);
    box.col = clamp_int(feet.col - 3, frame.col + 1, frame.col + frame.cols - box.cols - 1);
    const int above = min_int(feet.row, hero.row) - height - box.rows + 1;
    box.row = above >= frame.row ? above
                                 : min_int(max_int(feet.row, hero.row) + height,
                                           frame.row + frame.rows - box.rows);
    canvas_fill(canvas, (Rect){box.col - 1, box.row, box.cols + 2, box.rows}, ' ', pen);
    canvas_wrap(canvas, box, false, pen, text.text);
    canvas_text(canvas, (Spot){box.col, box.row}, box.cols,
                canvas_pen(canvas, INK_TITLE, PAPER_BAR), name);
    if (box.row == above && painter_role(painter, (Spot){feet.col, box.row + box.rows}) == ROLE_AIR)
        painter_mark(painter, (Spot){feet.col, box.row + box.rows}, '/', INK_TEXT, ROLE_AIR);
}

void speaker_art_draw(const Painter *painter, const Speaker *speaker, Spot place, Spot hero,
                      const char *words)
{
    Placing placing = sprite_in_square(painter, speaker->sprite,
                                       camera_to_screen(painter->camera, place), ROLE_AIR);
    placing.mirrored = hero.col < placing.foot.col;
    if (place.col >= 0)
        sprite_draw(painter, speaker->sprite, placing);
    if (words)
        draw_words(painter, speaker->name, words, place.col >= 0 ? placing.foot : hero, hero);
}

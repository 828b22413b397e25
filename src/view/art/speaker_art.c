#include "view/art/speaker_art.h"

#include <limits.h>
#include <stdlib.h>

#include "view/world/sprite.h"

/* In tiles. */
enum { NEAREST = 3, FURTHEST = 16, SEARCHED_ROWS = 3, WIDEST_WORDS = 34 };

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
    return is_free && map_tile(map, (Spot){spot.col - 2, spot.row}) != TILE_SIGN &&
           map_tile(map, (Spot){spot.col + 2, spot.row}) != TILE_SIGN;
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

/* How much the words would hide there, and beside them. */
static int cost_of_covering(const Painter *painter, Rect box)
{
    static const int costs[] = {
        [ROLE_TEXT] = 1000, [ROLE_FACE] = 2, [ROLE_THING] = 40, [ROLE_HARM] = 40};
    int cost = 0;
    for (int row = box.row; row < box.row + box.rows; row++)
        for (int col = box.col - 1; col <= box.col + box.cols; col++)
            cost += costs[painter_role(painter, (Spot){col, row})];
    return cost;
}

/* As near to over the speaker's head as it can be without hiding anything that matters. */
static Rect place_words(const Painter *painter, Rect box, Spot head)
{
    enum { MOST_ROWS = 10, MOST_SHIFTS = 8 };
    const Rect frame = painter->camera->frame;
    Rect best = box;
    for (int least = INT_MAX, i = 0; i < 2 * MOST_ROWS * MOST_SHIFTS; i++) {
        const int rise = zigzag(i / MOST_SHIFTS);
        box.col = clamp_int(head.col - 2 - i % MOST_SHIFTS * box.cols / MOST_SHIFTS, frame.col + 1,
                            frame.col + frame.cols - box.cols - 1);
        box.row = head.row - box.rows - 1 - rise;
        const int cost = cost_of_covering(painter, box) + 6 * abs(rise) + i % MOST_SHIFTS +
                         (box.row + box.rows > head.row && box.row <= head.row + 3 ? 500 : 0);
        best = cost < least ? box : best;
        least = min_int(cost, least);
    }
    return best;
}

static void draw_words(const Painter *painter, const char *name, const char *words, Spot head)
{
    Canvas *canvas = painter->canvas;
    const Pen pen = canvas_pen(canvas, INK_TEXT, PAPER_BAR);
    Message text;
    message_set(&text, "%s: %s", name, words);
    Rect box = {0, 0, min_int(WIDEST_WORDS, painter->camera->frame.cols - 2), 0};
    box.rows = canvas_wrap(NULL, box, false, pen, text.text);
    while (canvas_wrap(NULL, (Rect){0, 0, box.cols - 1, 0}, false, pen, text.text) == box.rows)
        box.cols--;
    box = place_words(painter, box, head);
    canvas_fill(canvas, (Rect){box.col - 1, box.row, box.cols + 2, box.rows}, ' ', pen);
    canvas_wrap(canvas, box, false, pen, text.text);
    canvas_text(canvas, (Spot){box.col, box.row}, box.cols,
                canvas_pen(canvas, INK_TITLE, PAPER_BAR), name);
    for (Spot tail = {head.col, box.row + box.rows}; tail.row < head.row; tail.row++)
        painter_decorate_in_ink(painter, tail, ':', INK_TEXT);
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
        draw_words(painter, speaker->name, words,
                   place.col >= 0 ? (Spot){placing.foot.col,
                                           placing.foot.row - (painter->camera->zoom > 1 ? 3 : 1)}
                                  : hero);
}

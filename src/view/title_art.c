#include "view/title_art.h"

#include <string.h>

#include "view/backdrop.h"
#include "view/line.h"
#include "view/tiles.h"

enum { LETTER_ROWS = 5, LETTER_COLS = 9, TOP = 2, FULL_COLS = 70, FULL_ROWS = 22 };

static const char alphabet[] = "GRAPNELTHD";
static const char *const letters[LETTER_ROWS] = {
    " ######  ######    #####   ######   ##   ##  #######  ##       ######   ##   ##  ######   ",
    "##       ##   ##  ##   ##  ##   ##  ###  ##  ##       ##         ##     ##   ##  ##   ##  ",
    "##  ###  ######   #######  ######   #### ##  #####    ##         ##     #######  ##   ##  ",
    "##   ##  ##  ##   ##   ##  ##       ## ####  ##       ##         ##     ##   ##  ##   ##  ",
    " #####   ##   ##  ##   ##  ##       ##  ###  #######  #######    ##     ##   ##  ######   ",
};

static void put_rock(Canvas *canvas, Spot spot, bool is_top, Look look)
{
    canvas_put(canvas, spot, sprite_glyph(tiles_sprite(TILE_ROCK), look),
               is_top ? pen_of(INK_CRUST, PAPER_CRUST) : pen_of(INK_ROCK, PAPER_ROCK));
}

static void draw_words(Canvas *canvas, int left, const char *words, Look look)
{
    for (; *words; words++, left += LETTER_COLS) {
        const char *found = strchr(alphabet, *words);
        for (int row = 0; found && row < LETTER_ROWS; row++)
            for (int col = 0; col < LETTER_COLS; col++)
                if (letters[row][(found - alphabet) * LETTER_COLS + col] == '#')
                    put_rock(canvas, (Spot){left + col, TOP + row}, row == 0, look);
    }
}

static void draw_swinger(Canvas *canvas, Spot anchor)
{
    static const char *const figure[] = {"  O/", " /| ", "_/ \\"};
    const Spot hand = {anchor.col - 7, anchor.row + 7};
    for (Line line = line_between(anchor, hand); line_next(&line);)
        canvas_mark(canvas, line.at, (uint32_t)line_glyph(line.step), INK_ROPE);
    canvas_mark(canvas, anchor, '+', INK_TARGET);
    for (int row = 0; row < COUNT_OF(figure); row++)
        for (int col = 0; figure[row][col]; col++)
            if (figure[row][col] != ' ')
                canvas_mark(canvas, (Spot){hand.col - 4 + col, hand.row + 1 + row},
                            (uint32_t)figure[row][col], INK_PLAYER);
}

static void draw_ground(Canvas *canvas, Look look)
{
    const int floor = canvas->rows - 2;
    for (int col = 0; col < canvas->cols; col++) {
        const int from_middle = col - canvas->cols / 2;
        const int height = from_middle < -35   ? 4
                           : from_middle < -12 ? 0
                           : from_middle < 20  ? 1
                           : from_middle < 28  ? 2
                                               : 3;
        for (int row = 0; row < height; row++)
            put_rock(canvas, (Spot){col, floor - row}, row == height - 1, look);
        if (height == 0)
            canvas_mark(canvas, (Spot){col, floor}, sprite_glyph(tiles_sprite(TILE_SPIKE_UP), look),
                        INK_HAZARD);
    }
    for (int i = 0; i < 3; i++)
        canvas_mark(canvas, (Spot){canvas->cols / 2 + 24 + 4 * i, floor - 7 + i * i / 2},
                    sprite_glyph(tiles_sprite(TILE_GEM), look), INK_GEM);
}

static bool has_room(Rect screen)
{
    return screen.cols >= FULL_COLS && screen.rows >= FULL_ROWS;
}

Rect title_art_room(Rect screen)
{
    const int top = has_room(screen) ? TOP + LETTER_ROWS : 1;
    return (Rect){0, top, screen.cols, screen.rows - top - 1 - has_room(screen)};
}

void title_art_draw(Canvas *canvas, Look look, const char *words)
{
    const Camera camera = {.frame = canvas_rect(canvas)};
    look.theme = THEME_MEADOW;
    backdrop_draw(canvas, &camera, look);
    if (!has_room(camera.frame)) {
        canvas_wrap(canvas, (Rect){0, 0, canvas->cols, 1}, true, pen_of(INK_TITLE, PAPER_SKY),
                    words);
        return;
    }
    const int left = (canvas->cols - (int)strlen(words) * LETTER_COLS + 2) / 2;
    draw_words(canvas, left, words, look);
    draw_ground(canvas, look);
    draw_swinger(canvas, (Spot){left + LETTER_COLS, TOP + LETTER_ROWS - 1});
}

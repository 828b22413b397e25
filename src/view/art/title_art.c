#include "view/art/title_art.h"

#include <string.h>

#include "format/theme_reader.h"
#include "view/art/diorama.h"

/* In tiles. */
enum { LETTER_ROWS = 5, LETTER_COLS = 9, TOP = 1, FULL_COLS = 70, FULL_ROWS = 22 };
enum { SWING_TICKS = 12 };

static const char alphabet[] = "GRAPNELTHD";
static const char *const letters[LETTER_ROWS] = {
    " ######  ######    #####   ######   ##   ##  #######  ##       ######   ##   ##  ######   ",
    "##       ##   ##  ##   ##  ##   ##  ###  ##  ##       ##         ##     ##   ##  ##   ##  ",
    "##  ###  ######   #######  ######   #### ##  #####    ##         ##     #######  ##   ##  ",
    "##   ##  ##  ##   ##   ##  ##       ## ####  ##       ##         ##     ##   ##  ##   ##  ",
    " #####   ##   ##  ##   ##  ##       ##  ###  #######  #######    ##     ##   ##  ######   ",
};

/* `cell` is counted from the top left of the words. */
static bool is_in_letter(const char *words, Spot cell, int zoom)
{
    const Spot tile = {divide_down(cell.col, zoom), divide_down(cell.row, zoom)};
    if (!rect_holds((Rect){0, 0, (int)strlen(words) * LETTER_COLS, LETTER_ROWS}, tile))
        return false;
    const char *found = strchr(alphabet, words[tile.col / LETTER_COLS]);
    return found &&
           letters[tile.row][(found - alphabet) * LETTER_COLS + tile.col % LETTER_COLS] == '#';
}

/* The letters catch the last of the sun, from above. */
static Pen letter_pen(ColourDepth depth, int row, int rows)
{
    static const uint8_t of_256[LETTER_ROWS] = {230, 229, 222, 215, 209};
    const Colour rgb = colour_mix(0xFFF6D8, 0xFF9A48, 100 * row / (rows - 1));
    if (depth == DEPTH_24BIT)
        return (Pen){colour_mix(rgb, 0xC86030, 22), rgb, 0};
    if (depth == DEPTH_256)
        return (Pen){colour_numbered(of_256[row * LETTER_ROWS / rows]),
                     colour_numbered(of_256[row * LETTER_ROWS / rows]), 0};
    return depth == DEPTH_16 ? (Pen){colour_numbered(BRIGHT + YELLOW), colour_numbered(YELLOW), 0}
                             : pen_default();
}

static void draw_words(Canvas *canvas, const char *words, int zoom)
{
    const Tint shadow = {0x080818, canvas->depth == DEPTH_24BIT ? 55 : 0};
    const int cols = (int)strlen(words) * LETTER_COLS * zoom;
    const int rows = LETTER_ROWS * zoom;
    const int left = (canvas->cols - cols) / 2 + zoom;
    for (Spot cell = {0, 0}; cell.row <= rows; cell.row++) {
        for (cell.col = 0; cell.col < cols; cell.col++) {
            const Spot screen = {left + cell.col, TOP * zoom + cell.row};
            if (is_in_letter(words, cell, zoom))
                canvas_put(canvas, screen, '#', letter_pen(canvas->depth, cell.row, rows));
            else if (is_in_letter(words, (Spot){cell.col - 1, cell.row - zoom / 2}, zoom))
                canvas_put(
                    canvas, screen, ' ',
                    (Pen){.back = colour_tinted(canvas_cell(canvas, screen)->pen.back, shadow)});
        }
    }
}

/* Counted from the middle of the screen. At 0 there are spikes. */
static int ground_height(int col)
{
    static const struct {
        int until, height;
    } steps[] = {{-46, 9}, {-38, 8}, {-35, 7}, {-34, 5}, {-33, 3},
                 {-15, 0}, {14, 3},  {22, 4},  {29, 5},  {46, 6}};
    for (int i = 0; i < COUNT_OF(steps); i++)
        if (col < steps[i].until)
            return steps[i].height;
    return 7;
}

static void lay_out_meadow(Diorama *diorama, Spot ring)
{
    Map *map = &diorama->level.map;
    const int middle = map->cols / 2;
    for (int col = 0; col < map->cols; col++) {
        const int height = ground_height(col - middle);
        for (int row = map->rows - max_int(2, height); row < map->rows; row++)
            map_place(map, (Spot){col, row}, TILE_ROCK);
        if (height == 0)
            map_place(map, (Spot){col, map->rows - 3}, TILE_SPIKE_UP);
    }
    map_place(map, ring, TILE_RING);
    for (int i = 0; i < 3; i++)
        map_place(map, (Spot){middle + 17 + 6 * i, ring.row + 3 - i * (3 - i)}, TILE_GEM);
    for (int rise = 1; rise <= 2; rise++)
        map_place(map, (Spot){middle + 33, map->rows - ground_height(33) - rise}, TILE_EXIT);
}

static void hang_from(Diorama *diorama, Spot ring)
{
    World *world = &diorama->world;
    diorama_start(diorama, (Spot){ring.col - 7, ring.row + 7});
    world->hero.rope =
        (Rope){.held = true, .model = ROPE_CLASSIC, .anchor = {spot_centre(ring), ring, NO_MOVER}};
    world->hero.body.speed = (Vec){4, 0.5F};
    for (int tick = 0; tick < SWING_TICKS; tick++)
        level_view_step(&diorama->view, world);
}

static bool has_room(Rect screen)
{
    return screen.cols >= FULL_COLS && screen.rows >= FULL_ROWS;
}

Rect title_art_room(Rect screen)
{
    const int top = has_room(screen) ? (TOP + LETTER_ROWS) * camera_zoom_for(ZOOM_AUTO, screen) : 1;
    return (Rect){0, top, screen.cols, screen.rows - top - 1 - has_room(screen)};
}

void title_art_draw(Canvas *canvas, Look look, const char *words, int hour)
{
    const Rect screen = canvas_rect(canvas);
    look.zoom = camera_zoom_for(ZOOM_AUTO, screen);
    Diorama *diorama =
        diorama_new(&(Level){.theme = DEFAULT_THEME, .first_hour = hour}, screen, look);
    const Map *map = &diorama->level.map;
    const Spot ring = {map->cols / 2 - 18, max_int(TOP + LETTER_ROWS + 2, map->rows - 16)};
    if (has_room(screen)) {
        lay_out_meadow(diorama, ring);
        hang_from(diorama, ring);
    } else {
        for (int col = 0; col < map->cols; col++)
            map_place(&diorama->level.map, (Spot){col, map->rows - 2}, TILE_ROCK);
        diorama_start(diorama, (Spot){3, map->rows - 3});
    }
    diorama_draw(diorama, canvas);
    diorama_free(diorama);
    if (has_room(screen))
        draw_words(canvas, words, look.zoom);
    else
        canvas_printf(canvas, (Spot){(screen.cols - text_width(words)) / 2 - 1, 0}, screen.cols,
                      canvas_pen(canvas, INK_TITLE, PAPER_BAR), " %s ", words);
}

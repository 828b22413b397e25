#include "generate/cave.h"

#include <stdlib.h>

#include "base/trig.h"
#include "generate/legend.h"

enum { BORDER = 3, GEYSER_COLS = 14, TIER_ROWS = 11, ISLAND_GAP = 30, MAX_ISLANDS = 96, GEMS = 13 };

typedef struct {
    Document *document;
    const Recipe *recipe;
    Dice dice;
    int roofs[MAX_MAP_COLS], floors[MAX_MAP_COLS]; /* the rows of rock nearest to the air */
    int geyser;                                    /* its first column */
    Area islands[MAX_ISLANDS];
    int island_count;
} Cave;

static void put(const Cave *cave, Spot spot, char symbol)
{
    *document_cell(cave->document, spot) = (uint32_t)symbol;
}

static void fill(const Cave *cave, int col, int first_row, int last_row, char symbol)
{
    for (int row = first_row; row <= last_row; row++)
        put(cave, (Spot){col, row}, symbol);
}

/* A dome with a wavy roof, over a floor that is lowest at the geyser. */
static void hollow(Cave *cave)
{
    const int cols = cave->document->cols;
    const int rows = cave->document->rows;
    const float waves = (float)dice_between(&cave->dice, 2, 5);
    const float phase = (float)dice_roll(&cave->dice, 360);
    for (int col = 0, drip = 0; col < cols; col++) {
        const float along = clamp_float((float)(col - BORDER) / (float)(cols - 2 * BORDER), 0, 1);
        const float dome = sqrtf(max_float(0, trig_sin(180 * along))) *
                           (0.88F + 0.12F * trig_sin(phase + 360 * waves * along));
        const int from_geyser =
            max_int(0, abs(col - cave->geyser - GEYSER_COLS / 2) - 2 * GEYSER_COLS);
        drip += col > drip + 2 ? dice_between(&cave->dice, 7, 20) : 0;
        cave->floors[col] = rows - BORDER - from_geyser / 9;
        cave->roofs[col] = cave->floors[col] - 1 -
                           (int)(dome * (float)(cave->floors[col] - BORDER)) +
                           max_int(0, 3 - abs(col - drip));
        fill(cave, col, 0, rows - 1, '#');
        fill(cave, col, cave->roofs[col] + 1, cave->floors[col] - 1, ' ');
    }
}

static bool has_room_for(const Cave *cave, Area island)
{
    enum { HEADROOM = 7, LEGROOM = 6, ELBOW_ROOM = 5 };
    if (island.first.col < ELBOW_ROOM || island.last.col + ELBOW_ROOM >= cave->document->cols ||
        (island.last.col + ELBOW_ROOM >= cave->geyser &&
         island.first.col < cave->geyser + GEYSER_COLS + ELBOW_ROOM))
        return false;
    for (int col = island.first.col - ELBOW_ROOM; col <= island.last.col + ELBOW_ROOM; col++)
        if (island.first.row - cave->roofs[col] < HEADROOM ||
            cave->floors[col] - island.last.row < LEGROOM)
            return false;
    return true;
}

/* Flat on top, and tapering below. Some have a vine to climb. */
static void add_island(Cave *cave, Area island)
{
    enum { VINE_ROWS = 9 };
    const Spot first = island.first;
    for (int col = first.col; col <= island.last.col; col++)
        fill(cave, col, first.row,
             min_int(island.last.row,
                     first.row + min_int(col - first.col, island.last.col - col) / 2),
             '#');
    if (dice_chance(&cave->dice, 30))
        fill(cave, first.col - 1, first.row,
             min_int(first.row + VINE_ROWS, cave->floors[first.col - 1] - 1), 'H');
    cave->islands[cave->island_count++] = island;
}

static void hang_islands(Cave *cave)
{
    const Document *document = cave->document;
    for (int row = document->rows - BORDER - 10, tier = 0; row > BORDER; row -= TIER_ROWS, tier++) {
        for (int col = tier % 2 * ISLAND_GAP / 2; col < document->cols; col += ISLAND_GAP) {
            Area island;
            island.first.col = col + dice_roll(&cave->dice, 7);
            island.first.row = row + dice_between(&cave->dice, -2, 2);
            island.last.col = island.first.col + dice_between(&cave->dice, 9, 19);
            island.last.row = island.first.row + dice_between(&cave->dice, 1, 3);
            if (cave->island_count < MAX_ISLANDS && has_room_for(cave, island) &&
                dice_chance(&cave->dice, 85))
                add_island(cave, island);
        }
    }
}

/* The island whose distance to the nearest of those taken is greatest. It joins them at the front.
 */
static Area take_island(Cave *cave, int taken)
{
    int best = taken;
    float furthest = 0;
    for (int i = taken; i < cave->island_count; i++) {
        float nearest = INFINITY;
        for (int k = 0; k < taken; k++)
            nearest = min_float(nearest, vec_distance(spot_centre(cave->islands[i].first),
                                                      spot_centre(cave->islands[k].first)));
        best = nearest > furthest ? i : best;
        furthest = max_float(furthest, nearest);
    }
    const Area island = cave->islands[best];
    cave->islands[best] = cave->islands[taken];
    return cave->islands[taken] = island;
}

/* A gem hangs under its island, where a swing passes. In a harder cave, more have a bat. */
static void furnish_islands(Cave *cave)
{
    enum { GEM_DROP = 4, BAT_COLS = 5, CHECKPOINTS = 2 };
    for (int i = 0; i < min_int(cave->island_count, GEMS + 1 + CHECKPOINTS); i++) {
        const Area island = take_island(cave, i);
        const int col = (island.first.col + island.last.col) / 2;
        if (i < GEMS && dice_chance(&cave->dice, 15 * (cave->recipe->seed.difficulty - EASIEST))) {
            put(cave, (Spot){col - BAT_COLS, island.last.row + GEM_DROP + 1}, 'a');
            put(cave, (Spot){col + BAT_COLS, island.last.row + GEM_DROP + 1}, 'c');
        }
        if (i < GEMS)
            put(cave, (Spot){col, island.last.row + GEM_DROP}, '*');
        else
            put(cave, (Spot){col, island.first.row - 1}, i == GEMS ? 'E' : 'C');
    }
}

static void add_geyser(const Cave *cave)
{
    const int last = cave->geyser + GEYSER_COLS - 1;
    const int floor = cave->floors[last];
    const int top = max_int(cave->roofs[cave->geyser], cave->roofs[last]) + 6;
    const int way = cave->geyser < cave->document->cols / 2 ? -1 : 1;
    const int middle = cave->geyser + GEYSER_COLS / 2;
    put(cave, (Spot){cave->geyser, top}, LIFT_CORNER);
    put(cave, (Spot){last, floor - 1}, LIFT_FAR_CORNER);
    put(cave, (Spot){middle, (top + floor) / 2}, '*');
    put(cave, (Spot){middle + way * (GEYSER_COLS + 6), floor - 1}, '@');
    put(cave, (Spot){middle + way * GEYSER_COLS, floor - 1}, SET_PIECE_SIGN);
}

void cave_build(Document *document, const Recipe *recipe, Dice dice)
{
    Cave cave = {.document = document, .recipe = recipe, .dice = dice};
    const int cols = recipe->size + dice_between(&cave.dice, 260, 330);
    document_resize(document, cols, recipe->size / 4 + dice_between(&cave.dice, 48, 64));
    buffer_printf(&document->header,
                  "goal: gems\na: bat to c in 100\n%c: sign Jump into the geyser to reach the "
                  "roof. All this rock takes the hook.\n",
                  SET_PIECE_SIGN);
    cave.geyser = cols * dice_between(&cave.dice, 30, 65) / 100;
    hollow(&cave);
    hang_islands(&cave);
    furnish_islands(&cave);
    add_geyser(&cave);
}

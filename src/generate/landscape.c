#include "generate/landscape.h"

#include <limits.h>

#include "core/map.h"
#include "generate/cave.h"
#include "generate/legend.h"

/* The quick way up from one leg to the next. There is always a ladder as well. */
typedef enum { LIFT_SPRINGS, LIFT_SLABS, LIFT_WIND, LIFT_COUNT } Lift;

enum { BORDER_COLS = 3, BORDER_ROWS = 3, ROCK_BETWEEN_LEGS = 2 };

/* A leg's column that is at that one of the grid, which may be beyond its ends. */
static int column_at(Placement placement, int col)
{
    return (col - placement.origin.col) * placement.way;
}

/* How far down the lower leg's row 0 must be from the upper one's; INT_MIN if they never meet. */
static int rows_between(const Landscape *landscape, int upper, int lower)
{
    enum { NEAR_COLS = 2 };
    const Leg *below = &landscape->legs[lower];
    int rows = INT_MIN;
    for (int col = 0; col < landscape->legs[upper].cols; col++) {
        const int under = column_at(landscape->placements[lower],
                                    placed(landscape->placements[upper], (Spot){col, 0}).col);
        for (int near = max_int(0, under - NEAR_COLS);
             near <= min_int(under + NEAR_COLS, below->cols - 1); near++) {
            int top = 0;
            int bottom = 0;
            int unused = 0;
            leg_extent(&landscape->legs[upper], col, &unused, &bottom);
            leg_extent(below, near, &top, &unused);
            rows = max_int(rows, bottom - top + ROCK_BETWEEN_LEGS + 1);
        }
    }
    return rows;
}

/* The foot of the shaft at a leg's end. */
static Placement end_of(const Landscape *landscape, int number)
{
    const Leg *leg = &landscape->legs[number];
    const Placement at = landscape->placements[number];
    return (Placement){placed(at, (Spot){leg->cols - SHAFT_COLS, leg_floor(leg)}), at.way};
}

/* It begins in the shaft that leads to it, and goes up or down until it is clear of all before it.
 */
static void place_leg(Landscape *landscape, const Recipe *recipe, int number)
{
    const LegPlan *plan = &recipe->legs[number];
    const int from = number - 1 - (plan[-1].join == JOIN_BENEATH);
    const Placement shaft =
        plan->join == JOIN_BENEATH ? landscape->placements[from] : end_of(landscape, from);
    Placement *at = &landscape->placements[number];
    *at = (Placement){placed(shaft, (Spot){plan->way == shaft.way ? 0 : SHAFT_COLS - 1, 0}),
                      plan->way};
    if (plan->join == JOIN_ON)
        return;
    at->origin.row += plan->join == JOIN_UP ? -plan->shaft_rows : plan->shaft_rows;
    for (int other = 0; other < number; other++) {
        const int row = landscape->placements[other].origin.row;
        const int rows = plan->join == JOIN_UP ? rows_between(landscape, number, other)
                                               : rows_between(landscape, other, number);
        if (rows != INT_MIN)
            at->origin.row = plan->join == JOIN_UP ? min_int(at->origin.row, row - rows)
                                                   : max_int(at->origin.row, row + rows);
    }
}

/* Sets each leg's placement, and the size of the grid. */
static void place_legs(Landscape *landscape, const Recipe *recipe)
{
    Area all = {{0, 0}, {0, 0}};
    landscape->placements[0] = (Placement){{0, 0}, recipe->legs[0].way};
    for (int i = 0; i < landscape->leg_count; i++) {
        if (i > 0)
            place_leg(landscape, recipe, i);
        for (int col = 0, top = 0, bottom = 0; col < landscape->legs[i].cols; col++) {
            leg_extent(&landscape->legs[i], col, &top, &bottom);
            all = area_around(all, (Area){placed(landscape->placements[i], (Spot){col, top}),
                                          placed(landscape->placements[i], (Spot){col, bottom})});
        }
    }
    for (int i = 0; i < landscape->leg_count; i++) {
        landscape->placements[i].origin.col += BORDER_COLS - all.first.col;
        landscape->placements[i].origin.row += BORDER_ROWS - all.first.row;
    }
    document_resize(&landscape->document, all.last.col - all.first.col + 2 * BORDER_COLS + 1,
                    all.last.row - all.first.row + 2 * BORDER_ROWS + 1);
}

static void add_springs(Props *props, int rows)
{
    enum { SPRING_COLS = 5, SPRING_ROWS = 6 };
    for (int row = 0, side = 1; row > 2 - rows; row -= SPRING_ROWS, side = 1 - side) {
        const int col = side ? SHAFT_COLS - 2 - SPRING_COLS : 0;
        if (row < 0)
            props_fill(props, (Area){{col, row}, {col + SPRING_COLS - 1, row}}, '=');
        props_fill(props, (Area){{col, row - 1}, {col + SPRING_COLS - 1, row - 1}}, 'S');
    }
}

static void add_slabs(Props *props, int rows)
{
    enum { SLAB_ROWS = 3 };
    for (int row = -SLAB_ROWS, side = 1; row > -rows; row -= SLAB_ROWS, side = 1 - side) {
        const int col = side ? SHAFT_COLS - 2 - SLAB_COLS : 0;
        props_fill(props, (Area){{col, row}, {col + SLAB_COLS - 1, row}}, '+');
    }
}

/* A lift for the quick, with a gem that the ladder does not pass. Row 0 is the foot. */
static void add_way_up(Props *props, int rows, Lift lift)
{
    if (lift == LIFT_SPRINGS)
        add_springs(props, rows);
    else if (lift == LIFT_SLABS)
        add_slabs(props, rows);
    else
        props_link(props, (Spot){0, 1 - rows}, LIFT_CORNER, (Spot){SHAFT_COLS - 2, -1},
                   LIFT_FAR_CORNER);
    props_add(props, (Spot){SHAFT_COLS / 2 - 1, -rows * 2 / 3}, '*');
    props_fill(props, (Area){{0, -rows}, {SHAFT_COLS - 1, -rows}}, '=');
    props_fill(props, (Area){{SHAFT_COLS - 1, -rows}, {SHAFT_COLS - 1, -1}}, 'H');
}

/* Shelves on each side in turn, and a gem under each second one for whoever steers. */
static void add_way_down(Props *props, int rows, char slick)
{
    enum { SHELF_ROWS = 7, SHELF_COLS = 6, LANDING_ROWS = 12 };
    for (int row = SHELF_ROWS, side = 1; row < rows - LANDING_ROWS;
         row += SHELF_ROWS, side = 1 - side) {
        const int col = side ? SHAFT_COLS - SHELF_COLS : 0;
        props_fill(props, (Area){{col, row}, {col + SHELF_COLS - 1, row}}, slick);
        if (side)
            props_add(props, (Spot){col + 2, row + 4}, '*');
    }
}

/* From a floor at `at` to one that many rows below it, or above. */
static void add_shaft(Props *props, Placement at, int drop, const Recipe *recipe, Dice *dice)
{
    Props shaft = {0};
    props_fill(
        &shaft,
        area_between((Spot){0, min_int(0, drop)}, (Spot){SHAFT_COLS - 1, max_int(0, drop) - 1}),
        ' ');
    if (drop < 0)
        add_way_up(&shaft, -drop,
                   recipe->shape == SHAPE_FORK ? LIFT_SLABS : (Lift)dice_roll(dice, LIFT_COUNT));
    else
        add_way_down(&shaft, drop, recipe->region->slick);
    props_append(props, &shaft, at);
    props_free(&shaft);
}

static void join_leg(Props *props, const Landscape *landscape, const Recipe *recipe, int number,
                     Dice *dice)
{
    const Join join = recipe->legs[number].join;
    const Placement start = landscape->placements[number];
    const Placement from =
        join == JOIN_BENEATH ? landscape->placements[number - 1] : end_of(landscape, number - 1);
    if (join != JOIN_ON)
        add_shaft(props, from, start.origin.row - from.origin.row, recipe, dice);
    if (join != JOIN_BENEATH)
        return;
    const Placement end = end_of(landscape, number);
    props_fill(props, area_between(from.origin, placed(from, (Spot){SHAFT_COLS - 1, 0})), '=');
    add_shaft(props, end, end_of(landscape, number - 1).origin.row - end.origin.row, recipe, dice);
}

/* The sky goes on over the border. */
static void open_sides(Document *document)
{
    for (int row = 0; row < document->rows; row++) {
        uint32_t *first = document_cell(document, (Spot){0, row});
        uint32_t *last = first + document->cols - 1;
        for (int col = 0; col < BORDER_COLS; col++) {
            if (first[BORDER_COLS] == ' ' && (row == 0 || first[col - document->cols] == ' '))
                first[col] = ' ';
            if (last[-BORDER_COLS] == ' ' && (row == 0 || last[-col - document->cols] == ' '))
                last[-col] = ' ';
        }
    }
}

/* A body that falls slowly could kick off the steps between the spikes, and need no rope. */
static void glaze_spike_beds(Document *document)
{
    enum { ROWS = 3 };
    for (int cell = 0; cell < document->cols * (document->rows - ROWS); cell++)
        for (int row = 1; row <= ROWS && document->cells[cell] == '^'; row++)
            document->cells[cell + row * document->cols] = '%';
}

static bool paint(Landscape *landscape, const Recipe *recipe, const Take *take, Dice dice)
{
    Document *document = &landscape->document;
    const int last = landscape->leg_count - 1;
    Props props = {0};
    for (int i = 0; i < document->cols * document->rows; i++)
        document->cells[i] = '#';
    for (int i = 0; i <= last; i++) {
        leg_carve(&landscape->legs[i], document, landscape->placements[i], recipe->region->slick,
                  !recipe->legs[i].has_sky);
        /* The solver may lose its way under a hole, so a second take has none. */
        if (recipe->legs[i].pits == PITS_BOTTOMLESS && take->number == 0)
            leg_open_pits(&landscape->legs[i], document, landscape->placements[i]);
        if (i > 0)
            join_leg(&props, landscape, recipe, i, &dice);
    }
    open_sides(document);
    if (recipe->twist && recipe->twist->is_light)
        glaze_spike_beds(document);
    if (recipe->shape == SHAPE_ROUND_TRIP)
        add_shaft(&props, end_of(landscape, last),
                  landscape->placements[0].origin.row - end_of(landscape, last).origin.row, recipe,
                  &dice);
    for (int i = 0; i <= last; i++)
        props_append(&props, &landscape->legs[i].props, landscape->placements[i]);
    props_write(&props, document);
    const bool holds = props_links_hold(&props);
    props_free(&props);
    return holds;
}

static bool build_legs(Landscape *landscape, const Recipe *recipe, const Take *take, Dice dice)
{
    for (int i = 0; i < landscape->leg_count; i++)
        if (!composer_fill(&landscape->legs[i], recipe, i, take))
            return false;
    place_legs(landscape, recipe);
    return paint(landscape, recipe, take, dice);
}

bool landscape_build(Landscape *landscape, const Recipe *recipe, const Take *take)
{
    Document *document = &landscape->document;
    const Dice dice = dice_branch(recipe->dice, ~(uint32_t)take->number);
    *landscape = (Landscape){.leg_count = recipe->leg_count};
    legend_write_words(&document->header, recipe);
    legend_write_rules(&document->header, recipe,
                       recipe->legs[max_int(0, recipe->leg_count - 1)].way);
    if (recipe->shape == SHAPE_CAVE)
        cave_build(document, recipe, dice);
    else if (!build_legs(landscape, recipe, take, dice))
        return false;
    if (recipe_gravity(recipe)) {
        document->cells[0] = TWIST_CORNER;
        document->cells[document->cols * document->rows - 1] = TWIST_FAR_CORNER;
    }
    return true;
}

void landscape_free(Landscape *landscape)
{
    for (int i = 0; i < landscape->leg_count; i++)
        leg_free(&landscape->legs[i]);
    document_free(&landscape->document);
    landscape->leg_count = 0;
}

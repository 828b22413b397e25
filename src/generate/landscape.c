#include "generate/landscape.h"

#include <limits.h>

#include "core/map.h"
#include "generate/legend.h"

enum { BORDER_COLS = 3, BORDER_ROWS = 3, ROCK_BETWEEN_LEGS = 2 };

/* How far down the lower leg's row 0 must be from the upper one's. They run opposite ways. */
static int rows_between(const Leg *upper, const Leg *lower)
{
    enum { NEAR_COLS = 2 };
    int rows = 0;
    for (int col = 0; col < upper->cols; col++) {
        for (int near = col - NEAR_COLS; near <= col + NEAR_COLS; near++) {
            int top = 0;
            int bottom = 0;
            int unused = 0;
            leg_extent(upper, col, &unused, &bottom);
            leg_extent(lower, clamp_int(lower->cols - 1 - near, 0, lower->cols - 1), &top, &unused);
            rows = max_int(rows, bottom - top + ROCK_BETWEEN_LEGS + 1);
        }
    }
    return rows;
}

/* Sets each leg's placement, and the size of the grid. */
static void stack_legs(Landscape *landscape, const Recipe *recipe)
{
    const int cols = landscape->legs[0].cols;
    int highest = INT_MAX;
    int lowest = INT_MIN;
    for (int i = 0, row = 0; i < landscape->leg_count; i++) {
        const Leg *leg = &landscape->legs[i];
        const int way = recipe_way(recipe, i);
        if (i > 0)
            row += recipe->shape == SHAPE_CLIMB ? -rows_between(leg, leg - 1)
                                                : rows_between(leg - 1, leg);
        landscape->placements[i] = (Placement){{BORDER_COLS + (way > 0 ? 0 : cols - 1), row}, way};
        for (int col = 0, top = 0, bottom = 0; col < cols; col++) {
            leg_extent(leg, col, &top, &bottom);
            highest = min_int(highest, row + top);
            lowest = max_int(lowest, row + bottom);
        }
    }
    for (int i = 0; i < landscape->leg_count; i++)
        landscape->placements[i].origin.row += BORDER_ROWS - highest;
    document_resize(&landscape->document, cols + 2 * BORDER_COLS,
                    lowest - highest + 2 * BORDER_ROWS + 1);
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
        beat_draw(&(Beat){BEAT_UPDRAUGHT, {0, 1 - rows}, {SHAFT_COLS - 2, -1}}, props);
    props_add(props, (Spot){SHAFT_COLS / 2 - 1, -rows * 2 / 3}, '*');
    props_fill(props, (Area){{0, -rows}, {SHAFT_COLS - 1, -rows}}, '=');
    props_fill(props, (Area){{SHAFT_COLS - 1, -rows}, {SHAFT_COLS - 1, -1}}, 'H');
}

/* From the end of one leg to the start of another. */
static void add_shaft(const Landscape *landscape, int from, int to, const Recipe *recipe,
                      Props *props)
{
    const Leg *leg = &landscape->legs[from];
    const Placement at = {
        placed(landscape->placements[from], (Spot){leg->cols - SHAFT_COLS, leg_floor(leg)}),
        landscape->placements[from].way};
    const int drop = landscape->placements[to].origin.row - at.origin.row;
    Props shaft = {0};
    props_fill(
        &shaft,
        area_between((Spot){0, min_int(0, drop)}, (Spot){SHAFT_COLS - 1, max_int(0, drop) - 1}),
        ' ');
    if (drop < 0)
        add_way_up(&shaft, -drop, recipe->lift);
    else
        props_fill(&shaft, (Area){{SHAFT_COLS, 1}, {SHAFT_COLS, drop - 1}}, recipe->region->slick);
    props_append(props, &shaft, at);
    props_free(&shaft);
}

/* The sky goes on over the border. */
static void open_sides(const Leg *leg, Placement placement, Props *props)
{
    Props sky = {0};
    const int top = -placement.origin.row;
    props_fill(&sky, (Area){{-BORDER_COLS, top}, {-1, -1}}, ' ');
    props_fill(&sky, (Area){{leg->cols, top}, {leg->cols + BORDER_COLS - 1, leg_floor(leg) - 1}},
               ' ');
    props_append(props, &sky, placement);
    props_free(&sky);
}

static bool paint(Landscape *landscape, const Recipe *recipe)
{
    Document *document = &landscape->document;
    const char slick = recipe->region->slick;
    Props props = {0};
    for (int i = 0; i < document->cols * document->rows; i++)
        document->cells[i] = '#';
    for (int i = 0; i < landscape->leg_count; i++) {
        leg_carve(&landscape->legs[i], document, landscape->placements[i], slick,
                  recipe_has_roof(recipe, i));
        if (!recipe_has_roof(recipe, i))
            open_sides(&landscape->legs[i], landscape->placements[i], &props);
        if (i + 1 < landscape->leg_count || recipe->shape == SHAPE_ROUND_TRIP)
            add_shaft(landscape, i, (i + 1) % landscape->leg_count, recipe, &props);
    }
    for (int i = 0; i < landscape->leg_count; i++)
        props_append(&props, &landscape->legs[i].props, landscape->placements[i]);
    props_write(&props, document);
    const bool holds = props_links_hold(&props);
    props_free(&props);
    return holds;
}

bool landscape_build(Landscape *landscape, const Recipe *recipe, const Take *take)
{
    *landscape = (Landscape){.leg_count = recipe->leg_count};
    for (int i = 0; i < landscape->leg_count; i++)
        if (!composer_fill(&landscape->legs[i], recipe, i, take))
            return false;
    stack_legs(landscape, recipe);
    legend_write_words(&landscape->document.header, recipe);
    legend_write_rules(&landscape->document.header, recipe,
                       recipe_way(recipe, composer_weather_leg(recipe)),
                       recipe_way(recipe, recipe->leg_count - 1));
    return paint(landscape, recipe);
}

void landscape_free(Landscape *landscape)
{
    for (int i = 0; i < landscape->leg_count; i++)
        leg_free(&landscape->legs[i]);
    document_free(&landscape->document);
    landscape->leg_count = 0;
}

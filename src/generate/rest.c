#include "generate/rest.h"

#include <stdlib.h>

#include "core/map.h"

static const char home[] = "                      ##\n"
                           "           ########   ##\n"
                           "      ####################\n"
                           "  ############################\n"
                           "##############################%\n"
                           "               #             %\n"
                           "               #             %\n"
                           "               D             %\n"
                           "               D             %\n"
                           "               D      E      %\n";

static void add_picture(Leg *leg, const char *picture, int gap)
{
    const Spot size = picture_size(picture);
    const int floor = leg_floor(leg);
    const int first = leg_extend(leg, size.col + 2 * gap, floor);
    props_stamp(&leg->props, (Spot){first + gap, floor - 1}, picture);
    leg_make_room(leg, first - 2, leg->cols, floor - size.row - 3);
}

void rest_add_post(Leg *leg, char symbol)
{
    const int floor = leg_floor(leg);
    props_add(&leg->props, (Spot){leg_extend(leg, 3, floor) + 1, floor - 1}, symbol);
}

void rest_add_checkpoint(Leg *leg)
{
    rest_add_post(leg, 'C');
    leg_fix_roof(leg, leg->cols - 2, leg_floor(leg) - CHECKPOINT_ROWS - 1);
}

void rest_add_landmark(Leg *leg, const Recipe *recipe, Dice *dice)
{
    add_picture(leg, recipe->region->landmarks[dice_roll(dice, REGION_LANDMARKS)], 3);
}

static void add_steps(Leg *leg, int way, Dice *dice)
{
    const int cols = dice_between(dice, 5, 7);
    for (int steps = dice_between(dice, 2, 4); steps > 0; steps--) {
        const int rows = dice_between(dice, 1, 2);
        const int floor = leg_floor(leg) - way * rows;
        leg_make_room(leg, leg->cols - 6, leg->cols, floor - STANDING_ROOM);
        leg_extend(leg, cols, floor);
    }
}

static void add_yard(Leg *leg, const Recipe *recipe, Dice *dice)
{
    const int floor = leg_floor(leg);
    const int cols = dice_between(dice, 18, 24);
    const int first = leg_extend(leg, cols, floor + 1);
    props_add(&leg->props, (Spot){first + cols - 4, floor}, 'b');
    if (recipe->seed.difficulty > USUAL_DIFFICULTY)
        props_add(&leg->props, (Spot){first + 4, floor}, 'u');
    leg_extend(leg, 2, floor);
}

void rest_add_sight(Leg *leg, const Recipe *recipe, int rise, Dice *dice)
{
    const int roll = dice_roll(dice, 10);
    if (roll < 5)
        rest_add_landmark(leg, recipe, dice);
    else if (roll < 8 || recipe->seed.difficulty == EASIEST)
        add_steps(leg, rise < 0 ? -1 : 1, dice);
    else
        add_yard(leg, recipe, dice);
    rest_add_checkpoint(leg);
}

void rest_add_cliff(Leg *leg, const Recipe *recipe)
{
    enum { FOOT_COLS = 8, CHIMNEY_COLS = 3 };
    const int rows = recipe_gravity(recipe) ? 12 : 8;
    const int foot = leg_floor(leg);
    const int wall = leg_extend(leg, FOOT_COLS, foot) + FOOT_COLS;
    leg_extend(leg, CLIFF_COLS - FOOT_COLS - 3, foot - rows);
    leg_make_room(leg, wall - FOOT_COLS / 2, wall, foot - rows - STANDING_ROOM);
    for (int col = wall - FOOT_COLS; col < wall + 2; col++) {
        leg->columns[col].ground = GROUND_PILLAR; /* so that the roof is slick */
        if (col < wall - CHIMNEY_COLS)
            leg_fix_roof(leg, col, foot - STANDING_ROOM);
    }
    props_fill(&leg->props, (Area){{wall - 1, foot - rows}, {wall - 1, foot - 1}}, 'H');
    props_fill(&leg->props, (Area){{wall, foot - rows + 1}, {wall, foot - 1}},
               recipe->region->slick);
    rest_add_checkpoint(leg);
}

void rest_add_drop(Leg *leg)
{
    enum { ROWS = 15, COLS = 22 };
    const int top = leg_floor(leg);
    const int first = leg_extend(leg, COLS, top + ROWS);
    leg_make_room(leg, first, first + COLS / 2, top - STANDING_ROOM);
    rest_add_checkpoint(leg);
}

void rest_add_home(Leg *leg)
{
    const int rows = picture_size(home).row;
    add_picture(leg, home, 0);
    /* The wall behind the shaft, which stands outside the leg. */
    props_fill(&leg->props, (Area){{-1, 4 - rows}, {-1, -1}}, '#');
}

void rest_add_key(Leg *leg)
{
    enum { HALF = 6 };
    const int floor = leg_floor(leg);
    const int middle = leg_extend(leg, 2 * HALF + 1, floor) + HALF;
    for (int col = middle - HALF; col <= middle + HALF; col++)
        leg_fix_roof(leg, col, floor - 2 - abs(col - middle) / 2);
    props_add(&leg->props, (Spot){middle, floor - 1}, 'K');
}

void rest_add_finish(Leg *leg)
{
    const int floor = leg_floor(leg);
    leg_extend(leg, FINISH_COLS - 9, floor);
    rest_add_post(leg, 'E');
    leg_extend(leg, 3, floor - 1);
    leg_extend(leg, 3, floor - 2);
}

#include "generate/pit.h"

#include <stdlib.h>

enum {
    DOORWAY_COLS = 3,
};

/* The columns of one pit. */
typedef struct {
    Column *columns;
    int cols;
} Pit;

/* The highest floor that is under all that is needed, and falls a row in `run` columns at most. */
static void dig(Pit pit, const int *needed, int run)
{
    for (int col = 0; col < pit.cols; col++) {
        int floor = needed[col];
        for (int other = 0; other < pit.cols; other++)
            floor = max_int(floor, needed[other] - abs(col - other) / run);
        if (pit.columns[col].ground != GROUND_PILLAR)
            pit.columns[col].floor = floor;
    }
}

/* Digs a bed that follows the swings into a flat basin, and leaves spires where it was highest. */
static void leave_spires(Pit pit, Dice *dice)
{
    int deepest = pit.columns[0].floor;
    for (int col = 0; col < pit.cols; col++)
        deepest = max_int(deepest, pit.columns[col].floor);
    int spire = dice_between(dice, 10, 20);
    for (int col = 0; col < pit.cols; col++) {
        Column *column = &pit.columns[col];
        const int from_wall = min_int(col, pit.cols - 1 - col);
        if (col > spire + 4)
            spire += dice_between(dice, 12, 28);
        if (column->ground == GROUND_SPIKES)
            column->floor =
                min_int(deepest, column->floor + min_int(from_wall / 2, abs(col - spire) / 2 * 3));
    }
}

static void make_bed(Pit pit, const Phrase *phrase, int base, Dice *dice)
{
    const bool is_soft = pit.columns[0].ground == GROUND_SOFT;
    int needed[MAX_PHRASE_COLS] = {0};
    for (int col = 0; col < pit.cols; col++) {
        needed[col] = base + phrase->bed[col] + 1;
        if (pit.columns[col].ground == GROUND_PILLAR)
            needed[col] = max_int(needed[col], pit.columns[col].floor + 3);
    }
    needed[pit.cols - 1] = max_int(needed[pit.cols - 1], base + phrase->landing.row + 3);
    dig(pit, needed, is_soft ? 9 : 3);
    if (!is_soft && dice_chance(dice, 50))
        leave_spires(pit, dice);
}

static void add_gate(Leg *leg, Spot pull_ring)
{
    const int floor = leg_floor(leg);
    const int first = leg_extend(leg, DOORWAY_COLS, floor);
    const Area gate = {{first + 1, floor - STANDING_ROOM}, {first + 1, floor - 1}};
    for (int col = first; col < leg->cols; col++)
        leg_fix_roof(leg, col, gate.first.row - 1);
    props_fill(&leg->props, gate, 'G');
    props_link(&leg->props, pull_ring, 'T', gate.first, 'G');
}

static void add_beat(Leg *leg, const Beat *beat)
{
    enum { THROW_COLS = 14 };
    int row = 0;
    beat_draw(beat, &leg->props);
    if (beat_is_anchor(beat->kind))
        leg_make_room(leg, beat->from.col - THROW_COLS, beat->to.col + THROW_COLS / 2,
                      beat->from.row);
    if (beat->kind == BEAT_UPDRAUGHT)
        leg_make_room(leg, beat->from.col, beat->to.col, beat->from.row - 3);
    for (int col = beat->from.col; col <= beat->to.col && beat_has_pillar(beat, &row); col++) {
        leg->columns[col].ground = GROUND_PILLAR;
        leg->columns[col].floor = row;
    }
    for (int col = beat->from.col - 1; col <= beat->to.col + 1 && beat->kind == BEAT_PATCH; col++)
        leg_fix_roof(leg, col, beat->to.row - (col < beat->from.col || col > beat->to.col));
    if (beat->kind == BEAT_PULL_RING)
        add_gate(leg, beat->from);
}

void pit_add(Leg *leg, const Phrase *phrase, bool is_soft, Dice *dice)
{
    const Placement placement = {{leg->cols, leg_floor(leg)}, 1};
    const Spot landing = placed(placement, phrase->landing);
    leg->run_ups[leg->pit_count++] = placed(placement, (Spot){-RUN_UP_COLS, -1});
    const int first = leg_extend(leg, phrase->flown_cols, landing.row);
    leg->columns[first].starts_bay = leg->columns[landing.col].starts_bay = true;
    for (int col = first; col < landing.col; col++) {
        leg->columns[col].ground = is_soft ? GROUND_SOFT : GROUND_SPIKES;
        leg->columns[col].headroom = placement.origin.row + phrase->highest[col - first];
    }
    for (int col = 0; col < phrase->flown_cols; col++)
        leg_make_room(leg, first + col, first + col, placement.origin.row + phrase->highest[col]);
    for (const Beat *beat = phrase->beats; beat < phrase->beats + phrase->count; beat++)
        add_beat(leg,
                 &(Beat){beat->kind, placed(placement, beat->from), placed(placement, beat->to)});
    make_bed((Pit){leg->columns + first, phrase->landing.col}, phrase, placement.origin.row, dice);
    if (phrase->has_gem)
        props_add(&leg->props, placed(placement, phrase->gem), '*');
}

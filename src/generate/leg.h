/* A leg is the part of a level between two turns. It is built from left to right, as columns. */
#pragma once

#include "generate/props.h"

enum {
    MAX_LEG_PITS = 32,
    SHAFT_COLS = 14, /* at either end, where it may meet another leg */
    STANDING_ROOM = 5,
};

typedef enum { GROUND_LEDGE, GROUND_PILLAR, GROUND_SPIKES, GROUND_SOFT } Ground;

typedef struct {
    Ground ground;
    int floor, roof;     /* the rows of rock nearest to the air, below and above */
    int headroom;        /* the highest row that the path needs */
    bool has_fixed_roof; /* that is part of the path */
    bool starts_bay;
} Column;

/* A zeroed leg is empty. Row 0 is the top of its first floor. */
typedef struct {
    Column *columns;
    int cols;
    size_t capacity;
    int pit_count;
    Spot run_ups[MAX_LEG_PITS]; /* the checkpoint before each pit */
    Props props;
    Area zones[2]; /* no other leg may enter these */
    int zone_count;
    bool has_idea_sign; /* in it, or in a leg before it */
} Leg;

void leg_free(Leg *leg);
/* The floor at its end. */
int leg_floor(const Leg *leg);
/* Adds columns of solid ground, and returns the first one's number. */
int leg_extend(Leg *leg, int cols, int floor);
/* Keeps the roof above that row. Columns beyond the leg's ends are skipped. */
void leg_make_room(Leg *leg, int first_col, int last_col, int row);
void leg_fix_roof(Leg *leg, int col, int row);
/* Once it has its roof: a zone that fills those columns, with that digit. */
void leg_add_zone(Leg *leg, int first_col, int last_col, char digit);
/* The rows that it takes up in a column, rock and zones included. */
void leg_extent(const Leg *leg, int col, int *top, int *bottom);
/* Hollows it out of a grid of rock. With no roof, it is open to the top of the grid. */
void leg_carve(const Leg *leg, Document *document, Placement placement, char slick, bool has_roof);

/* Once it is carved: its pits go through to any air close below, and their pillars hang free. */
void leg_open_pits(const Leg *leg, Document *document, Placement placement);

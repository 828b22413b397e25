/* Whatever moves on a fixed course. Its place is a function of a clock alone. */
#pragma once

#include <stdint.h>

#include "core/geometry.h"

/* Units a tick. Slower than a cell, so that nothing is pushed through a wall. */
enum { MAX_MOVER_SPEED = 6 };
enum { MAX_COURSE_LEGS = 64 };

typedef enum {
    MOVER_PLATFORM,
    MOVER_RING,
    MOVER_BAT,
    MOVER_URCHIN,
    MOVER_BEETLE,
    MOVER_RAIL, /* a ring that only the player moves; see rings.h */
    MOVER_BIRD, /* touches nothing, but carries others; see bird.h */
    MOVER_KIND_COUNT,
} MoverKind;

typedef enum { COURSE_TO_AND_FRO, COURSE_CIRCUIT, COURSE_FLIGHT } CourseKind;

/* A straight line from the end of the leg before, at an even speed. */
typedef struct {
    Spot end;     /* from the course's start */
    int end_tick; /* likewise */
    bool shakes;  /* on the way, the bird throws off whoever is on her */
    bool perches; /* at its end, she waits to be hooked again */
} CourseLeg;

/* Whatever a mover carries has the same course, from a start of its own. */
typedef struct {
    CourseKind kind;
    int phase; /* ticks of the lap already gone at the start */
    int leg_count;
    CourseLeg legs[MAX_COURSE_LEGS];
} Course;

typedef struct {
    MoverKind kind;
    Spot from; /* of its leftmost cell */
    int width; /* in cells */
    Box range; /* all that it ever covers: a quick test before its place is worked out */
    Course course;
} Mover;

/* A bit for each of a map's movers. */
typedef uint64_t MoverSet;

static inline bool mover_is_creature(const Mover *mover)
{
    return mover->kind >= MOVER_BAT && mover->kind <= MOVER_BEETLE;
}

static inline bool mover_is_ring(const Mover *mover)
{
    return mover->kind == MOVER_RING || mover->kind == MOVER_RAIL;
}

/* From its start to the end of its last leg. */
static inline int course_ticks(const Course *course)
{
    return course->legs[course->leg_count - 1].end_tick;
}

/* How far into its lap it is by that clock. A flight has only one lap. */
int course_lap_tick(const Course *course, int clock);
/* The leg that it is on, that many ticks from its start. The tick at an end is on that leg. */
const CourseLeg *course_leg_at(const Course *course, int tick);

/* Where a leg of its course ends, counted from 0. */
Spot mover_stop(const Mover *mover, int leg);
Box mover_range(const Mover *mover);
Box mover_box(const Mover *mover, int clock);
/* The middle of its leftmost cell. */
Vec mover_centre(const Mover *mover, int clock);
/* The cell where its left end is drawn. A platform is in the row below whoever stands on it. */
Spot mover_spot(const Mover *mover, int clock);

#include "core/mover.h"

#include <assert.h>

/* Places are whole sixteenths of a unit, so that a body rests exactly one unit from a platform. */
enum { GRAIN = 16 };

static double between(int from, int to, int gone, int ticks)
{
    const int64_t grains = (int64_t)(to - from) * GRAIN * gone / ticks;
    return from + (double)grains / (double)GRAIN;
}

int course_lap_tick(const Course *course, int clock)
{
    const int ticks = course_ticks(course);
    assert(ticks > 0);
    return course->kind == COURSE_FLIGHT    ? min_int(clock, ticks)
           : course->kind == COURSE_CIRCUIT ? (clock + course->phase) % ticks
                                            : (clock + course->phase) % (2 * ticks);
}

const CourseLeg *course_leg_at(const Course *course, int tick)
{
    assert(tick <= course_ticks(course));
    const CourseLeg *leg = course->legs;
    while (leg->end_tick < tick)
        leg++;
    return leg;
}

Spot mover_stop(const Mover *mover, int leg)
{
    const Spot end = mover->course.legs[leg].end;
    return (Spot){mover->from.col + end.col, mover->from.row + end.row};
}

Box mover_range(const Mover *mover)
{
    Area area = {mover->from, mover->from};
    for (int leg = 0; leg < mover->course.leg_count; leg++)
        area = area_around(area, (Area){mover_stop(mover, leg), mover_stop(mover, leg)});
    return (Box){area.first.col * CELL_WIDTH, area.first.row * CELL_HEIGHT,
                 (area.last.col + mover->width) * CELL_WIDTH, (area.last.row + 1) * CELL_HEIGHT};
}

Box mover_box(const Mover *mover, int clock)
{
    const Course *course = &mover->course;
    const int lap = course_lap_tick(course, clock);
    const int tick = min_int(lap, 2 * course_ticks(course) - lap);
    const int leg = (int)(course_leg_at(course, tick) - course->legs);
    const int began = leg ? course->legs[leg - 1].end_tick : 0;
    const int ticks = course->legs[leg].end_tick - began;
    const Spot from = leg ? mover_stop(mover, leg - 1) : mover->from;
    const Spot to = mover_stop(mover, leg);
    const double left = between(from.col * CELL_WIDTH, to.col * CELL_WIDTH, tick - began, ticks);
    const double top = between(from.row * CELL_HEIGHT, to.row * CELL_HEIGHT, tick - began, ticks);
    return (Box){left, top, left + mover->width * CELL_WIDTH, top + CELL_HEIGHT};
}

Vec mover_centre(const Mover *mover, int clock)
{
    const Box box = mover_box(mover, clock);
    return (Vec){(float)(box.left + CELL_WIDTH / 2.0), (float)(box.top + CELL_HEIGHT / 2.0)};
}

Spot mover_spot(const Mover *mover, int clock)
{
    if (mover->kind != MOVER_PLATFORM)
        return spot_of(mover_centre(mover, clock));
    const Box box = mover_box(mover, clock);
    return (Spot){floor_int(box.left / CELL_WIDTH + 0.5),
                  floor_int((box.top - CLEAR_Y) / CELL_HEIGHT) + 1};
}

#include "core/mover.h"

#include <assert.h>

/* Places are whole sixteenths of a unit, so that a body rests exactly one unit from a platform. */
enum { GRAIN = 16 };

static double between(int from, int to, int gone, int ticks)
{
    const int64_t grains = (int64_t)(to - from) * GRAIN * gone / ticks;
    return from + (double)grains / (double)GRAIN;
}

Box mover_box(const Mover *mover, int tick)
{
    assert(mover->ticks > 0);
    const int lap = (tick + mover->phase) % (2 * mover->ticks);
    const int gone = lap <= mover->ticks ? lap : 2 * mover->ticks - lap;
    const double left =
        between(mover->from.col * CELL_WIDTH, mover->to.col * CELL_WIDTH, gone, mover->ticks);
    const double top =
        between(mover->from.row * CELL_HEIGHT, mover->to.row * CELL_HEIGHT, gone, mover->ticks);
    return (Box){left, top, left + mover->width * CELL_WIDTH, top + CELL_HEIGHT};
}

Vec mover_centre(const Mover *mover, int tick)
{
    const Box box = mover_box(mover, tick);
    return (Vec){(float)(box.left + CELL_WIDTH / 2.0), (float)(box.top + CELL_HEIGHT / 2.0)};
}

Spot mover_spot(const Mover *mover, int tick)
{
    if (mover->kind != MOVER_PLATFORM)
        return spot_of(mover_centre(mover, tick));
    const Box box = mover_box(mover, tick);
    return (Spot){floor_int(box.left / CELL_WIDTH + 0.5),
                  floor_int((box.top - CLEAR_Y) / CELL_HEIGHT) + 1};
}

#include "core/rope/bends.h"

#include "core/rope/raycast.h"

/* 1 if `b` lies clockwise of `a` as seen from `origin` on the screen; 0 if they are in line. */
static int turn_of(Vec origin, Vec a, Vec b)
{
    return sign_of(((double)a.x - origin.x) * ((double)b.y - origin.y) -
                   ((double)a.y - origin.y) * ((double)b.x - origin.x));
}

float bends_length(const Rope *rope)
{
    float length = 0;
    for (int i = 0; i < rope->bend_count; i++)
        length += vec_distance(bends_before(rope, i), rope->bends[i].at);
    return length;
}

/* The corner of a cell that a rope, sweeping about `pivot`, meets first. */
static Vec first_corner(Vec pivot, Spot cell, int sweep)
{
    Vec first = pivot;
    for (int i = 0; i < 4; i++) {
        const Vec corner = spot_corner((Spot){cell.col + i % 2, cell.row + i / 2});
        if (vec_equal(first, pivot) || turn_of(pivot, first, corner) == -sweep)
            first = corner;
    }
    return first;
}

static bool add_bend(const World *world, Rope *rope, Spot blocker, int sweep)
{
    const Vec pivot = bends_pivot(rope);
    Vec corner = first_corner(pivot, blocker, sweep);
    for (int tries = 0; raycast_blocked(world, pivot, corner, RAY_ROPE, &blocker); tries++) {
        if (tries == MAX_BENDS)
            return false;
        corner = first_corner(pivot, blocker, sweep);
    }

    /* Along a flat face, the last bend only moves on. */
    const int last = rope->bend_count - 1;
    if (last >= 0 && rope->bends[last].turn == sweep &&
        turn_of(bends_before(rope, last), pivot, corner) == 0)
        rope->bend_count--;
    if (rope->bend_count == MAX_BENDS)
        return false;
    rope->bends[rope->bend_count++] = (Bend){corner, sweep};
    return true;
}

bool bends_wrap(const World *world, Rope *rope, Vec from, Vec at)
{
    const int sweep = turn_of(bends_pivot(rope), from, at);
    Spot blocker;
    for (int added = 0; raycast_blocked(world, bends_pivot(rope), at, RAY_ROPE, &blocker); added++)
        if (sweep == 0 || added == MAX_MAP_COLS || !add_bend(world, rope, blocker, sweep))
            return false;
    return true;
}

bool bends_unwind(Rope *rope, Vec *from, Vec at)
{
    const int before = rope->bend_count;
    while (rope->bend_count > 0) {
        const Bend last = rope->bends[rope->bend_count - 1];
        if (turn_of(bends_before(rope, rope->bend_count - 1), last.at, at) != -last.turn)
            break;
        rope->bend_count--;
        *from = last.at;
    }
    return rope->bend_count < before;
}

bool bends_follow(const World *world, Rope *rope, Vec from, Vec at)
{
    bends_unwind(rope, &from, at);
    return bends_wrap(world, rope, from, at);
}

void bends_reverse(Rope *rope, Vec new_anchor)
{
    for (int first = 0, last = rope->bend_count - 1; first <= last; first++, last--) {
        const Bend a = rope->bends[first];
        const Bend b = rope->bends[last];
        rope->bends[first] = (Bend){b.at, -b.turn};
        rope->bends[last] = (Bend){a.at, -a.turn};
    }
    rope->anchor.at = new_anchor;
}

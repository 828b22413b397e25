#include "core/platform.h"

#include "core/collision.h"
#include "core/terrain.h"

static void push(World *world, Climber *climber, Box body, Box was, Box now)
{
    Vec *speed = &climber->body.speed;
    if (body.bottom <= was.top) {
        collision_slide(world, climber, AXIS_Y, (float)(now.top - CLEAR_Y), false);
    } else if (body.top >= was.bottom) {
        collision_slide(world, climber, AXIS_Y, (float)(now.bottom + CLEAR_Y), true);
        speed->y = max_float(speed->y, 0);
    } else if (body.right <= was.left) {
        collision_slide(world, climber, AXIS_X, (float)(now.left - CLEAR_X), false);
    } else if (body.left >= was.right) {
        collision_slide(world, climber, AXIS_X, (float)(now.right + CLEAR_X), false);
    }
}

static void carry_or_push(World *world, Climber *climber)
{
    const Map *map = world->map;
    bool carried = false;
    bool near = false;
    for (int i = 0; i < map->mover_count && world_is_live(world); i++) {
        const Mover *mover = &map->movers[i];
        const Vec *at = &climber->body.at;
        if (mover->kind != MOVER_PLATFORM || climber->passing >> i & 1 ||
            !boxes_overlap(box_around(*at, CLEAR_X, CLEAR_Y + 1), mover->range))
            continue;

        const Box body = box_around(*at, CLEAR_X, CLEAR_Y);
        const Box was = mover_box(mover, world_clock_before(world, mover));
        const Box now = mover_box(mover, world_clock(world, mover));
        near = true;
        if (!carried && climber->body.grounded && body.bottom == was.top && body.left < was.right &&
            body.right > was.left) {
            carried = true;
            collision_slide(world, climber, AXIS_Y, (float)(now.top - CLEAR_Y), false);
            if (world_is_live(world))
                collision_slide(world, climber, AXIS_X, at->x + (float)(now.left - was.left),
                                false);
        } else if (boxes_overlap(body, now)) {
            push(world, climber, body, was, now);
        }
    }
    if (near && !terrain_has_room(world, climber, climber->body.at))
        world_kill(world);
}

static bool would_kill(const World *world, const Climber *climber)
{
    World moved = *world;
    carry_or_push(&moved, &moved.climbers[climber - world->climbers]);
    return moved.deaths > world->deaths;
}

/* A sheltered body is never pushed. It rides a platform only if it has no floor to fall to. */
static void let_platforms_pass(World *world, Climber *climber)
{
    const Map *map = world->map;
    const Box body = box_around(climber->body.at, CLEAR_X, CLEAR_Y);
    const bool may_ride = !terrain_has_floor_below(map, world_respawn_spot(world));
    for (int i = 0; i < map->mover_count; i++) {
        const Mover *mover = &map->movers[i];
        if (mover->kind != MOVER_PLATFORM)
            continue;
        const bool meets = boxes_overlap(body, mover_box(mover, world_clock(world, mover)));
        const bool lifts = body.bottom <= mover_box(mover, world_clock_before(world, mover)).top;
        if (!may_ride || (meets && (!lifts || would_kill(world, climber))))
            climber->passing |= (MoverSet)1 << i;
    }
}

void platforms_move_body(World *world, Climber *climber)
{
    if (climber->sheltered)
        let_platforms_pass(world, climber);
    carry_or_push(world, climber);
}

#include "core/platform.h"

#include "core/collision.h"
#include "core/terrain.h"

static void push(World *world, Box body, Box was, Box now)
{
    Vec *speed = &world->body.speed;
    if (body.bottom <= was.top) {
        collision_slide(world, AXIS_Y, (float)(now.top - CLEAR_Y), false);
    } else if (body.top >= was.bottom) {
        collision_slide(world, AXIS_Y, (float)(now.bottom + CLEAR_Y), true);
        speed->y = max_float(speed->y, 0);
    } else if (body.right <= was.left) {
        collision_slide(world, AXIS_X, (float)(now.left - CLEAR_X), false);
    } else if (body.left >= was.right) {
        collision_slide(world, AXIS_X, (float)(now.right + CLEAR_X), false);
    }
}

static void carry_or_push(World *world)
{
    const Map *map = world->map;
    bool carried = false;
    bool near = false;
    for (int i = 0; i < map->mover_count && world_is_live(world); i++) {
        const Mover *mover = &map->movers[i];
        const Vec *at = &world->body.at;
        if (mover->kind != MOVER_PLATFORM || world->passing >> i & 1 ||
            !boxes_overlap(box_around(*at, CLEAR_X, CLEAR_Y + 1), mover->range))
            continue;

        const Box body = box_around(*at, CLEAR_X, CLEAR_Y);
        const Box was = mover_box(mover, world->tick - 1);
        const Box now = mover_box(mover, world->tick);
        near = true;
        if (!carried && world->body.grounded && body.bottom == was.top && body.left < was.right &&
            body.right > was.left) {
            carried = true;
            collision_slide(world, AXIS_Y, (float)(now.top - CLEAR_Y), false);
            if (world_is_live(world))
                collision_slide(world, AXIS_X, at->x + (float)(now.left - was.left), false);
        } else if (boxes_overlap(body, now)) {
            push(world, body, was, now);
        }
    }
    if (near && !terrain_has_room(world, world->body.at))
        world_kill(world);
}

/* Whether the platforms would now crush the body, or push it on to spikes or off its footing. */
static bool would_harm(const World *world)
{
    World moved = *world;
    carry_or_push(&moved);
    float below = moved.body.at.y + 1;
    return moved.deaths > world->deaths ||
           (world->body.grounded && !terrain_stops(&moved, moved.body.at, AXIS_Y, &below, false));
}

static void let_platforms_pass(World *world)
{
    const Box body = box_around(world->body.at, CLEAR_X, CLEAR_Y);
    for (int i = 0; i < world->map->mover_count; i++)
        if (boxes_overlap(body, mover_box(&world->map->movers[i], world->tick)))
            world->passing |= (MoverSet)1 << i;
}

void platforms_move_body(World *world)
{
    if (world->sheltered && would_harm(world))
        let_platforms_pass(world);
    carry_or_push(world);
}

#include "core/collision.h"

#include "core/crumble.h"
#include "core/jump.h"
#include "core/rope/bends.h"
#include "core/terrain.h"
#include "core/triggers.h"

/* A fall that ends this near to rest has landed, or rounding would cost it a tick. */
static const float landing_slack = 1.0F / 64;
/* Where speed outlasts a landing, not quite all of it does, or one swing would do for a level. */
static const float kept_on_landing = 0.9F;
/* Limits far beyond any level, which keep the arithmetic finite and a step short. */
static const float longest_move = 4096;
static const float highest_y = -1000000;

bool collision_slide(World *world, Axis axis, float to, bool dropping)
{
    const Vec from = world->body.at;
    const bool stopped = terrain_stops(world, from, axis, &to, dropping);
    world->body.at = axis == AXIS_X ? (Vec){to, from.y} : (Vec){from.x, to};
    if (vec_equal(from, world->body.at))
        return stopped;
    if (world->rope.held && world->rope.model == ROPE_MODERN)
        bends_follow(world, from, world->body.at);
    triggers_on_move(world, from);
    return stopped;
}

/*
 * Stopped short of `to`: looks for a shift along the other axis, of at most `limit`, after which
 * the way is free. The only shift worth trying lines the body up with the next cell.
 */
static bool dodge(World *world, Axis axis, float to, int side, float limit)
{
    const Vec at = world->body.at;
    const bool sideways = axis == AXIS_Y;
    const float across = sideways ? at.x : at.y;
    const double size = sideways ? CELL_WIDTH : CELL_HEIGHT;
    const double clear = side * (sideways ? CLEAR_X : CLEAR_Y);
    const double trailing = (across - clear) / size;
    float shifted = (float)((side > 0 ? ceil_int(trailing) : floor_int(trailing)) * size + clear);
    const Axis other = sideways ? AXIS_X : AXIS_Y;

    if (fabsf(shifted - across) > limit || terrain_stops(world, at, other, &shifted, false) ||
        !terrain_has_room(world, sideways ? (Vec){shifted, to} : (Vec){to, shifted}))
        return false;
    collision_slide(world, other, shifted, false);
    return world_is_live(world) && !collision_slide(world, axis, to, false);
}

static bool may_dodge(const World *world)
{
    return world_is_live(world) && !world->rope.held && !world->body.on_ladder;
}

static bool move_y(World *world, float to, bool dropping)
{
    const bool rising = to < world->body.at.y;
    if (!collision_slide(world, AXIS_Y, to, dropping))
        return false;
    const float limit = world->tuning.corner_slide;
    const int side = world->body.facing;
    return !(rising && limit > 0 && may_dodge(world) &&
             (dodge(world, AXIS_Y, to, side, limit) || dodge(world, AXIS_Y, to, -side, limit)));
}

static bool move_x(World *world, float to)
{
    if (!collision_slide(world, AXIS_X, to, false))
        return false;
    const float limit = world->tuning.ledge_step;
    return !(limit > 0 && may_dodge(world) && dodge(world, AXIS_X, to, -1, limit));
}

Contact collision_move(World *world, Vec by, bool dropping)
{
    const Vec *at = &world->body.at;
    by.x = clamp_float(by.x, -longest_move, longest_move);
    by.y = max_float(clamp_float(by.y, -longest_move, longest_move), highest_y - at->y);

    /* A little under a cell, so that rounding cannot make a piece longer than one. */
    const float cells = max_float(fabsf(by.x) / CELL_WIDTH, fabsf(by.y) / CELL_HEIGHT);
    Contact contact = {false, false};
    for (int pieces = 1 + (int)(cells * 1.02F); pieces > 0 && world_is_live(world); pieces--) {
        const Vec piece = pieces == 1 ? by : (Vec){by.x / (float)pieces, by.y / (float)pieces};
        by = vec_sub(by, piece);
        const bool bounced = world->events & (DID_SPRING | DID_STOMP); /* which ends the fall */
        if (!contact.y && !bounced)
            contact.y = move_y(world, at->y + piece.y, dropping);
        if (!contact.x && world_is_live(world))
            contact.x = move_x(world, at->x + piece.x);
    }
    return contact;
}

static void stand(World *world)
{
    Body *body = &world->body;
    const Area feet = area_under(box_around(body->at, CLEAR_X, CLEAR_Y + 1));
    for (int col = feet.first.col; col <= feet.last.col; col++) {
        const Spot floor = {col, feet.last.row};
        body->on_ice |= map_tile(world->map, floor) == TILE_ICE;
        if (map_tile(world->map, floor) == TILE_CRUMBLE)
            crumble_disturb(world, floor);
    }
    body->speed.y = 0;
    if (body->flung && fabsf(body->speed.x) > world->tuning.run_speed &&
        world->tuning.landing_ticks) {
        body->landing_ticks = world->tuning.landing_ticks;
        body->speed.x *= kept_on_landing;
    }
    body->flung = false;
}

void collision_probe_ground(World *world, bool dropping)
{
    Body *body = &world->body;
    const bool was_grounded = body->grounded;
    float rest = body->at.y + landing_slack;
    body->on_ice = false;
    body->grounded = body->speed.y >= 0 && body->jump.phase != PHASE_PULL &&
                     terrain_stops(world, body->at, AXIS_Y, &rest, dropping);
    if (body->grounded) {
        collision_slide(world, AXIS_Y, rest, dropping);
        stand(world);
        if (!was_grounded && !body->on_ladder)
            world->events |= DID_LAND;
        body->on_ladder = false;
    }
    if (body->grounded || world->rope.held || body->on_ladder)
        jump_refill(world);
}

#include "core/collision.h"

#include "core/crumble.h"
#include "core/jump.h"
#include "core/pair/tether.h"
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

bool collision_slide(World *world, Climber *climber, Axis axis, float to, bool dropping)
{
    const Vec from = climber->body.at;
    const bool stopped = terrain_stops(world, climber, from, axis, &to, dropping);
    climber->body.at = axis == AXIS_X ? (Vec){to, from.y} : (Vec){from.x, to};
    if (vec_equal(from, climber->body.at))
        return stopped;
    if (climber_hangs_on_hook(climber) && climber->rope.model == ROPE_MODERN &&
        !bends_follow(world, &climber->rope, from, climber->body.at))
        climber_drop_rope(climber);
    if (world_is_pair(world))
        tether_follow(world, climber, from);
    triggers_on_move(world, climber, from);
    return stopped;
}

/*
 * Stopped short of `to`: looks for a shift along the other axis, of at most `limit`, after which
 * the way is free. The only shift worth trying lines the body up with the next cell.
 */
static bool dodge(World *world, Climber *climber, Axis axis, float to, int side, float limit)
{
    const Vec at = climber->body.at;
    const bool sideways = axis == AXIS_Y;
    const float across = sideways ? at.x : at.y;
    const double size = sideways ? CELL_WIDTH : CELL_HEIGHT;
    const double clear = side * (sideways ? CLEAR_X : CLEAR_Y);
    const double trailing = (across - clear) / size;
    float shifted = (float)((side > 0 ? ceil_int(trailing) : floor_int(trailing)) * size + clear);
    const Axis other = sideways ? AXIS_X : AXIS_Y;

    if (fabsf(shifted - across) > limit ||
        terrain_stops(world, climber, at, other, &shifted, false) ||
        !terrain_has_room(world, climber, sideways ? (Vec){shifted, to} : (Vec){to, shifted}))
        return false;
    collision_slide(world, climber, other, shifted, false);
    return world_is_live(world) && !collision_slide(world, climber, axis, to, false);
}

static bool may_dodge(const World *world, const Climber *climber)
{
    return world_is_live(world) && (climber->scrambles || !climber->rope.held) &&
           !climber->body.on_ladder;
}

static bool move_y(World *world, Climber *climber, float to, bool dropping)
{
    const bool rising = to < climber->body.at.y;
    if (!collision_slide(world, climber, AXIS_Y, to, dropping))
        return false;
    const float limit = climber->scrambles ? CELL_WIDTH - 1 : world->tuning.corner_slide;
    const int side = climber->body.facing;
    return !(rising && limit > 0 && may_dodge(world, climber) &&
             (dodge(world, climber, AXIS_Y, to, side, limit) ||
              dodge(world, climber, AXIS_Y, to, -side, limit)));
}

static bool move_x(World *world, Climber *climber, float to)
{
    if (!collision_slide(world, climber, AXIS_X, to, false))
        return false;
    const float limit = climber->scrambles ? CELL_HEIGHT - 1 : world->tuning.ledge_step;
    return !(limit > 0 && may_dodge(world, climber) &&
             dodge(world, climber, AXIS_X, to, -1, limit));
}

Contact collision_move(World *world, Climber *climber, Vec by, bool dropping)
{
    const Vec *at = &climber->body.at;
    by.x = clamp_float(by.x, -longest_move, longest_move);
    by.y = max_float(clamp_float(by.y, -longest_move, longest_move), highest_y - at->y);

    /* A little under a cell, so that rounding cannot make a piece longer than one. */
    const float cells = max_float(fabsf(by.x) / CELL_WIDTH, fabsf(by.y) / CELL_HEIGHT);
    Contact contact = {false, false};
    for (int pieces = 1 + (int)(cells * 1.02F); pieces > 0 && world_is_live(world); pieces--) {
        const Vec piece = pieces == 1 ? by : (Vec){by.x / (float)pieces, by.y / (float)pieces};
        by = vec_sub(by, piece);
        const bool bounced = climber->events & (DID_SPRING | DID_STOMP); /* which ends the fall */
        if (!contact.y && !bounced)
            contact.y = move_y(world, climber, at->y + piece.y, dropping);
        if (!contact.x && world_is_live(world))
            contact.x = move_x(world, climber, at->x + piece.x);
    }
    return contact;
}

static void stand(World *world, Climber *climber)
{
    Body *body = &climber->body;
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

void collision_probe_ground(World *world, Climber *climber, bool dropping)
{
    Body *body = &climber->body;
    const bool was_grounded = body->grounded;
    float rest = body->at.y + landing_slack;
    body->on_ice = false;
    body->grounded = body->speed.y >= 0 && body->jump.phase != PHASE_PULL &&
                     terrain_stops(world, climber, body->at, AXIS_Y, &rest, dropping);
    if (body->grounded) {
        collision_slide(world, climber, AXIS_Y, rest, dropping);
        stand(world, climber);
        if (!was_grounded && !body->on_ladder)
            climber->events |= DID_LAND;
        body->on_ladder = false;
    }
    if (body->grounded || climber->rope.held || body->on_ladder)
        jump_refill(world, climber);
}

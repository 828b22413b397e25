#include "core/rope/rope.h"

#include <assert.h>

#include "core/bird.h"
#include "core/jump.h"
#include "core/rings.h"
#include "core/rope/bends.h"
#include "core/rope/classic.h"
#include "core/rope/modern.h"
#include "core/rope/raycast.h"
#include "core/terrain.h"

/* How far above the floor, in units, a swing from the ground passes. */
static const float floor_clearance = 6;

static void reel_clear_of_floor(World *world, Climber *climber)
{
    Rope *rope = &climber->rope;
    const float drop = climber->body.at.y - bends_pivot(rope).y - floor_clearance;
    if (drop >= world->tuning.rope_min_length)
        rope->reel_to = bends_length(rope) + drop;
}

bool rope_take_hold(World *world, Climber *climber, Anchor anchor, bool from_ground)
{
    Body *body = &climber->body;
    const RopeModel model = world->tuning.rope_model;
    Spot blocker;
    if (model == ROPE_MODERN && raycast_blocked(world, anchor.at, body->at, RAY_ROPE, &blocker))
        return false;

    climber->rope = (Rope){.held = true,
                           .model = model,
                           .anchor = anchor,
                           .length = vec_distance(anchor.at, body->at)};
    if (model == ROPE_CLASSIC)
        rope_classic_measure(climber);
    if (from_ground || body->grounded)
        reel_clear_of_floor(world, climber);
    body->on_ladder = body->flung = false;
    body->jump.buffered_ticks = 0; /* an early jump must not undo the throw */
    jump_refill(world, climber);
    rings_hooked(world, climber);
    bird_hooked(world, climber);
    return true;
}

/* Moves the anchor with its ring. False if it has gone, or has drawn the rope into a wall. */
static bool anchor_holds(World *world, Climber *climber)
{
    Rope *rope = &climber->rope;
    Anchor *anchor = &rope->anchor;
    if (anchor->mover == NO_MOVER)
        return map_tile(world->map, anchor->spot) == TILE_CRUMBLE
                   ? terrain_is_solid(world, anchor->spot)
                   : rings_is_whole(world, anchor->spot);

    if (!rings_mover_holds(world, climber, anchor->mover))
        return false;
    anchor->at = rings_mover_centre(world, anchor->mover);
    anchor->spot = spot_of(anchor->at);
    const Vec next = rope->bend_count ? rope->bends[0].at : climber->body.at;
    Spot blocker;
    return rope->model == ROPE_CLASSIC ||
           !raycast_blocked(world, anchor->at, next, RAY_ROPE, &blocker);
}

/* The change of length that the keys, or the reel, ask for. */
static float pay_out(World *world, Climber *climber, Actions actions)
{
    Rope *rope = &climber->rope;
    if (rope->length <= rope->reel_to || actions_y(actions) > 0)
        rope->reel_to = 0;
    if (rope->reel_to > 0)
        return max_float(-world->tuning.rope_reel, rope->reel_to - rope->length);
    return (float)actions_y(actions) * world->tuning.rope_climb;
}

/* The model was changed in mid-swing. */
static bool change_model(World *world, Climber *climber)
{
    if (!rope_take_hold(world, climber, climber->rope.anchor, false))
        return false;
    if (climber->rope.model == ROPE_CLASSIC)
        rope_classic_keep_speed(climber);
    return true;
}

void rope_swing(World *world, Climber *climber, Actions actions)
{
    assert(climber->rope.held);
    Rope *rope = &climber->rope;
    if (rope->is_tether) {
        rope_modern_dangle(world, climber, actions);
        return;
    }
    const Vec pivot = bends_pivot(rope);
    if (!anchor_holds(world, climber)) {
        climber_drop_rope(climber);
        return;
    }
    const Vec drift = vec_sub(bends_pivot(rope), pivot);
    if (rope->model != world->tuning.rope_model && !change_model(world, climber)) {
        climber_drop_rope(climber);
        return;
    }
    if (rope->model == ROPE_CLASSIC) {
        rope_classic_swing(world, climber, actions, pay_out(world, climber, actions));
        return;
    }
    if (climber->body.grounded && actions_x(actions))
        reel_clear_of_floor(world, climber);
    rope_modern_swing(world, climber, actions, pay_out(world, climber, actions), drift);
}

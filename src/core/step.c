#include "core/step.h"

#include <assert.h>
#include <string.h>

#include "core/bird.h"
#include "core/collision.h"
#include "core/crumble.h"
#include "core/jump.h"
#include "core/ladder.h"
#include "core/platform.h"
#include "core/rings.h"
#include "core/rope/hook.h"
#include "core/rope/rope.h"
#include "core/steer.h"
#include "core/triggers.h"
#include "core/zone_effects.h"

static Vec respawn_point(const World *world)
{
    return spot_rest(world_respawn_spot(world));
}

void world_respawn(World *world)
{
    assert(world->checkpoint >= NO_CHECKPOINT && world->checkpoint < world->map->checkpoint_count);
    world->body = (Body){.at = respawn_point(world), .facing = world->body.facing};
    world->rope = (Rope){0};
    world->hook = (Hook){0};
    world->slider = (Slider){.mover = NO_MOVER};
    memset(world->chases, 0, sizeof world->chases);
    memset(world->gate_ticks, 0, sizeof world->gate_ticks);
    world->dead_ticks = 0;
    world->stomped = world->passing = 0;
    world->sheltered = world->deaths > 0 && world->tuning.safe_respawn;
    crumble_mend(world);
    bird_respawn(world);
    collision_probe_ground(world, false);
    world->events = DID_RESPAWN;
}

World world_start(const Map *map, const Tuning *tuning)
{
    World world = {.map = map, .tuning = *tuning, .checkpoint = NO_CHECKPOINT, .body.facing = 1};
    world_respawn(&world);
    world.events = 0;
    return world;
}

static void run_or_fall(World *world, Actions actions, bool jumped, float drift)
{
    Body *body = &world->body;
    if (!(world->events & DID_LET_GO))
        steer(world, actions_x(actions));
    if (!jumped)
        jump_pull_down(world, actions);

    /* Stepped gravity is slow to start, so a drop begins with a nudge past the ledge's top. */
    const bool dropping = holds(actions, HOLD_DOWN);
    const bool nudged = dropping && body->grounded && body->speed.y == 0;
    const Contact contact = collision_move(
        world, (Vec){body->speed.x + drift, nudged ? 0.125F : body->speed.y}, dropping);
    if (contact.x)
        body->speed.x = 0;
    if (contact.y && body->speed.y < 0)
        jump_hit_ceiling(world);
    if (contact.y)
        body->speed.y = 0;
}

static void move_body(World *world, Actions actions)
{
    const bool jumps_last = world->tuning.jump_model == JUMP_SCRATCH;
    ladder_grab(world, actions);
    jump_listen(world, actions);
    const bool jumped = !jumps_last && jump_try(world);
    const float drift = zone_blow(world);

    if (world->rope.held)
        rope_swing(world, actions);
    else if (world->body.on_ladder)
        ladder_climb(world, actions);
    else
        run_or_fall(world, actions, jumped, drift);
    if (!world_is_live(world))
        return;

    collision_probe_ground(world, holds(actions, HOLD_DOWN));
    triggers_after_move(world);
    if (jumps_last)
        jump_try(world);
}

/* The world keeps its own tuning between steps, so a zone's is in force only for the move. */
static void move_body_in_zone(World *world, Actions actions, const Zone *zone)
{
    const Tuning own = world->tuning;
    zone_retune(zone, &world->tuning);
    move_body(world, actions);
    world->tuning = own;
}

static void leave_shelter(World *world, Actions actions)
{
    if (world->sheltered && actions.held &&
        vec_distance(world->body.at, respawn_point(world)) >= CELL_WIDTH)
        world->sheltered = false;
    for (int i = 0; world->passing && i < world->map->mover_count; i++) {
        const Mover *mover = &world->map->movers[i];
        const int margin = mover_is_creature(mover); /* it harms anywhere in its cell */
        if (mover_is_ring(mover) ||
            !boxes_overlap(box_around(world->body.at, CLEAR_X + margin, CLEAR_Y + margin),
                           mover_box(mover, world_clock_before(world, mover))))
            world->passing &= ~((MoverSet)1 << i);
    }
}

static void live(World *world, Actions actions)
{
    if (actions_x(actions))
        world->body.facing = actions_x(actions);
    if (actions.held & ~world->last.held & HOLD_CHECKPOINT)
        world_kill(world);
    leave_shelter(world, actions);
    crumble_age(world);
    bird_step(world, actions);
    platforms_move_body(world);
    rings_step(world, actions);
    zone_chase(world, actions);
    triggers_meet_creatures(world);
    const Zone *gravity = zone_find(world, ZONE_GRAVITY);
    if (world_is_live(world) && gravity)
        move_body_in_zone(world, actions, gravity);
    else if (world_is_live(world))
        move_body(world, actions);
    if (world_is_live(world))
        hook_step(world, actions);
}

unsigned world_step(World *world, Actions actions)
{
    assert(isfinite(world->body.at.x) && isfinite(world->body.at.y));
    world->events = 0;
    if (world->won)
        return 0;

    world->tick++;
    if (!world->dead_ticks)
        live(world, actions);
    else if (--world->dead_ticks == 0)
        world_respawn(world);
    if (!world_is_live(world))
        world->body.speed = (Vec){0, 0};
    world->last = actions;
    return world->events;
}

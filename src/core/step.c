#include "core/step.h"

#include <assert.h>
#include <string.h>

#include "core/bird.h"
#include "core/collision.h"
#include "core/crumble.h"
#include "core/jump.h"
#include "core/ladder.h"
#include "core/pair/pull.h"
#include "core/pair/signals.h"
#include "core/pair/stance.h"
#include "core/platform.h"
#include "core/rings.h"
#include "core/rope/hook.h"
#include "core/rope/rope.h"
#include "core/steer.h"
#include "core/terrain.h"
#include "core/triggers.h"
#include "core/zone_effects.h"

static Vec respawn_point(const World *world)
{
    return spot_rest(world_respawn_spot(world));
}

void world_respawn(World *world)
{
    assert(world->checkpoint >= NO_CHECKPOINT && world->checkpoint < world->map->checkpoint_count);
    world->slider = (Slider){.mover = NO_MOVER};
    memset(world->chases, 0, sizeof world->chases);
    memset(world->gate_ticks, 0, sizeof world->gate_ticks);
    world->dead_ticks = 0;
    world->stomped = 0;
    world->tether = (Rope){.held = true,
                           .model = ROPE_MODERN,
                           .anchor = {.at = respawn_point(world), .mover = NO_MOVER},
                           .length = world->tuning.tether_length};
    crumble_mend(world);
    bird_respawn(world);
    for (int i = 0; i < world->climber_count; i++) {
        Climber *climber = &world->climbers[i];
        *climber = (Climber){.body = {.at = respawn_point(world), .facing = climber->body.facing},
                             .last = climber->last,
                             .sheltered = world->deaths > 0 && world->tuning.safe_respawn};
    }
    for (int i = 0; i < world->climber_count; i++) {
        collision_probe_ground(world, &world->climbers[i], false);
        world->climbers[i].events = 0;
    }
    world->events = DID_RESPAWN;
}

World world_start(const Map *map, const Tuning *tuning)
{
    World world = {.map = map,
                   .tuning = *tuning,
                   .climbers = {{.body.facing = 1}, {.body.facing = 1}},
                   .climber_count = map->is_for_two ? MAX_CLIMBERS : 1,
                   .checkpoint = NO_CHECKPOINT};
    world.tuning.is_for_two = map->is_for_two;
    world_respawn(&world);
    world.events = 0;
    return world;
}

static void run_or_fall(World *world, Climber *climber, Actions actions, bool jumped, float drift)
{
    Body *body = &climber->body;
    if (!(climber->events & DID_LET_GO))
        steer(world, climber, actions_x(actions));
    if (!jumped)
        jump_pull_down(world, climber, actions);

    /* Stepped gravity is slow to start, so a drop begins with a nudge past the ledge's top. */
    const bool dropping = holds(actions, HOLD_DOWN);
    const bool nudged = dropping && body->grounded && body->speed.y == 0;
    const Contact contact = collision_move(
        world, climber, (Vec){body->speed.x + drift, nudged ? 0.125F : body->speed.y}, dropping);
    if (contact.x)
        body->speed.x = 0;
    if (contact.y && body->speed.y < 0)
        jump_hit_ceiling(world, climber);
    if (contact.y)
        body->speed.y = 0;
}

static void move_body(World *world, Climber *climber, Actions actions)
{
    const bool jumps_last = world->tuning.jump_model == JUMP_SCRATCH;
    ladder_grab(world, climber, actions);
    jump_listen(world, climber, actions);
    const bool jumped = !jumps_last && jump_try(world, climber);
    const float drift = climber->strain_ticks && climber->body.grounded ? pull_drag(world, climber)
                                                                        : zone_blow(world, climber);

    if (climber->rope.held)
        rope_swing(world, climber, actions);
    else if (climber->body.on_ladder)
        ladder_climb(world, climber, actions);
    else
        run_or_fall(world, climber, actions, jumped, drift);
    if (!world_is_live(world))
        return;

    collision_probe_ground(world, climber, holds(actions, HOLD_DOWN));
    triggers_after_move(world, climber);
    if (jumps_last)
        jump_try(world, climber);
}

/* The world keeps its own tuning between steps, so a zone's is in force only for the move. */
static void move_body_in_zone(World *world, Climber *climber, Actions actions, const Zone *zone)
{
    const Tuning own = world->tuning;
    zone_retune(zone, &world->tuning);
    move_body(world, climber, actions);
    world->tuning = own;
}

static void leave_shelter(World *world, Climber *climber, Actions actions)
{
    if (climber->sheltered && actions.held &&
        vec_distance(climber->body.at, respawn_point(world)) >= CELL_WIDTH)
        climber->sheltered = false;
    for (int i = 0; climber->passing && i < world->map->mover_count; i++) {
        const Mover *mover = &world->map->movers[i];
        const int margin = mover_is_creature(mover); /* it harms anywhere in its cell */
        if (mover_is_ring(mover) ||
            !boxes_overlap(box_around(climber->body.at, CLEAR_X + margin, CLEAR_Y + margin),
                           mover_box(mover, world_clock_before(world, mover))))
            climber->passing &= ~((MoverSet)1 << i);
    }
}

/* One who stands on the other's head goes where that goes. */
static void move_climber(World *world, Climber *climber, Actions actions)
{
    Climber *partner = &world->climbers[climber == &world->hero];
    const bool carries = world_is_pair(world) && terrain_is_on_head(world, partner);
    const float from = climber->body.at.x;
    triggers_meet_creatures(world, climber);
    const Zone *gravity = zone_find(world, climber, ZONE_GRAVITY);
    if (world_is_live(world) && gravity)
        move_body_in_zone(world, climber, actions, gravity);
    else if (world_is_live(world))
        move_body(world, climber, actions);
    if (carries)
        collision_move(world, partner, (Vec){climber->body.at.x - from, 0}, false);
}

/* Here `actions` are in the order of the world's climbers, who take their turns by number. */
static void move_all(World *world, const Actions *actions)
{
    const int count = world->climber_count;
    for (int i = 0; i < count; i++)
        leave_shelter(world, &world->climbers[i], actions[i]);
    crumble_age(world);
    bird_step(world, actions);
    for (int number = 0; number < count; number++)
        platforms_move_body(world, &world->climbers[world_index(world, number)]);
    rings_step(world, actions);
    zone_chase(world, actions[0].held || actions[count - 1].held);
    for (int number = 0; number < count; number++) {
        const int i = world_index(world, number);
        move_climber(world, &world->climbers[i], actions[i]);
    }
}

static void move_pair(World *world, Actions *actions)
{
    for (int i = 0; i < MAX_CLIMBERS; i++)
        signal_step(&world->climbers[i], actions[i]);
    stances_take(world, actions);
    const PullStart start = pull_start(world);
    move_all(world, actions);
    if (world_is_live(world))
        pull_tether(world, &start, actions);
}

static void live(World *world, Actions hero, Actions partner)
{
    Actions actions[MAX_CLIMBERS] = {hero, partner};
    for (int i = 0; i < world->climber_count; i++) {
        Climber *climber = &world->climbers[i];
        if (actions_x(actions[i]) && !climber->is_stunned)
            climber->body.facing = actions_x(actions[i]);
        if (actions[i].held & ~climber->last.held & HOLD_CHECKPOINT)
            world_kill(world);
    }
    if (world_is_pair(world))
        move_pair(world, actions);
    else
        move_all(world, actions);
    for (int number = 0; number < world->climber_count && world_is_live(world); number++) {
        const int i = world_index(world, number);
        if (!world->climbers[i].is_stunned)
            hook_step(world, &world->climbers[i], actions[i]);
    }
}

unsigned world_step_beside(World *world, Actions hero, Actions partner)
{
    assert(isfinite(world->hero.body.at.x) && isfinite(world->hero.body.at.y));
    world->events = world->hero.events = world->partner.events = 0;
    if (world->won)
        return 0;

    world->tick++;
    if (!world->dead_ticks)
        live(world, hero, partner);
    else if (--world->dead_ticks == 0)
        world_respawn(world);
    if (!world_is_live(world))
        world->hero.body.speed = world->partner.body.speed = (Vec){0, 0};
    world->hero.last = hero;
    world->partner.last = partner;
    world->events |= world->hero.events | world->partner.events;
    return world->events;
}

unsigned world_step(World *world, Actions actions)
{
    return world_step_beside(world, actions,
                             (Actions){.held = world_is_pair(world) ? HOLD_ALONE : 0U});
}

unsigned world_step_team(World *world, TeamActions actions)
{
    const int other = !world->hero_number;
    if (holds(actions.of[!other], HOLD_ALONE) && !holds(actions.of[other], HOLD_ALONE))
        world_follow(world, other);
    return world_step_beside(world, actions.of[world->hero_number],
                             actions.of[!world->hero_number]);
}

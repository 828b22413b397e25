#include "core/world.h"

#include "core/carry.h"
#include "core/hook.h"
#include "core/jump.h"
#include "core/ladder.h"
#include "core/motion.h"
#include "core/rope.h"
#include "core/slab.h"
#include "core/steer.h"
#include "core/touch.h"

const char *const state_names[STATE_COUNT] = {"ground", "air", "swing", "ladder", "dead", "won"};

void world_return(World *world)
{
    const Map *map = world->map;
    const Spot spot =
        world->checkpoint == NO_CHECKPOINT ? map->start : map->checkpoints[world->checkpoint];
    world->body = (Body){.at = spot_rest(spot), .facing = world->body.facing};
    world->rope = (Rope){0};
    world->hook = (Hook){0};
    world->dead_ticks = 0;
    world->stomped = 0;
    slabs_mend(world);
    motion_probe(world, false);
    world->deeds = DID_RETURN;
}

World world_start(const Map *map, const Tuning *tuning)
{
    World world = {.map = map, .tuning = *tuning, .checkpoint = NO_CHECKPOINT, .body.facing = 1};
    world_return(&world);
    world.deeds = 0;
    return world;
}

State world_state(const World *world)
{
    if (world->won)
        return STATE_WON;
    if (world->dead_ticks)
        return STATE_DEAD;
    if (world->rope.held)
        return STATE_SWING;
    if (world->body.on_ladder)
        return STATE_LADDER;
    return world->body.grounded ? STATE_GROUND : STATE_AIR;
}

static void run_or_fall(World *world, Actions actions, bool jumped)
{
    Body *body = &world->body;
    if (!(world->deeds & DID_LET_GO))
        steer(world, actions_x(actions));
    if (!jumped)
        jump_pull_down(world, actions);

    /* Stepped gravity is slow to start, so a drop begins with a nudge past the ledge's top. */
    const bool dropping = holds(actions, HOLD_DOWN);
    const bool nudged = dropping && body->grounded && body->speed.y == 0;
    const Touch touch =
        motion_move(world, nudged ? (Vec){body->speed.x, 0.125F} : body->speed, dropping);
    if (touch.x)
        body->speed.x = 0;
    if (touch.y && body->speed.y < 0)
        jump_hit_ceiling(world);
    if (touch.y)
        body->speed.y = 0;
}

static void move_body(World *world, Actions actions)
{
    const bool jumps_last = world->tuning.jump_model == JUMP_SCRATCH;
    ladder_grab(world, actions);
    jump_listen(world, actions);
    const bool jumped = !jumps_last && jump_try(world);

    if (world->rope.held)
        rope_swing(world, actions);
    else if (world->body.on_ladder)
        ladder_climb(world, actions);
    else
        run_or_fall(world, actions, jumped);
    if (!world_is_live(world))
        return;

    motion_probe(world, holds(actions, HOLD_DOWN));
    touch_after_move(world);
    if (jumps_last)
        jump_try(world);
}

static void live(World *world, Actions actions)
{
    if (actions_x(actions))
        world->body.facing = actions_x(actions);
    slabs_age(world);
    carry_body(world);
    touch_creatures(world);
    if (world_is_live(world))
        move_body(world, actions);
    if (world_is_live(world))
        hook_step(world, actions);
}

unsigned world_step(World *world, Actions actions)
{
    world->deeds = 0;
    if (world->won)
        return 0;

    world->tick++;
    if (!world->dead_ticks)
        live(world, actions);
    else if (--world->dead_ticks == 0)
        world_return(world);
    if (!world_is_live(world))
        world->body.speed = (Vec){0, 0};
    world->last = actions;
    return world->deeds;
}

#include "core/jump.h"

#include "core/rope/release.h"
#include "core/terrain.h"

/* How far from rock, in units, a wall jump and a wall slide still work. */
static const float wall_jump_gap = 2;
static const float wall_slide_gap = 0.25F;

static bool is_linear(const Tuning *tuning)
{
    return tuning->jump_model == JUMP_TRIANGLE || tuning->jump_model == JUMP_TRAPEZIUM;
}

static void enter(Jump *jump, JumpPhase phase)
{
    jump->phase = phase;
    jump->phase_ticks = 0;
    jump->can_cut &= phase == PHASE_RISE;
}

static void take_off(World *world, float speed)
{
    Body *body = &world->body;
    body->speed.y = -speed;
    body->grounded = body->on_ice = body->on_ladder = false;
    body->jump = (Jump){.phase = PHASE_RISE,
                        .phase_ticks = 1,
                        .gravity_ticks = 1,
                        .air_jumps_used = body->jump.air_jumps_used};
}

static void sky_pull(World *world)
{
    const int pulls = world->body.jump.phase_ticks / world->tuning.gravity_ticks;
    world->body.speed.y = (float)-pulls * world->tuning.gravity;
}

static void start_jump(World *world)
{
    take_off(world, tuning_jump_speed(&world->tuning));
    world->body.jump.can_cut = world->tuning.jump_cut < 1;
    if (world->tuning.jump_model == JUMP_SKY) {
        world->body.jump.phase = PHASE_PULL;
        sky_pull(world);
    }
}

void jump_bounce(World *world, float power)
{
    /* Height goes with the square of the power; without gravity the speed must see to that. */
    const float times = is_linear(&world->tuning) ? power * power : power;
    world_drop_rope(world);
    take_off(world, tuning_jump_speed(&world->tuning) * times);
    world->body.jump.air_jumps_used = 0;
}

static void jump_off_rope(World *world)
{
    Body *body = &world->body;
    if (world->tuning.rope_model == ROPE_CLASSIC || body->grounded) {
        world_drop_rope(world);
        start_jump(world);
        return;
    }
    const Vec speed = release_speed(world);
    world->events |= release_is_clean(world) ? DID_CLEAN_RELEASE : 0U;
    world_drop_rope(world);
    take_off(world, -speed.y);
    body->speed.x = speed.x;
    body->flung = true;
}

static bool jump_off_wall(World *world)
{
    Body *body = &world->body;
    const int side = world->tuning.wall_jump ? terrain_rock_side(world, wall_jump_gap) : 0;
    if (side == 0)
        return false;
    start_jump(world);
    body->facing = -side;
    body->flung = false;
    body->speed.x = (float)-side * world->tuning.run_speed;
    body->jump.kick_ticks = world->tuning.wall_kick_ticks;
    world->events |= DID_WALL_JUMP;
    return true;
}

bool jump_try(World *world)
{
    Body *body = &world->body;
    if (body->jump.buffered_ticks == 0)
        return false;

    if (world->rope.held) {
        jump_off_rope(world);
    } else if (body->grounded || body->on_ladder || body->jump.coyote_ticks > 0) {
        body->flung |= body->landing_ticks > 0;
        start_jump(world);
    } else if (!jump_off_wall(world)) {
        if (body->jump.air_jumps_used >= world->tuning.air_jumps)
            return false;
        body->jump.air_jumps_used++;
        start_jump(world);
    }
    world->events |= DID_JUMP;
    return true;
}

void jump_listen(World *world, Actions actions)
{
    Body *body = &world->body;
    Jump *jump = &body->jump;
    const bool climbs = world->rope.held || body->on_ladder;
    const unsigned keys = climbs ? HOLD_JUMP : HOLD_JUMP | HOLD_UP;

    jump->coyote_ticks = max_int(0, jump->coyote_ticks - 1);
    jump->buffered_ticks = max_int(0, jump->buffered_ticks - 1);
    if (actions.held & ~world->last.held & keys)
        jump->buffered_ticks = world->tuning.buffer_ticks + 1;
    if (jump->can_cut && !holds(actions, keys)) {
        body->speed.y *= world->tuning.jump_cut;
        jump->can_cut = false;
        jump->phase = PHASE_RISE;
    }
}

void jump_refill(World *world)
{
    /* The 2: it is counted down on the tick that leaves the ground, and on the one that jumps. */
    const int grace = world->tuning.coyote_ticks;
    Jump *jump = &world->body.jump;
    *jump = (Jump){.buffered_ticks = jump->buffered_ticks, .coyote_ticks = grace ? grace + 2 : 0};
}

void jump_hit_ceiling(World *world)
{
    enter(&world->body.jump, world->tuning.jump_model == JUMP_TRAPEZIUM ? PHASE_HOVER : PHASE_FALL);
}

static void fall_linear(World *world)
{
    const Tuning *tuning = &world->tuning;
    Body *body = &world->body;
    Jump *jump = &body->jump;
    const int hover_ticks = tuning->jump_model == JUMP_TRAPEZIUM ? tuning->hover_ticks : 0;
    if (jump->phase == PHASE_RISE && jump->phase_ticks >= tuning->rise_ticks)
        enter(jump, PHASE_HOVER);
    if (jump->phase == PHASE_HOVER && jump->phase_ticks >= hover_ticks)
        enter(jump, PHASE_FALL);
    if (jump->phase != PHASE_RISE)
        body->speed.y = jump->phase == PHASE_HOVER ? 0 : tuning->fall_speed;
    jump->phase_ticks++;
}

static void fall_in_steps(World *world)
{
    const Tuning *tuning = &world->tuning;
    Jump *jump = &world->body.jump;
    if (jump->phase == PHASE_PULL && jump->phase_ticks < tuning->pull_ticks) {
        jump->phase_ticks++;
        sky_pull(world);
        return;
    }
    if (jump->phase == PHASE_PULL) {
        enter(jump, PHASE_RISE);
        jump->gravity_ticks = 0;
        world->body.speed.y = -tuning->jump_speed;
    }
    if (jump->gravity_ticks >= tuning->gravity_ticks) {
        jump->gravity_ticks = 0;
        world->body.speed.y += tuning->gravity;
    }
    jump->gravity_ticks++;
    jump->phase_ticks++;
}

static void fall_smoothly(World *world)
{
    const Tuning *tuning = &world->tuning;
    Body *body = &world->body;
    const bool at_apex =
        body->jump.phase != PHASE_NONE && fabsf(body->speed.y) < tuning->apex_speed;
    /* Compensated summation: a long arc would otherwise miss its height by the rounding. */
    const float pull =
        tuning_gravity(tuning) * (at_apex ? tuning->apex_gravity : 1) + body->jump.lost_speed;
    const float before = body->speed.y;
    body->speed.y += pull;
    body->jump.lost_speed = pull - (body->speed.y - before);
    body->jump.phase_ticks++;
}

void jump_pull_down(World *world, Actions actions)
{
    const Tuning *tuning = &world->tuning;
    Body *body = &world->body;
    if (body->jump.phase == PHASE_PULL && tuning->jump_model != JUMP_SKY)
        body->jump.phase = PHASE_RISE; /* the model was changed in mid-jump */

    if (is_linear(tuning))
        fall_linear(world);
    else if (tuning->jump_model == JUMP_SKY || tuning->jump_model == JUMP_STEPPED)
        fall_in_steps(world);
    else
        fall_smoothly(world);
    if (body->jump.phase == PHASE_RISE && body->speed.y >= 0)
        enter(&body->jump, PHASE_FALL);

    body->speed.y = min_float(body->speed.y, tuning->fall_speed);
    if (tuning->wall_slide && body->speed.y > tuning->wall_slide_speed && actions_x(actions) &&
        terrain_rock_side(world, wall_slide_gap) == actions_x(actions))
        body->speed.y = tuning->wall_slide_speed;
}

#include "core/jump.h"

#include "core/rope/release.h"
#include "core/terrain.h"

/* How far from rock, in units, a wall jump and a wall slide still work. */
static const float wall_jump_gap = 2;
static const float wall_slide_gap = 0.25F;
/* This near to what the tether hangs from, there is that to push off. */
static const float arms_reach = 28;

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

static void take_off(Climber *climber, float speed)
{
    Body *body = &climber->body;
    body->speed.y = -speed;
    body->grounded = body->on_ice = body->on_ladder = false;
    body->jump = (Jump){.phase = PHASE_RISE,
                        .phase_ticks = 1,
                        .gravity_ticks = 1,
                        .air_jumps_used = body->jump.air_jumps_used};
}

static void sky_pull(World *world, Climber *climber)
{
    const int pulls = climber->body.jump.phase_ticks / world->tuning.gravity_ticks;
    climber->body.speed.y = (float)-pulls * world->tuning.gravity;
}

static void start_jump(World *world, Climber *climber)
{
    take_off(climber, tuning_jump_speed(&world->tuning));
    climber->body.jump.can_cut = world->tuning.jump_cut < 1;
    if (world->tuning.jump_model == JUMP_SKY) {
        climber->body.jump.phase = PHASE_PULL;
        sky_pull(world, climber);
    }
}

void jump_bounce(World *world, Climber *climber, float power)
{
    /* Height goes with the square of the power; without gravity the speed must see to that. */
    const float times = is_linear(&world->tuning) ? power * power : power;
    climber_drop_rope(climber);
    take_off(climber, tuning_jump_speed(&world->tuning) * times);
    climber->body.jump.air_jumps_used = 0;
}

static void jump_off_rope(World *world, Climber *climber)
{
    Body *body = &climber->body;
    const bool is_at_top =
        climber->rope.is_tether && vec_distance(body->at, climber->rope.anchor.at) < arms_reach;
    if (world->tuning.rope_model == ROPE_CLASSIC || body->grounded || is_at_top) {
        climber_drop_rope(climber);
        start_jump(world, climber);
        return;
    }
    const Vec speed = release_speed(world, climber);
    climber->events |= release_is_clean(world, climber) ? DID_CLEAN_RELEASE : 0U;
    climber_drop_rope(climber);
    take_off(climber, -speed.y);
    body->speed.x = speed.x;
    body->flung = true;
}

static bool jump_off_wall(World *world, Climber *climber)
{
    Body *body = &climber->body;
    const int side = world->tuning.wall_jump ? terrain_rock_side(world, climber, wall_jump_gap) : 0;
    if (side == 0)
        return false;
    start_jump(world, climber);
    body->facing = -side;
    body->flung = false;
    body->speed.x = (float)-side * world->tuning.run_speed;
    body->jump.kick_ticks = world->tuning.wall_kick_ticks;
    climber->events |= DID_WALL_JUMP;
    return true;
}

bool jump_try(World *world, Climber *climber)
{
    Body *body = &climber->body;
    if (body->jump.buffered_ticks == 0)
        return false;

    if (climber->rope.held) {
        jump_off_rope(world, climber);
    } else if (body->grounded || body->on_ladder || body->jump.coyote_ticks > 0) {
        body->flung |= body->landing_ticks > 0;
        start_jump(world, climber);
    } else if (!jump_off_wall(world, climber)) {
        if (body->jump.air_jumps_used >= world->tuning.air_jumps)
            return false;
        body->jump.air_jumps_used++;
        start_jump(world, climber);
    }
    climber->events |= DID_JUMP;
    return true;
}

void jump_listen(World *world, Climber *climber, Actions actions)
{
    Body *body = &climber->body;
    Jump *jump = &body->jump;
    const bool climbs = climber->rope.held || body->on_ladder;
    const unsigned keys = climbs ? HOLD_JUMP : HOLD_JUMP | HOLD_UP;

    jump->coyote_ticks = max_int(0, jump->coyote_ticks - 1);
    jump->buffered_ticks = max_int(0, jump->buffered_ticks - 1);
    if (actions.held & ~climber->last.held & keys)
        jump->buffered_ticks = world->tuning.buffer_ticks + 1;
    if (jump->can_cut && !holds(actions, keys)) {
        body->speed.y *= world->tuning.jump_cut;
        jump->can_cut = false;
        jump->phase = PHASE_RISE;
    }
}

void jump_refill(World *world, Climber *climber)
{
    /* The 2: it is counted down on the tick that leaves the ground, and on the one that jumps. */
    const int grace = world->tuning.coyote_ticks;
    Jump *jump = &climber->body.jump;
    *jump = (Jump){.buffered_ticks = jump->buffered_ticks, .coyote_ticks = grace ? grace + 2 : 0};
}

void jump_hit_ceiling(World *world, Climber *climber)
{
    enter(&climber->body.jump,
          world->tuning.jump_model == JUMP_TRAPEZIUM ? PHASE_HOVER : PHASE_FALL);
}

static void fall_linear(World *world, Climber *climber)
{
    const Tuning *tuning = &world->tuning;
    Body *body = &climber->body;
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

static void fall_in_steps(World *world, Climber *climber)
{
    const Tuning *tuning = &world->tuning;
    Jump *jump = &climber->body.jump;
    if (jump->phase == PHASE_PULL && jump->phase_ticks < tuning->pull_ticks) {
        jump->phase_ticks++;
        sky_pull(world, climber);
        return;
    }
    if (jump->phase == PHASE_PULL) {
        enter(jump, PHASE_RISE);
        jump->gravity_ticks = 0;
        climber->body.speed.y = -tuning->jump_speed;
    }
    if (jump->gravity_ticks >= tuning->gravity_ticks) {
        jump->gravity_ticks = 0;
        climber->body.speed.y += tuning->gravity;
    }
    jump->gravity_ticks++;
    jump->phase_ticks++;
}

static void fall_smoothly(World *world, Climber *climber)
{
    const Tuning *tuning = &world->tuning;
    Body *body = &climber->body;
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

void jump_pull_down(World *world, Climber *climber, Actions actions)
{
    const Tuning *tuning = &world->tuning;
    Body *body = &climber->body;
    if (body->jump.phase == PHASE_PULL && tuning->jump_model != JUMP_SKY)
        body->jump.phase = PHASE_RISE; /* the model was changed in mid-jump */

    if (is_linear(tuning))
        fall_linear(world, climber);
    else if (tuning->jump_model == JUMP_SKY || tuning->jump_model == JUMP_STEPPED)
        fall_in_steps(world, climber);
    else
        fall_smoothly(world, climber);
    if (body->jump.phase == PHASE_RISE && body->speed.y >= 0)
        enter(&body->jump, PHASE_FALL);

    body->speed.y = min_float(body->speed.y, tuning->fall_speed);
    if (tuning->wall_slide && body->speed.y > tuning->wall_slide_speed && actions_x(actions) &&
        terrain_rock_side(world, climber, wall_slide_gap) == actions_x(actions))
        body->speed.y = tuning->wall_slide_speed;
}

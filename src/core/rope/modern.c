#include "core/rope/modern.h"

#include "core/collision.h"
#include "core/rope/bends.h"
#include "core/rope/release.h"
#include "core/steer.h"

/* Within this many units of its full length, the rope counts as taut. */
static const float taut_slack = 0.5F;
/* The least rope beyond the last bend: the body cannot get nearer to a corner. */
static const float shortest_end = 8;
/* In units, before the rope gives. */
static const float most_stretch = 8;
/* The share of a pump that acts against the swing. Small, so that one held key builds it up. */
static const float braking = 0.2F;

/* A slower swing comes to rest against a wall, whatever wall_bounce is. */
static const float bouncing_speed = 3;

static float free_length(const Rope *rope)
{
    const float length = rope->length - bends_length(rope);
    return rope->bend_count ? max_float(length, shortest_end) : length;
}

static void pump(const World *world, int way, Vec hang, Vec *speed)
{
    const Tuning *tuning = &world->tuning;
    const bool with_swing = speed->x * (float)way >= 0;
    const bool reaches_level = vec_dot(*speed, *speed) > 2 * tuning_gravity(tuning) * hang.y;
    if (hang.y <= 0 || (with_swing && reaches_level))
        return;
    const Vec out = vec_unit(hang);
    const float push = tuning->rope_push * (float)way * out.y * (with_swing ? 1 : braking);
    *speed = vec_add(*speed, vec_scale((Vec){out.y, -out.x}, push));
}

/* Changes the length. A taut rope takes the body with it and keeps its angular momentum. */
static void climb(World *world, Climber *climber, float pay_out, Vec *hang, Vec *speed)
{
    const Tuning *tuning = &world->tuning;
    Rope *rope = &climber->rope;
    const float before = free_length(rope);
    const float distance = vec_length(*hang);
    if (pay_out < 0 && distance > before + taut_slack)
        return; /* held fast by a wall */

    const float after = clamp_float(before + pay_out, min_float(before, tuning->rope_min_length),
                                    before + max_float(0, tuning->rope_reach - rope->length));
    rope->length += after - before;
    if (after == before || distance < min_float(before, after) - taut_slack)
        return;
    *hang = vec_scale(vec_unit(*hang), after);
    /* The reel is a help, not a catapult, so only climbing adds speed. */
    if (rope->reel_to == 0)
        *speed = vec_scale(*speed, before / after);
}

/*
 * The speed at the end of a tick, given the most that energy allows. A taut rope turns it along
 * the arc. Turning loses a little, which is given back; so is part of what a jerk would lose.
 */
static Vec settle_speed(const World *world, const Climber *climber, Vec speed, bool taut,
                        float allowed)
{
    const Tuning *tuning = &world->tuning;
    const Vec out = vec_unit(vec_sub(climber->body.at, bends_pivot(&climber->rope)));
    const float outward = vec_dot(speed, out);
    float wanted = vec_length(speed);
    if (taut && outward > 0) {
        speed = vec_sub(speed, vec_scale(out, outward));
        wanted = vec_length(speed) * tuning->rope_catch;
    }
    const float size = vec_length(speed);
    wanted = min_float(min_float(wanted, allowed) * tuning->rope_damping, tuning->rope_top_speed);
    return size > 0 ? vec_scale(speed, wanted / size) : speed;
}

/* A floor, a wall or a platform may hold the body back. The rope then gives, up to its reach. */
static bool give_way(World *world, Climber *climber, Vec hang)
{
    Rope *rope = &climber->rope;
    const float input = vec_length(hang) - free_length(rope) - most_stretch;
    if (input <= 0)
        return true;
    rope->length += input;
    return rope->length <= world->tuning.rope_reach + 4 * most_stretch;
}

/* Until it is first taut, the rope shortens as the body nears, so that the swing begins with no
 * jerk. */
static void take_up_slack(World *world, Climber *climber, Vec hang)
{
    Rope *rope = &climber->rope;
    if (world->tuning.rope_take_up > 0 && !rope->was_taut && rope->bend_count == 0)
        rope->length =
            min_float(rope->length, max_float(vec_length(hang), world->tuning.rope_take_up));
}

static void hit_wall(World *world, Climber *climber)
{
    const Tuning *tuning = &world->tuning;
    Body *body = &climber->body;
    const bool bounces = tuning->wall_bounce > 0 && fabsf(body->speed.x) >= bouncing_speed;
    body->speed.x = 0 - body->speed.x * (bounces ? tuning->wall_bounce : tuning->rope_bounce);
    climber->events |= bounces ? DID_BOUNCE : 0U;
}

void rope_modern_swing(World *world, Climber *climber, Actions actions, float pay_out, Vec drift)
{
    const Tuning *tuning = &world->tuning;
    const float gravity = tuning_gravity(tuning);
    Body *body = &climber->body;
    if (body->grounded && climber->rope.reel_to == 0)
        steer(world, climber, actions_x(actions));

    /* All is worked relative to the pivot, which may be moving. */
    const Vec pivot = bends_pivot(&climber->rope);
    Vec hang = vec_sub(body->at, vec_sub(pivot, drift));
    Vec speed = vec_sub(body->speed, drift);
    if (!give_way(world, climber, hang)) {
        climber_drop_rope(climber);
        return;
    }
    take_up_slack(world, climber, hang);
    if (pay_out != 0)
        climb(world, climber, pay_out, &hang, &speed);
    if (actions_x(actions))
        pump(world, actions_x(actions), hang, &speed);

    const float length = free_length(&climber->rope);
    Vec next = vec_add(hang, (Vec){speed.x, speed.y + gravity / 2});
    const bool taut = vec_length(next) > length;
    if (taut)
        next = vec_scale(vec_unit(next), length);
    /* A rope that a wall or a bend has left too tight cannot lift more than the speed pays for. */
    if (pay_out == 0)
        next.y = max_float(next.y, hang.y - vec_dot(speed, speed) / (2 * gravity));
    const Contact contact = collision_move(world, climber, vec_sub(vec_add(pivot, next), body->at),
                                           holds(actions, HOLD_DOWN));

    const float fallen = body->at.y - pivot.y - hang.y;
    const float allowed = sqrtf(max_float(0, vec_dot(speed, speed) + 2 * gravity * fallen));
    speed.y += gravity;
    body->speed = vec_add(settle_speed(world, climber, speed, taut, allowed), drift);
    if (contact.x)
        hit_wall(world, climber);
    if (contact.y)
        body->speed.y = 0 - body->speed.y * tuning->rope_bounce;
    climber->rope.was_taut |= taut;
    release_follow_swing(world, climber, hang, vec_sub(body->at, pivot), taut);
}

void rope_modern_dangle(World *world, Climber *climber, Actions actions)
{
    const Tuning *tuning = &world->tuning;
    const float gravity = tuning_gravity(tuning);
    Vec *speed = &climber->body.speed;
    if (actions_x(actions))
        pump(world, actions_x(actions), vec_sub(climber->body.at, climber->rope.anchor.at), speed);
    climber->scrambles = actions_x(actions) != 0;
    const Contact contact = collision_move(world, climber, (Vec){speed->x, speed->y + gravity / 2},
                                           holds(actions, HOLD_DOWN));
    climber->scrambles = false;
    speed->y = contact.y ? 0 : speed->y + gravity;
    const float size = vec_length(*speed);
    if (size > 0)
        *speed = vec_scale(*speed, min_float(tuning->rope_damping, tuning->rope_top_speed / size));
    if (contact.x)
        hit_wall(world, climber);
}

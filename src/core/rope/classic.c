#include "core/rope/classic.h"

#include "base/trig.h"
#include "core/collision.h"

/* Degrees a tick. Only a rope with no damping gets near it. */
static const float fastest_spin = 90;

void rope_classic_measure(Climber *climber)
{
    Rope *rope = &climber->rope;
    const Vec offset = vec_sub(climber->body.at, rope->anchor.at);
    rope->angle = trig_atan2(-offset.y, offset.x);
    rope->length = vec_length(offset);
}

void rope_classic_keep_speed(Climber *climber)
{
    Rope *rope = &climber->rope;
    const Vec along = {-trig_sin(rope->angle), -trig_cos(rope->angle)};
    const float radians = vec_dot(climber->body.speed, along) / max_float(rope->length, 1);
    rope->spin = radians / (float)RADIANS_PER_DEGREE;
}

void rope_classic_swing(World *world, Climber *climber, Actions actions, float pay_out)
{
    const Tuning *tuning = &world->tuning;
    Rope *rope = &climber->rope;
    Body *body = &climber->body;

    const float pull = -tuning->rope_gravity * trig_cos(rope->angle) +
                       tuning->rope_pump * (float)actions_x(actions);
    rope->length = max_float(tuning->rope_min_length, rope->length + pay_out);
    rope->spin = clamp_float(rope->spin + pull, -fastest_spin, fastest_spin);
    rope->angle += rope->spin;
    if (fabsf(rope->angle) >= 360)
        rope->angle -= 360 * (float)sign_of(rope->angle);
    rope->spin *= tuning->rope_damping;

    const Vec out = {trig_cos(rope->angle), -trig_sin(rope->angle)};
    body->speed = vec_sub(vec_add(rope->anchor.at, vec_scale(out, rope->length)), body->at);
    const Contact contact = collision_move(world, climber, body->speed, holds(actions, HOLD_DOWN));
    if (contact.x)
        body->speed.x = 0;
    if (contact.y)
        body->speed.y = 0;
    if (contact.x || contact.y) {
        rope_classic_measure(climber);
        rope->spin *= -tuning->rope_bounce;
    }
}

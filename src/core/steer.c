#include "core/steer.h"

/* The share of friction that is felt just after a swing has landed. */
static const float landing_friction = 0.2F;

void steer(World *world, Climber *climber, int way)
{
    const Tuning *tuning = &world->tuning;
    Body *body = &climber->body;
    const float forward = body->speed.x * (float)way;
    body->landing_ticks = forward > tuning->run_speed ? max_int(0, body->landing_ticks - 1) : 0;
    if (body->jump.kick_ticks > 0) {
        body->jump.kick_ticks--;
        return;
    }
    if (!body->grounded && !tuning->air_control)
        return;
    if (forward < 0)
        body->flung = false;

    const float grip = body->on_ice ? tuning->ice_grip : 1;
    const float accel = body->grounded ? tuning->ground_accel * grip : tuning->air_accel;
    const float friction = body->grounded ? tuning->ground_friction * grip : tuning->air_friction;
    const float wanted = tuning->run_speed * (float)way;
    if (way != 0 && forward <= tuning->run_speed)
        body->speed.x = approach(body->speed.x, wanted, accel);
    else if (!body->flung)
        body->speed.x = approach(body->speed.x, wanted,
                                 body->landing_ticks ? friction * landing_friction : friction);
}

#include "core/rope/release.h"

#include "base/trig.h"

enum { LEAST_CLEAN_TICKS = 12 };

/* In degrees. The window for a clean release is past the bottom, after a real swing. */
static const float first_clean = 25, last_clean = 55, least_sweep = 30;
/* More in one tick counts for no more, so that a whip round a short rope earns little. */
static const float fastest_sweep = 2.5F;

void release_follow_swing(World *world, Climber *climber, Vec before, Vec after, bool taut)
{
    Rope *rope = &climber->rope;
    if (world->tuning.boost_degrees == 0 && world->tuning.clean_boost == 1)
        return;
    const float from = trig_atan2(before.x, before.y);
    const float to = trig_atan2(after.x, after.y);
    if (taut)
        rope->swept += min_float(fabsf(to - from), fastest_sweep);
    const bool rises = taut && fabsf(to) > fabsf(from) && fabsf(to) >= first_clean &&
                       fabsf(to) <= last_clean && rope->swept >= least_sweep;
    rope->clean_ticks =
        rises && !rope->is_rising ? LEAST_CLEAN_TICKS : max_int(0, rope->clean_ticks - 1);
    rope->is_rising = rises;
}

bool release_is_clean(const World *world, const Climber *climber)
{
    const Rope *rope = &climber->rope;
    return world->tuning.clean_boost > 1 && rope->held &&
           (rope->is_rising || rope->clean_ticks > 0);
}

Vec release_speed(const World *world, const Climber *climber)
{
    const Tuning *tuning = &world->tuning;
    const Rope *rope = &climber->rope;
    const float lift = tuning_jump_speed(tuning) * tuning->rope_jump;
    Vec speed = climber->body.speed;
    if (release_is_clean(world, climber))
        speed = vec_scale(speed, tuning->clean_boost);
    /* A free boost also forgives a fall, so that letting go a moment early still lifts. */
    if (tuning->boost_degrees == 0)
        return (Vec){speed.x, -(max_float(-speed.y, 0) + lift)};
    const float earned = min_float(1, rope->swept / tuning->boost_degrees);
    const float kept = rope->swept < least_sweep ? tuning->hasty_release : 1;
    return (Vec){speed.x * kept, (speed.y < 0 ? speed.y * kept : speed.y) - lift * earned * earned};
}

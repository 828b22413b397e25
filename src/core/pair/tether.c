#include "core/pair/tether.h"

#include "core/rope/bends.h"

/* Within this many units of its length, it is taut. */
static const float taut_slack = 2;

static const Climber *free_end(const World *world)
{
    return &world->climbers[world_index(world, 1)];
}

Rope tether_toward(const World *world, const Climber *climber)
{
    Rope tether = world->tether;
    if (climber != free_end(world))
        bends_reverse(&tether, free_end(world)->body.at);
    return tether;
}

Vec tether_pivot(const World *world, const Climber *climber)
{
    const Rope *tether = &world->tether;
    if (tether->bend_count == 0)
        return partner_of(world, climber)->body.at;
    return tether->bends[climber == free_end(world) ? tether->bend_count - 1 : 0].at;
}

float tether_excess(const World *world)
{
    const Rope *tether = &world->tether;
    return bends_length(tether) + vec_distance(bends_pivot(tether), free_end(world)->body.at) -
           tether->length;
}

bool tether_is_taut(const World *world)
{
    return tether_excess(world) > -taut_slack;
}

void tether_follow(World *world, const Climber *climber, Vec from)
{
    Rope *tether = &world->tether;
    const bool is_anchor = climber != free_end(world);
    if (is_anchor)
        bends_reverse(tether, free_end(world)->body.at);
    /* It wraps first, since in one move it may meet a corner and then lift off another. */
    const Vec at = climber->body.at;
    tether->held &= bends_wrap(world, tether, from, at) &&
                    (!bends_unwind(tether, &from, at) || bends_wrap(world, tether, from, at));
    if (is_anchor)
        bends_reverse(tether, at);
}

#include "generate/flight.h"

#include "solve/forgiveness.h"

enum { DEEPEST_FALL = 12 * CELL_HEIGHT, SLACK_COLS = 1 };

static bool is_over(Vec at, const Beat *beat)
{
    return spot_of(at).col >= beat->from.col - SLACK_COLS &&
           spot_of(at).col <= beat->to.col + SLACK_COLS;
}

static bool has_left(const World *before, const World *world, const Beat *beat)
{
    if (beat->kind == BEAT_UPDRAUGHT)
        return is_over(before->hero.body.at, beat) && !is_over(world->hero.body.at, beat);
    if (beat->kind == BEAT_SPRING)
        return world->events & DID_SPRING;
    return world->events & DID_JUMP && before->hero.rope.held == beat_is_anchor(beat->kind) &&
           is_over(before->hero.rope.held ? before->hero.rope.anchor.at : before->hero.body.at,
                   beat);
}

void flight_fly(Flight *flight, const World *start, const Beat *beats, int count, Manner manner)
{
    Pilot pilot = {.world = *start, .manner = manner, .way = 1};
    const World *world = &pilot.world;
    flight->ticks = flight->beats_taken = flight->free_tick = 0;
    while (flight->ticks < MAX_FLIGHT_TICKS && world_is_live(world)) {
        const Beat *beat = flight->beats_taken < count ? &beats[flight->beats_taken] : NULL;
        const World before = *world;
        pilot_step(&pilot);
        flight->keys[flight->ticks] = world->hero.last;
        flight->path[flight->ticks++] = world->hero.body.at;
        const bool has_landed = beat && beat != beats && beat->kind == BEAT_LEDGE &&
                                world->hero.body.grounded && is_over(world->hero.body.at, beat);
        if (has_landed || (beat && has_left(&before, world, beat))) {
            flight->beats_taken++;
            flight->free_tick = flight->ticks - 1;
        } else if (world->events & DID_JUMP) {
            return;
        }
        if (has_landed ||
            (!world->hero.rope.held &&
             world->hero.body.at.y > flight->path[flight->free_tick].y + (float)DEEPEST_FALL))
            return;
    }
}

int flight_forgiveness(const Flight *flight, const World *start)
{
    Script route = {0};
    for (int tick = 0; tick < flight->ticks; tick++)
        script_hold(&route, 1, flight->keys[tick]);
    const Forgiveness forgiveness = forgiveness_as_played(start, &route);
    script_free(&route);
    return (int)(100 * forgiveness.survival);
}

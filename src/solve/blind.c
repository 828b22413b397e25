#include "solve/blind.h"

#include <limits.h>
#include <stdlib.h>

#include "base/dice.h"
#include "core/step.h"
#include "solve/trail.h"

enum {
    LEVEL_TICKS = 90 * TICKS_PER_SECOND,
    STRETCH_TICKS = 15 * TICKS_PER_SECOND,
    PATIENT_TICKS = 20 * TICKS_PER_SECOND,
    JUMP_HOLD_TICKS = 22,
    GLANCE_TICKS = 5,     /* between looks at the route */
    LOOKAHEAD_TICKS = 20, /* of the route, over which its way is judged */
    SEARCHED_TICKS = 60   /* of the route, each side of where the player last was on it */
};

typedef struct {
    int way;
    int rope_period, rope_phase, jump_period, jump_phase;
} Rhythm;

/* In half of them the two keys keep the same beat, as a player's would. */
static Rhythm rhythm_of(int number, int way)
{
    Dice dice = {(uint64_t)number};
    dice_roll(&dice, 1);
    Rhythm rhythm = {.way = number % 5 == 4 ? -way : way, .rope_period = 10 + dice_roll(&dice, 81)};
    rhythm.jump_period = number % 2 ? rhythm.rope_period : 10 + dice_roll(&dice, 111);
    rhythm.rope_phase = dice_roll(&dice, rhythm.rope_period);
    rhythm.jump_phase = dice_roll(&dice, rhythm.jump_period);
    return rhythm;
}

static void play_beat(World *world, const Rhythm *rhythm, int tick)
{
    const bool throws = (tick + rhythm->rope_phase) % rhythm->rope_period == 0;
    const bool jumps = (tick + rhythm->jump_phase) % rhythm->jump_period <
                       min_int(JUMP_HOLD_TICKS, rhythm->jump_period - 1);
    const Actions actions = {.held = hold_x(rhythm->way) | (throws ? HOLD_ROPE : 0U) |
                                     (jumps ? HOLD_JUMP : 0U)};
    world_step_beside(world, actions, world_is_pair(world) ? actions : (Actions){0});
}

bool blind_wins(const World *start, int way, int rhythm)
{
    const Rhythm beat = rhythm_of(rhythm, way);
    World world = *start;
    for (int tick = 0; tick < LEVEL_TICKS && !world.won; tick++)
        play_beat(&world, &beat, tick);
    return world.won;
}

/* Where the route stands or goes straight up, it is the way in which it next moves. */
static int way_at(const Trail *route, int tick, int otherwise)
{
    for (int later = tick + LOOKAHEAD_TICKS; later < route->ticks; later += GLANCE_TICKS) {
        const float gone = route->prints[later].at.x - route->prints[tick].at.x;
        if (fabsf(gone) > CELL_WIDTH)
            return gone < 0 ? -1 : 1;
    }
    return otherwise;
}

static bool wins_turning(const World *start, const Trail *route, int rhythm)
{
    Rhythm beat = rhythm_of(rhythm, 1);
    World world = *start;
    int place = 0;
    int furthest = 0;
    int last_gain = 0;
    for (int tick = 0; tick < max_int(LEVEL_TICKS, 3 * route->ticks) && !world.won &&
                       tick - last_gain < PATIENT_TICKS;
         tick++) {
        if (world.events & DID_RESPAWN)
            place = trail_nearest(route, world.hero.body.at, INT_MAX, 0, place);
        if (tick % GLANCE_TICKS == 0) {
            place = trail_nearest(route, world.hero.body.at, INT_MAX, place - SEARCHED_TICKS,
                                  place + SEARCHED_TICKS);
            beat.way = way_at(route, place, beat.way);
            last_gain = place > furthest ? tick : last_gain;
            furthest = max_int(furthest, place);
        }
        play_beat(&world, &beat, tick);
    }
    return world.won;
}

int blind_turning_wins(const World *start, const Script *route, int first, int end)
{
    const Trail trail = trail_of(start, route, &(Heuristic){0});
    int wins = 0;
    for (int rhythm = first; rhythm < end; rhythm++)
        wins += wins_turning(start, &trail, rhythm);
    free(trail.prints);
    return wins;
}

bool blind_passes(const Stretch *stretch, int rhythm)
{
    const Rhythm beat = rhythm_of(rhythm, stretch->way);
    World world = stretch->start;
    for (int tick = 0; tick < STRETCH_TICKS && !stretch_is_passed(stretch, &world); tick++)
        play_beat(&world, &beat, tick);
    return stretch_is_passed(stretch, &world);
}

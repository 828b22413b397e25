#include "solve/forgiveness.h"

#include "base/dice.h"
#include "core/step.h"

enum {
    MOST_SHIFT = 6,   /* ticks, either way. Small shifts are the likeliest. */
    MAX_CHANGES = 48, /* a longer leap is cut there */
    TUNING_TRIALS = 20,
    JUDGING_TRIALS = 60,
    RETIMING_PASSES = 4,
    OVERTIME = 150, /* ticks beyond the route's in which to come down */
};

/* In units: how near to the route's landing another must be, to have made the same leap. */
static const float same_place_across = 72, same_place_down = 40;

/* From one footing to the next. Ticks are counted from its start. */
typedef struct {
    World start;
    Vec landing;
    int ticks, take_off;
    int count;
    int when[MAX_CHANGES];
    Actions actions[MAX_CHANGES];
} Leap;

static bool has_footing(const World *world)
{
    return world_state(world) == STATE_GROUND || world_state(world) == STATE_LADDER;
}

/* Takes the route's next leap. False if the route has ended. */
static bool next_leap(Playback *playback, const Script *route, Leap *leap)
{
    const World *world = &playback->world;
    *leap = (Leap){.start = *world, .take_off = -1};
    for (Actions before = world->last; leap->count < MAX_CHANGES && playback_step(playback, route);
         before = world->last) {
        if (!actions_equal(world->last, before)) {
            leap->when[leap->count] = leap->ticks;
            leap->actions[leap->count++] = world->last;
        }
        leap->ticks++;
        if (leap->take_off >= 0 && has_footing(world))
            break;
        leap->take_off = leap->take_off < 0 && !has_footing(world) ? leap->ticks : leap->take_off;
    }
    leap->landing = world->body.at;
    return leap->ticks > 0;
}

static int roll_shift(Dice *dice)
{
    const int later = dice_roll(dice, MOST_SHIFT + 1);
    return later - dice_roll(dice, MOST_SHIFT + 1);
}

/* With no dice, nothing is shifted. It goes on until the body has come down after the last key. */
static World try_leap(const Leap *leap, Dice *dice)
{
    World world = leap->start;
    Actions actions = world.last;
    int due[MAX_CHANGES];
    int last_press = 0;
    for (int i = 0; i < leap->count; i++) {
        const int shift = dice ? roll_shift(dice) : 0;
        due[i] = max_int(leap->when[i] + shift, i ? due[i - 1] + 1 : 0);
        last_press = holds(leap->actions[i], HOLD_JUMP | HOLD_ROPE) ? due[i] : last_press;
    }
    const int soonest = leap->take_off < 0 ? leap->ticks : last_press;
    bool has_flown = false;
    for (int tick = 0, next = 0; tick < leap->ticks + OVERTIME && world_is_live(&world); tick++) {
        if (next < leap->count && tick == due[next])
            actions = leap->actions[next++];
        world_step(&world, actions);
        has_flown |= !has_footing(&world);
        if (has_footing(&world) && tick > soonest && (has_flown || tick > leap->ticks))
            break;
    }
    return world;
}

static bool has_arrived(const Leap *leap, const World *world)
{
    const Vec miss = vec_sub(world->body.at, leap->landing);
    return world->won || (!world->dead_ticks && fabsf(miss.x) <= same_place_across &&
                          fabsf(miss.y) <= same_place_down);
}

/* A death counts 3, and coming down in the wrong place 1. It stops counting at `most`. */
static int faults_of(const Leap *leap, int most)
{
    const World exact = try_leap(leap, NULL);
    int faults = has_arrived(leap, &exact) ? 0 : most;
    for (int trial = 0; trial < TUNING_TRIALS && faults < most; trial++) {
        const World end = try_leap(leap, &(Dice){(uint64_t)trial * 7919});
        faults += end.dead_ticks ? 3 : !has_arrived(leap, &end);
    }
    return faults;
}

/* Moves the changes from `first` up to `end`, if that helps. */
static void try_shift(Leap *leap, int *faults, int first, int end, int shift)
{
    Leap shifted = *leap;
    for (int i = first; i < end; i++)
        shifted.when[i] += shift;
    const int now = faults_of(&shifted, *faults);
    if (now < *faults) {
        *faults = now;
        *leap = shifted;
    }
}

static void retime(Leap *leap)
{
    static const int shifts[RETIMING_PASSES] = {6, 4, 4, 2};
    int faults = faults_of(leap, 3 * TUNING_TRIALS + 1);
    for (int pass = 0; pass < RETIMING_PASSES; pass++) {
        for (int i = 0; i < 2 * leap->count && faults > 0; i++) {
            const int shift = i % 2 ? shifts[pass] : -shifts[pass];
            try_shift(leap, &faults, i / 2, leap->count, shift);
            try_shift(leap, &faults, i / 2, i / 2 + 1, shift);
        }
    }
}

/* On other shifts than those that it was retimed for. */
static Forgiveness judge(const Leap *leap)
{
    Forgiveness result = {0};
    int survivors = 0;
    for (int trial = 0; trial < JUDGING_TRIALS; trial++) {
        const World end = try_leap(leap, &(Dice){(uint64_t)(TUNING_TRIALS + trial) * 7919});
        survivors += !end.dead_ticks;
        result.deadliest = end.dead_ticks ? spot_of(end.body.at) : result.deadliest;
    }
    result.survival = (float)survivors / JUDGING_TRIALS;
    return result;
}

Forgiveness forgiveness_of(const World *start, const Script *route, int first_tick, int last_tick)
{
    Playback playback = {.world = *start, .first_tick = start->tick};
    Forgiveness whole = {.survival = 1};
    float worst = 1;
    Leap leap;
    for (int tick = 0; tick < last_tick && next_leap(&playback, route, &leap);) {
        tick += leap.ticks;
        if (tick <= first_tick)
            continue;
        Forgiveness part = judge(&leap);
        if (part.survival < 1) {
            retime(&leap);
            const Forgiveness retimed = judge(&leap);
            part = retimed.survival > part.survival ? retimed : part;
        }
        whole.survival *= part.survival;
        whole.deadliest = part.survival < worst ? part.deadliest : whole.deadliest;
        worst = min_float(worst, part.survival);
    }
    return whole;
}

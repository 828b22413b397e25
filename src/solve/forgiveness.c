#include "solve/forgiveness.h"

#include <string.h>

#include "base/dice.h"
#include "core/step.h"

enum {
    MOST_SHIFT = 6,   /* ticks, either way. Small shifts are the likeliest. */
    MAX_CHANGES = 48, /* a longer leap is cut there */
    TUNING_TRIALS = 20,
    JUDGING_TRIALS = 60,
    RETIMING_PASSES = 4,
    EXACT = -1,     /* the trial in which nothing is shifted */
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
    TeamActions actions[MAX_CHANGES];
    bool stuns; /* on the route too, so that is no fault */
} Leap;

static bool has_footing(const World *world)
{
    return world_state(world) == STATE_GROUND || world_state(world) == STATE_LADDER;
}

static bool has_stunned(const World *world)
{
    return world->hero.is_stunned || world->partner.is_stunned;
}

/* Takes the route's next leap. False if the route has ended. */
static bool next_leap(Playback *playback, const Script *route, Leap *leap)
{
    const World *world = &playback->world;
    *leap = (Leap){.start = *world, .take_off = -1};
    for (TeamActions before = world_last_actions(world);
         leap->count < MAX_CHANGES && playback_step(playback, route);
         before = world_last_actions(world)) {
        leap->stuns |= has_stunned(world);
        if (!team_actions_equal(world_last_actions(world), before)) {
            leap->when[leap->count] = leap->ticks;
            leap->actions[leap->count++] = world_last_actions(world);
        }
        leap->ticks++;
        if (leap->take_off >= 0 && has_footing(world))
            break;
        leap->take_off = leap->take_off < 0 && !has_footing(world) ? leap->ticks : leap->take_off;
    }
    leap->landing = world->hero.body.at;
    return leap->ticks > 0;
}

static int roll_shift(Dice *dice)
{
    const int later = dice_roll(dice, MOST_SHIFT + 1);
    return later - dice_roll(dice, MOST_SHIFT + 1);
}

/* One try at a leap. It can be stopped after a change of keys, and copied to try several ends. */
typedef struct {
    World world;
    int number; /* which decides its shifts; or EXACT */
    int tick, changes_made;
    bool has_flown, has_ended;
} Trial;

static Trial trial_start(const Leap *leap, int number)
{
    return (Trial){.world = leap->start, .number = number};
}

/* Fills `due`, and returns the tick before which a landing is not the leap's end. */
static int shift_changes(const Leap *leap, int number, int *due)
{
    Dice dice = {(uint64_t)number * 7919};
    int last_press = 0;
    for (int i = 0; i < leap->count; i++) {
        const int shift = number == EXACT ? 0 : roll_shift(&dice);
        due[i] = max_int(leap->when[i] + shift, i ? due[i - 1] + 1 : 0);
        const unsigned held = leap->actions[i].of[0].held | leap->actions[i].of[1].held;
        last_press = held & (HOLD_JUMP | HOLD_ROPE) ? due[i] : last_press;
    }
    return leap->take_off < 0 ? leap->ticks : last_press;
}

/* Until it has made that many changes, or the body has come down after the last key. */
static void trial_run(Trial *trial, const Leap *leap, int changes)
{
    World *world = &trial->world;
    int due[MAX_CHANGES];
    const int soonest = shift_changes(leap, trial->number, due);
    while (!trial->has_ended && trial->changes_made < changes) {
        const int tick = trial->tick++;
        const bool is_due = trial->changes_made < leap->count && tick == due[trial->changes_made];
        world_step_team(world,
                        is_due ? leap->actions[trial->changes_made++] : world_last_actions(world));
        if (has_stunned(world) && !leap->stuns)
            world_kill(world); /* a rescue is not counted on */
        trial->has_flown |= !has_footing(world);
        trial->has_ended =
            !world_is_live(world) || trial->tick == leap->ticks + OVERTIME ||
            (has_footing(world) && tick > soonest && (trial->has_flown || tick > leap->ticks));
    }
}

static World trial_end(Trial trial, const Leap *leap)
{
    trial_run(&trial, leap, MAX_CHANGES + 1);
    return trial.world;
}

static bool has_arrived(const Leap *leap, const World *world)
{
    const Vec miss = vec_sub(world->hero.body.at, leap->landing);
    return world->won || (!world->dead_ticks && fabsf(miss.x) <= same_place_across &&
                          fabsf(miss.y) <= same_place_down);
}

/* The trials that a leap is retimed for. The one that failed last is tried first. */
typedef struct {
    Trial exact, trials[TUNING_TRIALS];
    int order[TUNING_TRIALS];
    int faults; /* of the leap as it stands */
} Retiming;

/* A death counts 3, and coming down in the wrong place 1. It stops counting at those to beat. */
static int faults_of(const Leap *leap, Retiming *retiming)
{
    const World exact = trial_end(retiming->exact, leap);
    int faults = has_arrived(leap, &exact) ? 0 : retiming->faults;
    for (int place = 0; place < TUNING_TRIALS && faults < retiming->faults; place++) {
        const int number = retiming->order[place];
        const World end = trial_end(retiming->trials[number], leap);
        if (has_arrived(leap, &end))
            continue;
        faults += end.dead_ticks ? 3 : 1;
        memmove(retiming->order + 1, retiming->order, (size_t)place * sizeof number);
        retiming->order[0] = number;
    }
    return faults;
}

/* Moves the changes from `first` up to `end`, if that helps. */
static void try_shift(Leap *leap, Retiming *retiming, int first, int end, int shift)
{
    Leap shifted = *leap;
    for (int i = first; i < end; i++)
        shifted.when[i] += shift;
    const int faults = faults_of(&shifted, retiming);
    if (faults < retiming->faults) {
        retiming->faults = faults;
        *leap = shifted;
    }
}

/* What comes before a change is the same however it is moved, so that is played only once. */
static void run_trials_to(Retiming *retiming, const Leap *leap, int change)
{
    for (int i = EXACT; i < TUNING_TRIALS; i++) {
        Trial *trial = i == EXACT ? &retiming->exact : &retiming->trials[i];
        if (change == 0)
            *trial = trial_start(leap, i);
        trial_run(trial, leap, change);
    }
}

static void retime(Leap *leap)
{
    static const int shifts[RETIMING_PASSES] = {6, 4, 4, 2};
    Retiming retiming = {.faults = 3 * TUNING_TRIALS + 1};
    for (int i = 0; i < TUNING_TRIALS; i++)
        retiming.order[i] = i;
    run_trials_to(&retiming, leap, 0);
    retiming.faults = faults_of(leap, &retiming);
    for (int pass = 0; pass < RETIMING_PASSES; pass++) {
        for (int change = 0; change < leap->count && retiming.faults > 0; change++) {
            run_trials_to(&retiming, leap, change);
            for (int way = -1; way <= 1 && retiming.faults > 0; way += 2) {
                try_shift(leap, &retiming, change, leap->count, way * shifts[pass]);
                try_shift(leap, &retiming, change, change + 1, way * shifts[pass]);
            }
        }
    }
}

/* On other shifts than those that it was retimed for. */
static Forgiveness judge(const Leap *leap)
{
    Forgiveness result = {0};
    int survivors = 0;
    for (int trial = 0; trial < JUDGING_TRIALS; trial++) {
        const World end = trial_end(trial_start(leap, TUNING_TRIALS + trial), leap);
        survivors += !end.dead_ticks;
        result.deadliest = end.dead_ticks ? spot_of(end.hero.body.at) : result.deadliest;
    }
    result.survival = (float)survivors / (float)JUDGING_TRIALS;
    return result;
}

/* `worst` is the least survival of any leap so far. */
static void add_leap(Forgiveness *whole, float *worst, Forgiveness leap)
{
    whole->survival *= leap.survival;
    whole->deadliest = leap.survival < *worst ? leap.deadliest : whole->deadliest;
    *worst = min_float(*worst, leap.survival);
}

Forgiveness forgiveness_of(const World *start, const Script *route, int first_tick, int last_tick,
                           float to_beat)
{
    Playback playback = {.world = *start, .first_tick = start->tick};
    Forgiveness whole = {.survival = 1};
    float worst = 1;
    Leap leap;
    for (int tick = 0;
         tick < last_tick && whole.survival >= to_beat && next_leap(&playback, route, &leap);) {
        tick += leap.ticks;
        if (tick <= first_tick)
            continue;
        Forgiveness part = judge(&leap);
        if (part.survival < 1) {
            retime(&leap);
            const Forgiveness retimed = judge(&leap);
            part = retimed.survival > part.survival ? retimed : part;
        }
        add_leap(&whole, &worst, part);
    }
    return whole;
}

Forgiveness forgiveness_as_played(const World *start, const Script *route)
{
    Playback playback = {.world = *start, .first_tick = start->tick};
    Forgiveness whole = {.survival = 1};
    float worst = 1;
    for (Leap leap; next_leap(&playback, route, &leap);)
        add_leap(&whole, &worst, judge(&leap));
    return whole;
}

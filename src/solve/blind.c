#include "solve/blind.h"

#include "base/dice.h"
#include "core/step.h"

enum {
    LEVEL_TICKS = 90 * TICKS_PER_SECOND,
    STRETCH_TICKS = 15 * TICKS_PER_SECOND,
    JUMP_HOLD_TICKS = 22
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
    world_step(world, (Actions){.held = hold_x(rhythm->way) | (throws ? HOLD_ROPE : 0U) |
                                        (jumps ? HOLD_JUMP : 0U)});
}

bool blind_wins(const World *start, int way, int rhythm)
{
    const Rhythm beat = rhythm_of(rhythm, way);
    World world = *start;
    for (int tick = 0; tick < LEVEL_TICKS && !world.won; tick++)
        play_beat(&world, &beat, tick);
    return world.won;
}

bool blind_passes(const Stretch *stretch, int rhythm)
{
    const Rhythm beat = rhythm_of(rhythm, stretch->way);
    World world = stretch->start;
    for (int tick = 0; tick < STRETCH_TICKS && !stretch_is_passed(stretch, &world); tick++)
        play_beat(&world, &beat, tick);
    return stretch_is_passed(stretch, &world);
}

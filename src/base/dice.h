/*
 * Seeded random numbers, which are the same on every machine. Roll at most once in an expression,
 * since compilers differ on the order of its parts.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/hash.h"

typedef struct {
    uint64_t state;
} Dice;

/* From 0 to `sides` - 1. */
static inline int dice_roll(Dice *dice, int sides)
{
    dice->state = dice->state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (int)((dice->state >> 33) % (uint64_t)sides);
}

/* Both ends are included. */
static inline int dice_between(Dice *dice, int low, int high)
{
    return low + dice_roll(dice, high - low + 1);
}

static inline bool dice_chance(Dice *dice, int percent)
{
    return dice_roll(dice, 100) < percent;
}

/* Other dice for each `number`, which are unlike these and each other. These are not rolled. */
static inline Dice dice_branch(Dice dice, uint32_t number)
{
    const uint64_t hash = hash_word(hash_word(HASH_START, number), (uint32_t)(dice.state >> 32));
    return (Dice){hash_word(hash, (uint32_t)dice.state)};
}

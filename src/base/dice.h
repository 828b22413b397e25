/* Seeded random numbers, which are the same on every machine. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Dice;

/* From 0 to `sides` - 1. */
static inline int dice_roll(Dice *dice, int sides)
{
    dice->state = dice->state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (int)((dice->state >> 33) % (uint64_t)sides);
}

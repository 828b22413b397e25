#include "generate/difficulty.h"

#include <assert.h>

static const Difficulty difficulties[HARDEST] = {
    {"gentle", 90, 800, 1, 3, 4, 10, 13, 104, -6, 50},
    {"easy", 75, 860, 1, 4, 4, 8, 11, 110, -2, 15},
    {"brisk", 60, 920, 2, 4, 3, 6, 9, 116, 2, 0},
    {"hard", 45, 980, 2, 5, 2, 4, 8, 122, 5, 0},
    {"fierce", 25, 1040, 3, 6, 1, 3, 6, 128, 8, 0},
};

const Difficulty *difficulty_of(int number)
{
    assert(number >= EASIEST && number <= HARDEST);
    return &difficulties[number - EASIEST];
}

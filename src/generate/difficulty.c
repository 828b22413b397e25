#include "generate/difficulty.h"

#include <assert.h>

static const Difficulty difficulties[HARDEST] = {
    {"gentle", 90, 1, 3, 1, 4, 10, 13, 104, -6, 50}, {"easy", 65, 2, 4, 2, 4, 8, 11, 106, -4, 15},
    {"brisk", 45, 2, 5, 2, 4, 7, 9, 112, 0, 0},      {"hard", 20, 3, 5, 3, 3, 5, 7, 114, 1, 0},
    {"fierce", 5, 3, 6, 4, 2, 3, 5, 120, 4, 0},
};

const Difficulty *difficulty_of(int number)
{
    assert(number >= EASIEST && number <= HARDEST);
    return &difficulties[number - EASIEST];
}

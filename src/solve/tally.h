/* How often each 64-bit key has been met. A zeroed Tally is empty. */
#ifndef GRAPNEL_SOLVE_TALLY_H
#define GRAPNEL_SOLVE_TALLY_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint32_t mark; /* stands for the key: a rare clash only merges two states */
    int count;
} TallySlot;

typedef struct {
    TallySlot *slots;
    size_t used, size;
} Tally;

/* Counts the key, and returns how often it had been met before. */
int tally_add(Tally *tally, uint64_t key);
void tally_free(Tally *tally);

/* Folds one more number into a key. */
static inline uint64_t tally_mix(uint64_t key, int64_t number)
{
    key = (key ^ (uint64_t)number) * UINT64_C(0x9E3779B97F4A7C15);
    return key ^ key >> 29;
}

#endif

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

#endif

/* How often each 64-bit key has been met. A zeroed HashCounter is empty. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint32_t mark; /* stands for the key: a rare clash only merges two states */
    int count;
} CounterSlot;

typedef struct {
    CounterSlot *slots;
    size_t used, size;
} HashCounter;

/* Counts the key, and returns how often it had been met before. */
int hash_counter_add(HashCounter *counter, uint64_t key);
void hash_counter_free(HashCounter *counter);

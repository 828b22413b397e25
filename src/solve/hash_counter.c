#include "solve/hash_counter.h"

#include <stdlib.h>

#include "base/memory.h"

static CounterSlot *slot_for(const HashCounter *counter, uint32_t mark)
{
    size_t at = mark & (counter->size - 1);
    while (counter->slots[at].count && counter->slots[at].mark != mark)
        at = (at + 1) & (counter->size - 1);
    return &counter->slots[at];
}

static void grow(HashCounter *counter)
{
    HashCounter larger = {.used = counter->used, .size = counter->size ? 2 * counter->size : 4096};
    larger.slots = memory_zeroed(larger.size, sizeof *larger.slots);
    for (size_t i = 0; i < counter->size; i++)
        if (counter->slots[i].count)
            *slot_for(&larger, counter->slots[i].mark) = counter->slots[i];
    free(counter->slots);
    *counter = larger;
}

int hash_counter_add(HashCounter *counter, uint64_t key)
{
    if (counter->used * 3 >= counter->size * 2)
        grow(counter);
    const uint32_t mark = (uint32_t)(key >> 32);
    CounterSlot *slot = slot_for(counter, mark);
    counter->used += slot->count == 0;
    slot->mark = mark;
    return slot->count++;
}

void hash_counter_free(HashCounter *counter)
{
    free(counter->slots);
    *counter = (HashCounter){0};
}

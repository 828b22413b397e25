#include "solve/tally.h"

#include <stdlib.h>

#include "core/memory.h"

static TallySlot *slot_for(const Tally *tally, uint32_t mark)
{
    size_t at = mark & (tally->size - 1);
    while (tally->slots[at].count && tally->slots[at].mark != mark)
        at = (at + 1) & (tally->size - 1);
    return &tally->slots[at];
}

static void grow(Tally *tally)
{
    Tally larger = {.used = tally->used, .size = tally->size ? 2 * tally->size : 4096};
    larger.slots = memory_zeroed(larger.size, sizeof *larger.slots);
    for (size_t i = 0; i < tally->size; i++)
        if (tally->slots[i].count)
            *slot_for(&larger, tally->slots[i].mark) = tally->slots[i];
    free(tally->slots);
    *tally = larger;
}

int tally_add(Tally *tally, uint64_t key)
{
    if (tally->used * 3 >= tally->size * 2)
        grow(tally);
    const uint32_t mark = (uint32_t)(key >> 32);
    TallySlot *slot = slot_for(tally, mark);
    tally->used += slot->count == 0;
    slot->mark = mark;
    return slot->count++;
}

void tally_free(Tally *tally)
{
    free(tally->slots);
    *tally = (Tally){0};
}

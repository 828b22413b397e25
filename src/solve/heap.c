#include "solve/heap.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"

void heap_push(Heap *heap, int cost, int item)
{
    heap->entries =
        memory_reserve(heap->entries, &heap->capacity, heap->count + 1, sizeof(HeapEntry));
    size_t at = heap->count++;
    for (; at > 0 && heap->entries[(at - 1) / 2].cost > cost; at = (at - 1) / 2)
        heap->entries[at] = heap->entries[(at - 1) / 2];
    heap->entries[at] = (HeapEntry){cost, item};
}

HeapEntry heap_pop(Heap *heap)
{
    assert(heap->count > 0);
    HeapEntry *entries = heap->entries;
    const HeapEntry first = entries[0];
    const HeapEntry last = entries[--heap->count];
    size_t at = 0;
    for (size_t child = 1; child < heap->count; at = child, child = 2 * at + 1) {
        child += child + 1 < heap->count && entries[child + 1].cost < entries[child].cost;
        if (entries[child].cost >= last.cost)
            break;
        entries[at] = entries[child];
    }
    entries[at] = last;
    return first;
}

void heap_free(Heap *heap)
{
    free(heap->entries);
    *heap = (Heap){0};
}

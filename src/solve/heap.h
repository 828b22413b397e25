/* A queue of numbered things that gives up the cheapest first. A zeroed Heap is empty. */
#pragma once

#include <stddef.h>

typedef struct {
    int cost, item;
} HeapEntry;

typedef struct {
    HeapEntry *entries;
    size_t count, capacity;
} Heap;

void heap_push(Heap *heap, int cost, int item);
/* The heap must not be empty. */
HeapEntry heap_pop(Heap *heap);
void heap_free(Heap *heap);

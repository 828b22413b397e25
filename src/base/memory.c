#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static void *present(void *memory)
{
    if (!memory)
        abort();
    return memory;
}

void *memory_zeroed(size_t count, size_t size)
{
    return present(calloc(count ? count : 1, size));
}

void *memory_copy(const void *from, size_t size)
{
    void *copy = memory_zeroed(size, 1);
    return size ? memcpy(copy, from, size) : copy;
}

void *memory_resize(void *items, size_t count, size_t size)
{
    return present(realloc(items, (count ? count : 1) * size));
}

void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t size)
{
    if (items && needed <= *capacity)
        return items;
    *capacity = needed + needed / 2 + 16;
    return memory_resize(items, *capacity, size);
}

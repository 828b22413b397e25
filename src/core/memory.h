/*
 * Allocation that cannot return NULL. Every input has a limit that keeps the game's needs small,
 * so running out is treated as a crash: abort(), whose handler restores the terminal.
 */
#ifndef GRAPNEL_CORE_MEMORY_H
#define GRAPNEL_CORE_MEMORY_H

#include <stddef.h>

/*
 * glibc keeps what is freed, so one large save would stay for good. After the first of these, large
 * blocks go back to the system at once. The second gives back the rest.
 */
void memory_start(void);
void memory_trim(void);

void *memory_zeroed(size_t count, size_t size);
void *memory_copy(const void *from, size_t size);
void *memory_resize(void *items, size_t count, size_t size);
/* Returns `items` with room for at least `needed` of them, and updates `capacity`. */
void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t size);

#endif

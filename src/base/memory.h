/*
 * Allocation that cannot return NULL. Every input has a limit that keeps the game's needs small,
 * so running out is treated as a crash: abort(), whose handler restores the terminal.
 */
#pragma once

#include <stddef.h>

void *memory_zeroed(size_t count, size_t size);
void *memory_copy(const void *from, size_t size);
void *memory_resize(void *items, size_t count, size_t size);
/* Returns `items` with room for at least `needed` of them, and updates `capacity`. */
void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t size);

/* Locks between processes, which the system frees when their holder dies. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

/* Locks PATH.lock, and returns a descriptor for lock_release, or -1. */
int lock_take(const char *path, bool wait);
void lock_release(int lock);
/* The other process that holds that lock, or 0. */
pid_t lock_holder(const char *path);

/* The same for one of many locks in a single file. A process may hold only one of them. */
int lock_take_one(const char *path, uint64_t number, bool wait);
pid_t lock_holder_of_one(const char *path, uint64_t number);

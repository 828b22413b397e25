/* A player's keyboard, with true releases or with only repeats. */
#pragma once

#include <stdint.h>

#include "input/event.h"

typedef struct {
    bool has_releases;
    const char *repeating; /* without releases, the last key that was pressed */
    int64_t now_ms, repeat_ms;
    char typed[128]; /* its owner sends this on, and empties it */
} Keyboard;

/* `key` is an arrow or one character. */
void keyboard_key(Keyboard *keyboard, const char *key, Stroke stroke);
/* Moves its clock on, which may type a repeat. */
void keyboard_wait_until(Keyboard *keyboard, int64_t now_ms);

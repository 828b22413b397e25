/* Telling taps from a held key's repeats by their timing alone, and learning that timing. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { LONGEST_DELAY_MS = 660, MIN_DELAY_MS = 150, MAX_DELAY_MS = 1000 };
/* No finger does two things this close together: a link or a terminal has bunched them. */
enum { TOGETHER_MS = 8 };

typedef enum {
    PRESS_LONE,
    PRESS_DOUBLE,  /* the second tap of two */
    PRESS_TAPPING, /* a third, or later: stepping, and not a double tap that is held */
    PRESS_DUE,     /* just when the first repeat would come: a tap, or a hold */
    PRESS_REPEAT,
} PressKind;

typedef struct {
    int64_t last_ms;
    uint32_t key;
    PressKind kind; /* of the latest key */
    int delay_ms;
    int gap_ms; /* between repeats */
    bool learned;
    bool after_double;  /* these presses of one key began with a double tap */
    bool holds_doubles; /* the player held their last double tap, as one does to run */
    int pause_ms;       /* that came before this burst */
    int burst;          /* short gaps in a row */
} KeyRepeat;

/* `delay_ms` is what was learned before, or 0. */
KeyRepeat key_repeat_start(int delay_ms);
void key_repeat_hear(KeyRepeat *timing, uint32_t key, int64_t now_ms);
/* How long after the latest key its first repeat is overdue, and how long its next. */
int key_repeat_first_wait_ms(const KeyRepeat *timing);
int key_repeat_next_wait_ms(const KeyRepeat *timing);

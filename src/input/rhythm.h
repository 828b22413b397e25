/* Telling taps from a held key's repeats by their timing alone, and learning that timing. */
#ifndef GRAPNEL_INPUT_RHYTHM_H
#define GRAPNEL_INPUT_RHYTHM_H

#include <stdbool.h>
#include <stdint.h>

enum { LONGEST_DELAY_MS = 660, MIN_DELAY_MS = 150, MAX_DELAY_MS = 1000 };

typedef enum {
    BEAT_LONE,
    BEAT_DOUBLE,  /* the second tap of two */
    BEAT_TAPPING, /* a third, or later: stepping, and not a double tap that is held */
    BEAT_DUE,     /* just when the first repeat would come: a tap, or a hold */
    BEAT_REPEAT,
} Beat;

typedef struct {
    int64_t last_ms;
    uint32_t key;
    Beat beat; /* of the latest key */
    int delay_ms;
    int gap_ms; /* between repeats */
    bool learned;
    int pause_ms; /* that came before this burst */
    int burst;    /* short gaps in a row */
} Rhythm;

/* `delay_ms` is what was learned before, or 0. */
Rhythm rhythm_start(int delay_ms);
void rhythm_hear(Rhythm *rhythm, uint32_t key, int64_t now_ms);
/* How long after the latest key its first repeat is overdue, and how long its next. */
int rhythm_first_wait_ms(const Rhythm *rhythm);
int rhythm_next_wait_ms(const Rhythm *rhythm);

#endif

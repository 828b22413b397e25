#include "input/rhythm.h"

#include <stdlib.h>

#include "core/geometry.h"

enum {
    TOGETHER_MS = 8, /* no finger is this quick: a link has bunched them */
    REPEAT_MS = 150,
    DOUBLE_MS = 205,
    JITTER_MS = 70,
    BURST_TO_LEARN = 4,
    SHORTEST_WAIT_MS = 100,
    LONGEST_WAIT_MS = 166,
};

Rhythm rhythm_start(int delay_ms)
{
    return (Rhythm){
        .delay_ms = delay_ms ? delay_ms : LONGEST_DELAY_MS, .gap_ms = 83, .learned = delay_ms > 0};
}

static Beat classify(const Rhythm *rhythm, int gap_ms)
{
    const bool after_tap = rhythm->beat == BEAT_LONE || rhythm->beat == BEAT_TAPPING;
    const bool in_series = rhythm->beat == BEAT_DOUBLE || rhythm->beat == BEAT_TAPPING;
    if (gap_ms <= REPEAT_MS)
        return after_tap && gap_ms > TOGETHER_MS ? BEAT_DOUBLE : BEAT_REPEAT;
    if (gap_ms <= DOUBLE_MS)
        return in_series ? BEAT_TAPPING : BEAT_DOUBLE;
    const bool due = rhythm->learned ? abs(gap_ms - rhythm->delay_ms) <= JITTER_MS
                                     : gap_ms <= LONGEST_DELAY_MS + JITTER_MS;
    if (due)
        return BEAT_DUE;
    return in_series && gap_ms <= MAX_DELAY_MS ? BEAT_TAPPING : BEAT_LONE;
}

static void learn(Rhythm *rhythm, int gap_ms)
{
    if (gap_ms > REPEAT_MS) {
        rhythm->pause_ms = gap_ms;
        rhythm->burst = 0;
        return;
    }
    if (gap_ms <= TOGETHER_MS)
        return;
    if (++rhythm->burst > 1)
        rhythm->gap_ms = (3 * rhythm->gap_ms + gap_ms + 2) / 4;
    if (rhythm->burst == BURST_TO_LEARN && rhythm->pause_ms > MIN_DELAY_MS &&
        rhythm->pause_ms <= MAX_DELAY_MS) {
        /* Jitter is averaged out; a real change is taken at once. */
        const bool near = rhythm->learned && abs(rhythm->pause_ms - rhythm->delay_ms) <= JITTER_MS;
        rhythm->delay_ms =
            near ? (3 * rhythm->delay_ms + rhythm->pause_ms + 2) / 4 : rhythm->pause_ms;
        rhythm->learned = true;
    }
}

void rhythm_hear(Rhythm *rhythm, uint32_t key, int64_t now_ms)
{
    const int64_t since_ms = now_ms - rhythm->last_ms;
    const int gap_ms =
        key == rhythm->key && since_ms <= MAX_DELAY_MS ? (int)since_ms : 2 * MAX_DELAY_MS;
    rhythm->beat = classify(rhythm, gap_ms);
    learn(rhythm, gap_ms);
    rhythm->key = key;
    rhythm->last_ms = now_ms;
}

int rhythm_first_wait_ms(const Rhythm *rhythm)
{
    return rhythm->delay_ms + JITTER_MS;
}

int rhythm_next_wait_ms(const Rhythm *rhythm)
{
    return clamp_int(rhythm->gap_ms + JITTER_MS, SHORTEST_WAIT_MS, LONGEST_WAIT_MS);
}

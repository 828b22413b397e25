#include "input/key_repeat.h"

#include <stdlib.h>

#include "base/maths.h"

enum {
    REPEAT_MS = 150,
    DOUBLE_MS = 205,
    JITTER_MS = 70,
    BURST_TO_LEARN = 4,
    SHORTEST_WAIT_MS = 100,
    LONGEST_WAIT_MS = 166,
};

KeyRepeat key_repeat_start(int delay_ms)
{
    return (KeyRepeat){
        .delay_ms = delay_ms ? delay_ms : LONGEST_DELAY_MS, .gap_ms = 83, .learned = delay_ms > 0};
}

static PressKind classify(const KeyRepeat *timing, int gap_ms)
{
    const bool after_tap = timing->kind == PRESS_LONE || timing->kind == PRESS_TAPPING;
    const bool in_series = timing->kind == PRESS_DOUBLE || timing->kind == PRESS_TAPPING;
    if (gap_ms <= REPEAT_MS)
        return after_tap && gap_ms > TOGETHER_MS ? PRESS_DOUBLE : PRESS_REPEAT;
    if (gap_ms <= DOUBLE_MS)
        return in_series ? PRESS_TAPPING : PRESS_DOUBLE;
    const bool due = timing->learned ? abs(gap_ms - timing->delay_ms) <= JITTER_MS
                                     : gap_ms <= LONGEST_DELAY_MS + JITTER_MS;
    if (due)
        return PRESS_DUE;
    return in_series && gap_ms <= MAX_DELAY_MS ? PRESS_TAPPING : PRESS_LONE;
}

static void learn(KeyRepeat *timing, int gap_ms)
{
    if (gap_ms > REPEAT_MS) {
        timing->pause_ms = gap_ms;
        timing->burst = 0;
        return;
    }
    if (gap_ms <= TOGETHER_MS)
        return;
    if (++timing->burst > 1)
        timing->gap_ms = (3 * timing->gap_ms + gap_ms + 2) / 4;
    if (timing->burst == BURST_TO_LEARN && timing->pause_ms > MIN_DELAY_MS &&
        timing->pause_ms <= MAX_DELAY_MS) {
        /* Jitter is averaged out; a real change is taken at once. */
        const bool near = timing->learned && abs(timing->pause_ms - timing->delay_ms) <= JITTER_MS;
        timing->delay_ms =
            near ? (3 * timing->delay_ms + timing->pause_ms + 2) / 4 : timing->pause_ms;
        timing->learned = true;
    }
}

void key_repeat_hear(KeyRepeat *timing, uint32_t key, int64_t now_ms)
{
    const int64_t since_ms = now_ms - timing->last_ms;
    const int gap_ms =
        key == timing->key && since_ms <= MAX_DELAY_MS ? (int)since_ms : 2 * MAX_DELAY_MS;
    const bool was_due = timing->kind == PRESS_DUE;
    if (timing->kind == PRESS_DOUBLE && since_ms > key_repeat_first_wait_ms(timing))
        timing->holds_doubles = false;
    timing->kind = classify(timing, gap_ms);
    timing->holds_doubles |= timing->after_double && was_due && timing->kind == PRESS_REPEAT;
    if (timing->kind != PRESS_DUE && timing->kind != PRESS_REPEAT)
        timing->after_double = timing->kind == PRESS_DOUBLE;
    learn(timing, gap_ms);
    timing->key = key;
    timing->last_ms = now_ms;
}

int key_repeat_first_wait_ms(const KeyRepeat *timing)
{
    return timing->delay_ms + JITTER_MS;
}

int key_repeat_next_wait_ms(const KeyRepeat *timing)
{
    return clamp_int(timing->gap_ms + JITTER_MS, SHORTEST_WAIT_MS, LONGEST_WAIT_MS);
}

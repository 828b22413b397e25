#include "run/same_keys.h"

#include <stdlib.h>

#include "base/memory.h"

enum { SLACK_TICKS = 2 };

/* For each tick, the keys that go down on it. */
typedef struct {
    uint8_t *keys;
    int ticks, count;
    unsigned used; /* all of the keys */
} Presses;

static int count_of(unsigned keys)
{
    int count = 0;
    for (; keys; keys >>= 1)
        count += (int)(keys & 1);
    return count;
}

static Presses presses_of(const Script *script, unsigned counted)
{
    Presses presses = {.keys = memory_zeroed((size_t)script->ticks, 1)};
    unsigned held = 0;
    for (const ScriptLine *line = script->lines; line != script_end(script); line++) {
        if (line->ticks == 0)
            continue;
        const unsigned now = line->actions.of[0].held | line->actions.of[1].held;
        presses.keys[presses.ticks] = (uint8_t)(now & ~held & counted);
        presses.used |= presses.keys[presses.ticks];
        presses.count += count_of(presses.keys[presses.ticks]);
        presses.ticks += line->ticks;
        held = now;
    }
    return presses;
}

static bool matches(const Presses *run, const Presses *original, int delay)
{
    int spare = original->count / 10;
    for (int tick = 0; tick < original->ticks && spare >= 0; tick++) {
        unsigned missing = original->keys[tick];
        for (int near = max_int(0, tick + delay - SLACK_TICKS);
             missing && near <= min_int(tick + delay + SLACK_TICKS, run->ticks - 1); near++)
            missing &= ~(unsigned)run->keys[near];
        spare -= count_of(missing);
    }
    return spare >= 0;
}

/* They are lined up at the start, and then at the finish. A storm of keys would match anything. */
bool has_same_keys(const Script *run, const Script *original, int least_presses)
{
    const Presses other = presses_of(original, HOLD_AIM - 1);
    const Presses own = presses_of(run, other.used);
    const bool can_tell = other.count >= least_presses && own.count <= 3 * other.count;
    bool is_same = false;
    for (int delay = -SLACK_TICKS; can_tell && !is_same && delay <= SLACK_TICKS; delay++)
        is_same =
            matches(&own, &other, delay) || matches(&own, &other, delay + own.ticks - other.ticks);
    free(own.keys);
    free(other.keys);
    return is_same;
}

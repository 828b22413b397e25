#include "core/pair/signals.h"

enum { BEAT_TICKS = TICKS_PER_SECOND, BEATS = 3, WORD_TICKS = 2 * TICKS_PER_SECOND };

void signal_step(Climber *climber, Actions actions)
{
    const unsigned pressed = actions.held & ~climber->last.held;
    climber->signal_ticks = max_int(0, climber->signal_ticks - 1);
    for (int signal = 0; signal < SIGNAL_COUNT; signal++) {
        if (!(pressed & (unsigned)HOLD_GO << signal))
            continue;
        climber->signal = (Signal)signal;
        climber->signal_ticks = signal == SIGNAL_COUNTDOWN ? (BEATS + 1) * BEAT_TICKS : WORD_TICKS;
    }
    const bool counts = climber->signal == SIGNAL_COUNTDOWN;
    const int left = climber->signal_ticks;
    if (counts ? left > 0 && left % BEAT_TICKS == 0 : left == WORD_TICKS)
        climber->events |=
            climber->signal == SIGNAL_GO || left == BEAT_TICKS ? DID_SIGNAL_GO : DID_SIGNAL;
}

const char *signal_words(const Climber *climber)
{
    static const char *const words[] = {"go!", "wait!", "here!"};
    static const char *const beats[BEATS + 1] = {"go!", "1...", "2...", "3..."};
    if (climber->signal_ticks <= 0)
        return NULL;
    return climber->signal == SIGNAL_COUNTDOWN
               ? beats[min_int(BEATS, (climber->signal_ticks - 1) / BEAT_TICKS)]
               : words[climber->signal];
}

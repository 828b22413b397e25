/* A keyboard and a clock for the input module: timed bytes in, a stepped world out. */
#pragma once

#include "base/buffer.h"
#include "input/controls.h"
#include "input/decoder.h"

#define RIGHT "\x1b[C"
#define LEFT "\x1b[D"
#define UP "\x1b[A"
#define DOWN "\x1b[B"

/* Plain data, so that the solver can copy it. */
typedef struct {
    Controls controls;
    int delay_ms, gap_ms, jitter_ms; /* the keyboard's repeat, and the link's unevenness */
    const char *held;                /* the bytes of the key that is repeating, or NULL */
    int next_repeat_ms;
} Typist;

Typist typist_start(Scheme scheme, int delay_ms, int hertz, bool learned);
/* The time at which the world's next tick runs. */
int typist_now_ms(const World *world);
/* Bytes arrive just before the next tick. They are added to `log`, if there is one, as a trace. */
void typist_send(Typist *typist, const World *world, const char *bytes, int at_ms, Buffer *log);
/* Like any key, both end the repeats of the one before. */
void typist_tap(Typist *typist, const World *world, const char *key, Buffer *log);
void typist_hold(Typist *typist, const World *world, const char *key, Buffer *log);
/* Returns the tick's events. */
unsigned typist_tick(Typist *typist, World *world, Buffer *log);

/* A trace is lines of milliseconds, a tab, and bytes with \e and \xNN. Plays to `until_ms`. */
void typist_play_trace(Typist *typist, World *world, const char *trace, int until_ms);
/* Takes one line off a trace. False at the end. */
bool trace_next(const char **trace, int *at_ms, char bytes[32]);

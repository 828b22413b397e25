/* A pretend keyboard and clock for the input module: timed bytes in, a stepped world out. */
#pragma once

#include "base/buffer.h"
#include "input/controls.h"
#include "input/decoder.h"

#define RIGHT "\x1b[C"
#define LEFT "\x1b[D"
#define UP "\x1b[A"
#define DOWN "\x1b[B"

enum { USUAL_REPEAT_DELAY_MS = 500, USUAL_REPEAT_HERTZ = 30 };

/* Plain data, so that the solver can copy it. */
typedef struct {
    Controls controls;
    int delay_ms, gap_ms, jitter_ms; /* the keyboard's repeat, and the link's unevenness */
    const char *held;                /* the bytes of the key that is repeating, or NULL */
    int next_repeat_ms;
    bool releases;      /* the terminal speaks the kitty protocol */
    const char *finger; /* the key that is being held, whether or not it still repeats; or NULL */
    const char *tapped; /* a key that is to be let go at `tap_ends_ms`; or NULL */
    int tap_ends_ms;
    bool swaps;   /* climbers, before the next tick */
    bool is_away; /* the new one is still left alone, until its first move */
} Typist;

Typist typist_start(Scheme scheme, int delay_ms, int hertz, bool learned);
Typist typist_with_releases(const World *world);
/* The time at which the world's next tick runs. */
int typist_now_ms(const World *world);
/* Bytes arrive just before the next tick. They are added to `log`, if there is one, as a trace. */
void typist_send(Typist *typist, const World *world, const char *bytes, int at_ms, Buffer *log);
/* Like any key, both end the repeats of the one before. A hold takes the finger off the last. */
void typist_tap(Typist *typist, const World *world, const char *key, Buffer *log);
void typist_hold(Typist *typist, const World *world, const char *key, Buffer *log);
void typist_let_go(Typist *typist, const World *world, Buffer *log);
/* Returns the tick's events. */
unsigned typist_tick(Typist *typist, World *world, Buffer *log);

/*
 * Whether keys are truly held, and on whose word. Every source gives the same events, and any of
 * them can stop at any moment, as when a multiplexer is attached from another terminal.
 */
#pragma once

#include "input/event.h"

/* Zeroed, there is no source. */
typedef struct {
    ReleaseSource source;

    /* kitty sends an arrow's press just as a terminal without releases does, so it is in doubt. */
    uint32_t doubted_key; /* until anything follows that only the protocol sends; or 0 */
    int64_t doubted_ms;
    bool proven;         /* a release has come */
    bool marks_presses;  /* this terminal does not, so a bare press shows that it has gone */
    bool slow_to_repeat; /* a doubt has proved wrong, so silence tells nothing */
} Releases;

/* Every event goes here, with its verb and its time. */
void releases_observe(Releases *releases, const Event *event);
/* Gives up on a press that has been followed by neither a repeat nor a release. */
void releases_expire(Releases *releases, int64_t now_ms);

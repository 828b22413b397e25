/*
 * Whether keys are truly held, and on whose word. Every source gives the same events, and any of
 * them can stop at any moment, as when a multiplexer is attached from another terminal. Some also
 * make their releases up, so each earns trust by how it behaves, for each class of key.
 */
#pragma once

#include "input/event.h"

typedef struct {
    int64_t pressed_ms, released_ms;
    uint32_t key;    /* the last that was pressed; or 0 */
    uint8_t credit;  /* how many more presses may be released in the same instant */
    bool is_guessed; /* the source does not see these keys, or makes their releases up */
} ClassTrust;

/* Zeroed, there is no source. */
typedef struct {
    ReleaseSource source;
    ClassTrust classes[KEY_CLASS_COUNT];

    /* kitty sends an arrow's press just as a terminal without releases does, so it is in doubt. */
    uint32_t doubted_key; /* until anything follows that only the protocol sends; or 0 */
    int64_t doubted_ms;
    bool proven;         /* a release has come */
    bool marks_presses;  /* this terminal does not, so a bare press shows that it has gone */
    bool slow_to_repeat; /* a doubt has proved wrong, so silence tells nothing */
} Releases;

/* Every event goes here, with its verb and its time. A press may be changed to a repeat. */
void releases_observe(Releases *releases, Event *event);
/* Gives up on a press that has been followed by neither a repeat nor a release. */
void releases_expire(Releases *releases, int64_t now_ms);

static inline bool releases_are_true(const Releases *releases, KeyClass keys)
{
    return releases->source != RELEASES_NONE && !releases->classes[keys].is_guessed;
}

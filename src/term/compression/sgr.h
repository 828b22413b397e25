/*
 * Shortens the colour codes (SGR sequences) that ncurses sends. It restates every attribute and
 * both colours at each change, which is most of a frame. This sends only what differs, and only
 * when something is about to be painted. compression.h says what it assumes.
 */
#pragma once

#include "base/buffer.h"
#include "view/canvas/pen.h"

typedef struct {
    Pen wanted; /* by ncurses */
    Pen sent;
} SgrState;

/* For a terminal in no known state. */
SgrState sgr_start(void);
/* `frame` is whole sequences of ECMA-48. */
void sgr_shorten(SgrState *sgr, const char *frame, Buffer *out);

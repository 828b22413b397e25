/* The replay that --record asks for. A win ends it, so that a later try cannot replace it. */
#pragma once

#include "game/attempt.h"

/* Set the path, which may be NULL for no recording, and zero the rest. */
typedef struct {
    const char *path;
    bool won;
    Buffer unsaved;
} Recording;

/* When an attempt is over. */
void recording_take(Recording *recording, Attempt *attempt);
/* Tries once more to write what could not be written, and frees it. */
bool recording_end(Recording *recording, Message *why);

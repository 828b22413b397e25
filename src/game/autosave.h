/*
 * What is saved of an attempt: progress, replays, and the run to continue. The
 * autosave functions only hand it to the profile, which writes it later.
 */
#pragma once

#include "game/attempt.h"
#include "game/profile.h"

typedef enum {
    SAVE_NOTHING,
    SAVE_RESULTS, /* progress and replays */
    SAVE_PLACE,   /* those, and in the campaign the run that Continue goes back to */
} SaveScope;

/* After each step, with its events. */
void autosave_after_step(Profile *profile, Attempt *attempt, SaveScope scope, unsigned events);
/* The run can then be watched, and continued. */
void autosave_on_leaving(Profile *profile, Attempt *attempt, SaveScope scope);
/* The run can then only be watched. */
void autosave_on_restart(Profile *profile, Attempt *attempt, SaveScope scope);

/*
 * The replay that --record asks for. A win ends it, so that a later try cannot replace it. Set the
 * path, which may be NULL for no recording, and zero the rest.
 */
typedef struct {
    const char *path;
    bool won;
    Buffer unsaved;
} Recording;

/* When an attempt is over. */
void recording_take(Recording *recording, Attempt *attempt);
/* Tries once more to write what could not be written, and frees it. */
bool recording_end(Recording *recording, Message *why);

/* The level editor. */
#pragma once

#include "scenes/setup.h"

/*
 * Opens a file, a pack's folder, one of the player's maps, or a copy of a shipped level; or starts
 * a new map of that name. False, with faults, only if a file cannot be read or is over a limit.
 */
bool editor_open(SceneStack *stack, const PlaySetup *setup, const char *name, Faults *faults);
/* The same for one of the player's maps, which starts as that text if it is new. */
bool editor_open_or_start(SceneStack *stack, const PlaySetup *setup, const char *name, Span text,
                          Faults *faults);
/* The same for the player's copy of a shipped level. */
bool editor_open_copy(SceneStack *stack, const PlaySetup *setup, const PackEntry *original,
                      Faults *faults);

/* A guest's draft. It is saved as they go. */
void editor_open_work(SceneStack *stack, const PlaySetup *setup, WorkCode code);
/* The same, but it is played from its start at once, unless it has faults. */
void editor_play_work(SceneStack *stack, const PlaySetup *setup, WorkCode code);
/* Saves a new one, with only a floor, a start and an exit. */
bool editor_start_work(Guest *guest, Span name, WorkCode *code, Message *why);

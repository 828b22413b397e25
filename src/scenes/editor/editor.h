/* The level editor. */
#pragma once

#include "scenes/play/play.h"

/*
 * Opens a file, one of the player's maps, or a copy of a shipped level; or starts a new map of that
 * name. False, with faults, only if a file cannot be read or is over a limit.
 */
bool editor_open(SceneStack *stack, const PlaySetup *setup, const char *name, Faults *faults);

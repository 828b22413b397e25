/* The pause menu. */
#pragma once

#include "scenes/setup.h"

/* What a menu over a level asks of it. The level acts on it when the menu closes. */
typedef enum {
    REQUEST_NONE,
    REQUEST_RESTART,
    REQUEST_CHECKPOINT,
    REQUEST_PRACTICE,
    REQUEST_LEAVE,
    REQUEST_OF_MODE, /* a mode numbers its own from here */
} PlayRequest;

/* It may change the physics of the attempt, and the settings. `mode_label` may be NULL. */
void pause_menu_open(SceneStack *stack, const PlaySetup *setup, Attempt *attempt,
                     const char *leave_label, const char *mode_label, PlayRequest *request);

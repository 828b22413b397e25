/* What every command that takes over the terminal does before and after its scenes. */
#pragma once

#include "cli/options.h"
#include "cli/report.h"
#include "game/autosave.h"
#include "scenes/setup.h"

/* It owns what the scenes borrow. It points into itself, so it must not be moved. */
typedef struct {
    Profile profile;
    Controls controls;
    Catalogue catalogue; /* at home */
    PlaySetup play;
    SceneStack scenes;
    Recording recording;
    Buffer printout; /* printed once the terminal is handed back */
} Session;

/* Loads the player's files, and applies the options. It needs ending whatever the status. */
Status session_start(Session *session, const Options *options, Home home);
/* If all is well so far, runs the scenes. Then saves, and prints what is left to say. */
Status session_run(Session *session, Status so_far);

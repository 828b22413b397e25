/* What every command that takes over the terminal does before and after its scenes. */
#ifndef GRAPNEL_CLI_SESSION_H
#define GRAPNEL_CLI_SESSION_H

#include "cli/options.h"
#include "cli/report.h"
#include "scenes/app.h"

/* The look that the options ask for, with no regard to the player's settings. Reports a bad one. */
bool session_look(const Options *options, Look *look);
/* Loads the player's files, and applies the options. The app needs ending whatever the status. */
Status session_start(App *app, const Options *options, const Home *home);
/* If all is well so far, runs the scenes. Then saves, and prints what is left to say. */
Status session_end(App *app, Status so_far, int idle_seconds);
/* All of that, for a command that opens one scene. */
Status session_of(const Options *options, void (*open)(App *app));

#endif

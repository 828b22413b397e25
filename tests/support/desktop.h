/* A private X server, with real key events from xdotool. All of it lasts until the test ends. */
#pragma once

#include "support/pty.h"

/* Starts Xvfb, and sets DISPLAY to it. */
Pty *desktop_start(void);
/* Runs a shell command in an xterm. What is returned shows its screen, and takes no typing. */
Pty *desktop_xterm(const char *command, bool in_tmux);

#define XDOTOOL(...) assert_int_equal(run_command(WORDS("xdotool", __VA_ARGS__), "").status, 0)

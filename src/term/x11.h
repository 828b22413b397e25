/*
 * Asking the local X server whether a key is down, for input/key_watch.h. There is one connection.
 * A server that is dead, stopped or slow never holds the game up for more than a moment.
 */
#pragma once

#include "input/key_watch.h"

/* Why it cannot be asked, in words that follow "The X server"; or NULL if it may be. */
const char *x11_obstacle(void);
/* Starts to connect, unless that has been done. Call it only if there is no obstacle. */
void x11_connect(void);
KeyState x11_key_state(void *unused, uint32_t key);

/* What has been learned of the player's keyboard, kept apart from the settings that they write. */
#ifndef GRAPNEL_SCENES_KEYBOARD_H
#define GRAPNEL_SCENES_KEYBOARD_H

#include "store/save_file.h"

/* The keyboard's repeat delay, as learned; 0 if it has not been. */
int keyboard_load_delay(const Home *home);
bool keyboard_save_delay(const Home *home, int delay_ms, Message *why);

#endif

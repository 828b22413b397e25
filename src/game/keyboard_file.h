/* What has been learned of the player's keyboard, kept apart from the settings that they write. */
#pragma once

#include "store/save_file.h"

/* The keyboard's repeat delay, as learned; 0 if it has not been. */
int keyboard_file_load(const Home *home);
bool keyboard_file_save(const Home *home, int delay_ms, Message *why);

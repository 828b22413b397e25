/* What has been learned of the player's keyboard, kept apart from the settings that they write. */
#pragma once

#include "input/key_repeat.h"
#include "store/save_file.h"

KeyRepeat keyboard_file_load(const Home *home);
bool keyboard_file_save(const Home *home, const KeyRepeat *timing, Message *why);

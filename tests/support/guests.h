/* Guests of one arcade in one process. Its folder is "arcade", and it races the pack "track". */
#pragma once

#include "support/game.h"

#define LANE                                                       \
    "name: Lane\n\n.\n.\n.\n.\n@                                 " \
    "E\n###################################\n"

/* One who has come with that key, and has not sat down. */
Guest *guest_with_key(const char *key);
/* At the title, or being asked for a name. */
Game *guest_sits(int seat, Guest *guest);
/* Their key is their name. */
Game *guest_in_seat(int seat, const char *name);
/* Does what the loop does between ticks, with a heartbeat, and returns the screen. */
const char *look(Game *game);
void await(Game *game, const char *text);
/* Moves to the item of a menu that has those words, and chooses it. */
void choose_item(Game *game, const char *label);
/* What a text command prints, or else why it is refused. */
const char *answer(Guest *guest, const char *command);

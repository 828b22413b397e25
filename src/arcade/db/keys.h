/* A player's SSH keys, and the one-time codes that link another. All within a transaction. */
#pragma once

#include "arcade/db/players.h"

enum { MAX_PLAYER_KEYS = 8, LINK_MINUTES = 10 };

typedef struct {
    char key[PLAYER_KEY_SIZE];
    int64_t added_ms; /* or 0, if that is not known */
} PlayerKey;

/* Such as K7QM-2XWD-9HRT. */
typedef struct {
    char text[15];
} LinkCode;

/* The first of them, oldest first. Returns how many. */
int keys_list(Database *database, PlayerId player, PlayerKey keys[MAX_PLAYER_KEYS]);
/* Any code of theirs goes too, since whoever had the key may have made it. */
void keys_drop(Database *database, PlayerId player, const char *key);

/* It replaces any that they had. */
bool keys_make_code(Database *database, const char *key, LinkCode *code, Message *why);
/* Whether it has the form of one, in any letter case. */
bool keys_is_code(const char *text);
/*
 * Makes a new key the same player as the code's. Wrong codes are counted against the key, and
 * against `address`, which may be any text that tells where it comes from.
 */
bool keys_link(Database *database, const char *key, const char *address, const char *code,
               Message *why);

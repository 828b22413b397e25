/* An arcade's players: their keys, their nicknames, and who is banned. */
#pragma once

#include "arcade/db/database.h"
#include "store/path.h"

enum { PLAYER_KEY_SIZE = 65, NICKNAME_SIZE = 17 };

typedef int64_t PlayerId; /* 0 for nobody */

typedef struct {
    PlayerId id;
    char key[PLAYER_KEY_SIZE]; /* the fingerprint of their SSH key, made safe for a path */
    char name[NICKNAME_SIZE];  /* empty until they choose one */
} Account;

/* Where their settings, progress and own replays are. */
Path player_folder(const char *arcade, const char *key);
bool nickname_check(const char *name, Message *why);

/* Someone new has that key, and no id. */
Account players_with_key(Database *database, const char *key);
/* In any letter case. */
Account players_named(Database *database, const char *name);
int players_count(Database *database);
/* The id of that key, which is added if it is new. */
PlayerId players_add(Database *database, const char *key);
/* Checks the name, and gives it to them if nobody else has it in any letter case. */
bool players_set_name(Database *database, Account *player, const char *name, Message *why);
/* With all of their times. */
void players_remove(Database *database, PlayerId id);

bool players_is_banned(Database *database, const char *key);
void players_ban(Database *database, const Account *player);
/* False if nobody is banned under that name. */
bool players_unban(Database *database, const char *name);
/* A line for each, with the name and the key. */
void players_write_bans(Database *database, Buffer *out);

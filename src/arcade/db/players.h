/* An arcade's players: their nicknames, their folders, and who is banned. */
#pragma once

#include "arcade/db/names.h"
#include "store/home.h"

enum { PLAYER_KEY_SIZE = 65 };

typedef int64_t PlayerId; /* 0 for nobody */

typedef struct {
    PlayerId id;
    char folder[PLAYER_KEY_SIZE]; /* of their files. It is named after their first key. */
    char name[NICKNAME_SIZE];     /* empty until they choose one */
} Account;

/* Where their settings, progress and own replays are. */
Home player_home(const char *arcade, const Account *player);

/* A key is an SSH key's fingerprint, made safe for a path. Someone new has a folder, but no id. */
Account players_with_key(Database *database, const char *key);
/* In any letter case. */
Account players_named(Database *database, const char *name);
Account players_with_id(Database *database, PlayerId id);
int players_count(Database *database);
/* The id of that key, which is added if it is new. */
PlayerId players_add(Database *database, const char *key);
void players_note_visit(Database *database, PlayerId id);
/* A line for each whose name has that text in it, or whose key starts with it. */
void players_write_list(Database *database, const char *text, Buffer *out);

/* Whether that player may take the name. Someone new has an id of 0. */
bool players_may_take(Database *database, PlayerId id, const char *name, Message *why);
void players_set_name(Database *database, PlayerId id, const char *name);
/* For those who were named before there were shapes. */
void players_find_shapes(Database *database);
/* With all of their keys and times, but not their files. */
void players_remove(Database *database, PlayerId id);

bool players_is_banned(Database *database, const char *key);
/* False, with a polite refusal, if it is banned. */
bool players_admit_key(Database *database, const char *key, Message *why);
/* With every key that they have. */
void players_ban(Database *database, PlayerId id);
/* False if nobody is banned under that name. */
bool players_unban(Database *database, const char *name);
/* A line for each key, with the name. */
void players_write_bans(Database *database, Buffer *out);

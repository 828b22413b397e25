/* What guests may call themselves and their rooms, and the words that the host has blocked. */
#pragma once

#include "arcade/db/database.h"

enum { NICKNAME_SIZE = 17 };

typedef struct {
    char text[NICKNAME_SIZE];
} NameShape;

/* Whether it is safe to show. Any name that has ever been taken is. */
bool nickname_check(const char *name, Message *why);
/* Names that look alike, such as Bill, BiIl and bi1l_, have one shape. */
NameShape name_shape(const char *name);
/* Whether a new name may be used: it starts with no dash, and has no blocked word in it. */
bool names_admit(Database *database, const char *name, Message *why);
/* The same for a nickname, which is none of the game's own words either, and has not been retired.
 */
bool names_admit_nickname(Database *database, const char *name, Message *why);

/* Whether any text has a blocked word in it, however that is disguised. */
bool names_have_blocked_word(Database *database, const char *text);
void names_block(Database *database, const char *word);
/* A name that the host has taken from a player. It is blocked only as a whole. */
void names_retire(Database *database, const char *name);
void names_bring_back(Database *database, const char *name);
/* Of either kind. False if it was not blocked. */
bool names_unblock(Database *database, const char *word);
void names_write_blocks(Database *database, Buffer *out);
/* In any case, split by - or _, or with digits for letters: as a block finds it. */
bool name_has_word(const char *name, const char *word);

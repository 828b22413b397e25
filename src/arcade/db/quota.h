/* How often a guest may do what could be done too often. */
#pragma once

#include "arcade/db/database.h"

typedef struct {
    const char *what; /* in the plural, for the refusal; and its name in the database */
    int most, minutes;
} Quota;

/* `who` is a key, a player's folder, or whatever else is to be limited. */
bool quota_check(Database *database, Quota quota, const char *who, Message *why);
void quota_spend(Database *database, Quota quota, const char *who);

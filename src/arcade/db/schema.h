/* The arcade's database: its tables, and opening it. */
#pragma once

#include "arcade/db/database.h"
#include "store/path.h"

#define DATABASE_NAME "arcade.db"

/* How long whoever is not in play waits for another writer. */
enum { DATABASE_PATIENCE_MS = 10000 };

/*
 * Opens the database in an arcade's folder. The first start makes it, and brings in what an earlier
 * version or a backup has left there. It must be closed even if this fails.
 */
bool schema_open(Database *database, const char *arcade, Message *why);

/*
 * A backup is one file: a copy of the database, with the rest of the folder and the packs in a
 * table of its own. That table is an SQLite archive, which `sqlite3 -A` can list too.
 */
#pragma once

#include "arcade/db/database.h"
#include "store/catalogue.h"

/* To a path where nothing is yet. Nobody who is playing has to wait for it. */
bool backup_make(Database *database, const Catalogue *catalogue, const char *path, Message *why);
/* If the database is a backup, writes out the files that the folder lacks, and drops the table. */
bool backup_unpack(Database *database, const char *arcade, Message *why);

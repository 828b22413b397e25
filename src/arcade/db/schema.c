#include "arcade/db/schema.h"

#include <unistd.h>

#include "arcade/db/backup.h"
#include "arcade/db/migration.h"
#include "arcade/db/scores.h"
#include "store/file.h"
#include "store/lock.h"
#include "store/run_maps.h"

/* Version 1 of an arcade's folder had files in place of a database. */
enum { SCHEMA_VERSION = 3 };

static const char tables[] =
    /* A player has no name only if version 1 had lost it. */
    "CREATE TABLE players (id INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL UNIQUE,"
    "  name TEXT UNIQUE COLLATE NOCASE);"
    /* A ban outlives the removal of its player. */
    "CREATE TABLE bans (key TEXT PRIMARY KEY, name TEXT NOT NULL COLLATE NOCASE);"
    "CREATE TABLE levels (name TEXT NOT NULL, revision INTEGER NOT NULL,"
    "  PRIMARY KEY (name, revision));"
    /* Of equal times, that with the lower id came first. */
    "CREATE TABLE scores (id INTEGER PRIMARY KEY AUTOINCREMENT, revision INTEGER NOT NULL,"
    "  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,"
    "  ticks INTEGER NOT NULL, no_releases INTEGER NOT NULL);"
    "CREATE INDEX scores_by_time ON scores (revision, ticks, id, player, no_releases);"
    "CREATE INDEX scores_by_player ON scores (player, revision, ticks, no_releases);"
    "CREATE TABLE replays (score INTEGER PRIMARY KEY REFERENCES scores ON DELETE CASCADE,"
    "  text TEXT NOT NULL);"
    "CREATE TABLE records (id INTEGER PRIMARY KEY, time INTEGER NOT NULL,"
    "  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,"
    "  level TEXT NOT NULL, title TEXT NOT NULL, revision INTEGER NOT NULL,"
    "  ticks INTEGER NOT NULL, no_releases INTEGER NOT NULL);"
    /* A round is known by the second at which it starts. */
    "CREATE TABLE round_times (round INTEGER NOT NULL,"
    "  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,"
    "  ticks INTEGER NOT NULL, no_releases INTEGER NOT NULL, UNIQUE (round, player));"
    "PRAGMA user_version = 3;";

static bool make_tables(Database *database, Message *why)
{
    const int64_t version = database_run(database, "PRAGMA user_version", NULL);
    if (version > SCHEMA_VERSION)
        return message_set(why, "it is from a newer version of grapnel");
    /* With a write-ahead log, a reader never waits for a writer. */
    database_script(database, "PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON;"
                              "PRAGMA cache_size = -256; PRAGMA journal_size_limit = 4194304");
    if (version > 0)
        return database_check(database, why);
    database_begin(database);
    database_script(database, tables);
    return database_end(database, why);
}

/* It keeps a copy, which the older version can still open. */
static bool upgrade(Database *database, const Path *path, Message *why)
{
    if (database_run(database, "PRAGMA user_version", NULL) == SCHEMA_VERSION)
        return database_check(database, why);
    const Path copy = path_of("%s.old-2", path->text);
    unlink(copy.text);
    database_run(database, "VACUUM INTO ?", SQL_VALUES(sql_text(copy.text)));
    database_begin(database);
    scores_take_out_maps(database);
    database_script(database, "PRAGMA user_version = 3");
    if (!database_end(database, why))
        return false;
    database_script(database, "VACUUM");
    database_check(database, why); /* without it, the room is still used again */
    return true;
}

bool schema_open(Database *database, const char *arcade, Message *why)
{
    const Path path = path_of("%s/" DATABASE_NAME, arcade);
    Message cause;
    *database = (Database){0};
    if (!database_is_built_in(why) || !file_make_folders(path.text, why))
        return false;
    const int lock = lock_take(path.text, true);
    *database = database_open(path.text);
    database->run_maps = path_of("%s/" RUN_MAPS_FOLDER, arcade);
    database_wait(database, DATABASE_PATIENCE_MS);
    const bool is_ready =
        make_tables(database, &cause) && backup_unpack(database, arcade, &cause) &&
        upgrade(database, &path, &cause) && migration_run(database, arcade, &cause);
    lock_release(lock);
    return is_ready || message_set(why, "%s: %s", path.text, cause.text);
}

#include "arcade/db/schema.h"

#include <sys/stat.h>
#include <unistd.h>

#include "arcade/db/backup.h"
#include "arcade/db/migration.h"
#include "arcade/db/scores.h"
#include "store/file.h"
#include "store/lock.h"
#include "store/run_maps.h"

/* Version 1 of an arcade's folder had files in place of a database. */
enum { SCHEMA_VERSION = 4 };

#define OF_PLAYER " INTEGER NOT NULL REFERENCES players ON DELETE CASCADE"

/* Times are in milliseconds since 1970, but for that of a record, which is in seconds. */
static const char tables[] =
    /* A player has no name only if version 1 had lost it. For `shape`, see names.h. */
    "CREATE TABLE IF NOT EXISTS players (id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  folder TEXT NOT NULL UNIQUE, name TEXT UNIQUE COLLATE NOCASE, shape TEXT, seen INTEGER);"
    "CREATE INDEX players_by_shape ON players (shape);"
    "CREATE TABLE keys (key TEXT PRIMARY KEY, player" OF_PLAYER ", added INTEGER);"
    "CREATE INDEX keys_by_player ON keys (player);"
    "CREATE TABLE links (code TEXT PRIMARY KEY, player" OF_PLAYER " UNIQUE, expires INTEGER);"
    /* A ban outlives the removal of its player. */
    "CREATE TABLE IF NOT EXISTS bans (key TEXT PRIMARY KEY, name TEXT NOT NULL COLLATE NOCASE,"
    "  player INTEGER);"
    "CREATE TABLE blocks (word TEXT COLLATE NOCASE, is_name INTEGER, shape TEXT,"
    "  PRIMARY KEY (word, is_name));"
    "CREATE TABLE quotas (what TEXT, who TEXT, expires INTEGER);"
    "CREATE INDEX quotas_by_who ON quotas (what, who);"
    "CREATE INDEX quotas_by_age ON quotas (expires);"
    "CREATE TABLE notices (id INTEGER PRIMARY KEY AUTOINCREMENT, text TEXT NOT NULL);"

    "CREATE TABLE IF NOT EXISTS levels (name TEXT NOT NULL, revision INTEGER NOT NULL,"
    "  PRIMARY KEY (name, revision));"
    /* Of equal times, that with the lower id came first. For `standing`, see scores.h. */
    "CREATE TABLE IF NOT EXISTS scores (id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  revision INTEGER NOT NULL, player" OF_PLAYER ", ticks INTEGER NOT NULL,"
    "  no_releases INTEGER NOT NULL, standing TEXT NOT NULL DEFAULT 'best', since INTEGER,"
    "  copied INTEGER, partner INTEGER REFERENCES players ON DELETE CASCADE);"
    "CREATE INDEX scores_by_partner ON scores (partner) WHERE partner IS NOT NULL;"
    "CREATE INDEX scores_by_time ON scores (revision, standing, ticks, id, player, no_releases);"
    "CREATE INDEX scores_by_player ON scores (player, revision);"
    "CREATE INDEX best_by_player ON scores (player, revision, ticks, no_releases, standing)"
    "  WHERE standing = 'best';"
    "CREATE TABLE IF NOT EXISTS replays ("
    "  score INTEGER PRIMARY KEY REFERENCES scores ON DELETE CASCADE, text TEXT NOT NULL);"
    "CREATE TABLE IF NOT EXISTS records (id INTEGER PRIMARY KEY, time INTEGER NOT NULL,"
    "  player" OF_PLAYER ", level TEXT NOT NULL, title TEXT NOT NULL, revision INTEGER NOT NULL,"
    "  ticks INTEGER NOT NULL, no_releases INTEGER NOT NULL);"

    "CREATE TABLE rooms (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT UNIQUE COLLATE NOCASE,"
    "  owner INTEGER, is_listed INTEGER, seconds INTEGER, source INTEGER, rounds INTEGER,"
    "  picks TEXT, turn INTEGER, begun INTEGER, rounds_left INTEGER);"
    "CREATE TABLE sent_out (room INTEGER REFERENCES rooms ON DELETE CASCADE, player" OF_PLAYER ");"
    /* A match is known by its room and by when it was begun: '' and 0 for the public race. */
    "CREATE TABLE rounds (id INTEGER PRIMARY KEY AUTOINCREMENT, room TEXT COLLATE NOCASE,"
    "  begun INTEGER, number INTEGER, starts INTEGER, ends INTEGER, next INTEGER, level TEXT,"
    "  title TEXT, revision INTEGER);"
    "CREATE INDEX rounds_by_match ON rounds (room, begun, id);"
    "CREATE INDEX rounds_by_start ON rounds (room, starts);"
    "CREATE INDEX rounds_by_age ON rounds (next);"
    "CREATE TABLE round_maps (round INTEGER PRIMARY KEY REFERENCES rounds ON DELETE CASCADE,"
    "  text TEXT NOT NULL);"
    /* A time that has been marked or struck does not count. */
    "CREATE TABLE round_times (round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,"
    "  player" OF_PLAYER ", ticks INTEGER NOT NULL, no_releases INTEGER NOT NULL,"
    "  counts INTEGER NOT NULL, UNIQUE (round, player, counts));"
    "CREATE INDEX round_times_by_player ON round_times (player);"
    "PRAGMA user_version = 4;";

#define OF_WORK " TEXT NOT NULL REFERENCES works ON DELETE CASCADE"

static const char workshop_tables[] =
    /*
     * A draft is a file of its author's, and the rest is of what they last published. `bytes` is
     * the disk that all of its revisions take. `seen` is the `published` that the host last looked
     * at.
     */
    "CREATE TABLE works (code TEXT PRIMARY KEY, author" OF_PLAYER ", draft_title TEXT NOT NULL,"
    "  draft_bytes INTEGER NOT NULL, title TEXT, revision INTEGER, ticks INTEGER, bytes DEFAULT 0,"
    "  published INTEGER, listed INTEGER, seen INTEGER, is_approved DEFAULT 0, is_hidden DEFAULT 0,"
    "  is_withdrawn DEFAULT 0, plays DEFAULT 0, wins DEFAULT 0, likes DEFAULT 0, deaths DEFAULT 0,"
    "  races DEFAULT 0);"
    "CREATE INDEX works_by_author ON works (author);"
    "CREATE INDEX works_by_use ON works (plays + races, listed);"
    "CREATE TABLE work_maps (code" OF_WORK " PRIMARY KEY, text TEXT NOT NULL);"
    "CREATE TABLE work_plays (code" OF_WORK ", player" OF_PLAYER ", has_won INTEGER, likes INTEGER,"
    "  PRIMARY KEY (player, code));"
    "CREATE INDEX work_plays_by_code ON work_plays (code);"
    "CREATE TRIGGER on_play AFTER INSERT ON work_plays BEGIN UPDATE works SET plays = plays + 1,"
    "  wins = wins + new.has_won, likes = likes + new.likes WHERE code = new.code; END;"
    "CREATE TRIGGER on_change AFTER UPDATE ON work_plays BEGIN UPDATE works SET"
    "  wins = wins + new.has_won - old.has_won, likes = likes + new.likes - old.likes"
    "  WHERE code = new.code; END;"
    "CREATE TRIGGER on_removal AFTER DELETE ON work_plays BEGIN UPDATE works SET plays = plays - 1,"
    "  wins = wins - old.has_won, likes = likes - old.likes WHERE code = old.code; END;"
    "CREATE TABLE work_deaths (code" OF_WORK ", x INTEGER, y INTEGER, count INTEGER,"
    "  PRIMARY KEY (code, x, y)) WITHOUT ROWID;"
    "CREATE TABLE work_reports (code" OF_WORK ", player" OF_PLAYER ", reason TEXT NOT NULL,"
    "  PRIMARY KEY (code, player));"
    /* Its times go with it, and the feed and the results stop showing its title. */
    "CREATE TRIGGER on_deletion AFTER DELETE ON works BEGIN"
    "  DELETE FROM scores WHERE revision IN"
    "    (SELECT revision FROM levels WHERE name = 'workshop/' || old.code);"
    "  DELETE FROM levels WHERE name = 'workshop/' || old.code;"
    "  DELETE FROM records WHERE level = 'workshop/' || old.code;"
    "  UPDATE rounds SET title = 'A level that is gone' WHERE level = 'workshop/' || old.code; "
    "END;";

/* What brings the tables of version 3 into line, before and after the rest are made. */
static const char alter_version_3[] =
    "ALTER TABLE players RENAME COLUMN key TO folder;"
    "ALTER TABLE players ADD shape TEXT;"
    "ALTER TABLE players ADD seen INTEGER;"
    "ALTER TABLE bans ADD player INTEGER;"
    "ALTER TABLE scores ADD standing TEXT NOT NULL DEFAULT 'best';"
    "ALTER TABLE scores ADD since INTEGER;"
    "ALTER TABLE scores ADD copied INTEGER;"
    "ALTER TABLE scores ADD partner INTEGER REFERENCES players ON DELETE CASCADE;"
    "DROP INDEX scores_by_time;"
    "DROP INDEX scores_by_player;"
    "ALTER TABLE round_times RENAME TO old_times;";
static const char fill_from_version_3[] =
    "INSERT INTO keys SELECT folder, id, NULL FROM players;"
    "UPDATE bans SET player = coalesce((SELECT id FROM players WHERE folder = key), -rowid);"
    /* A round was known only by the second at which it started. */
    "INSERT INTO rounds SELECT DISTINCT round, '', 0, 0, 1000 * round, 1000 * round, 1000 * round,"
    "  '', 'An earlier round', 0 FROM old_times;"
    "INSERT INTO round_times SELECT *, 1 FROM old_times ORDER BY rowid;"
    "DROP TABLE old_times;";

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
    database_script(database, workshop_tables);
    return database_end(database, why);
}

/* It keeps a copy, which the older version can still open. */
static bool upgrade(Database *database, const Path *path, Message *why)
{
    const int version = (int)database_run(database, "PRAGMA user_version", NULL);
    if (version == SCHEMA_VERSION || database->has_failed)
        return database_check(database, why);
    const Path copy = path_of("%s.old-%d", path->text, version);
    unlink(copy.text);
    database_run(database, "VACUUM INTO ?", SQL_VALUES(sql_text(copy.text)));
    database_begin(database);
    if (version == 2)
        scores_take_out_maps(database);
    database_script(database, alter_version_3);
    database_script(database, tables);
    database_script(database, workshop_tables);
    database_script(database, fill_from_version_3);
    players_find_shapes(database);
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
    chmod(path.text, 0600); /* it has link codes, and SQLite gives its other files the same mode */
    database->run_maps = path_of("%s/" RUN_MAPS_FOLDER, arcade);
    database_wait(database, DATABASE_PATIENCE_MS);
    const bool is_ready =
        make_tables(database, &cause) && backup_unpack(database, arcade, &cause) &&
        upgrade(database, &path, &cause) && migration_run(database, arcade, &cause);
    lock_release(lock);
    return is_ready || message_set(why, "%s: %s", path.text, cause.text);
}

#include "arcade/db/players.h"

#include <string.h>

#include "store/run_maps.h"

Home player_home(const char *arcade, const Account *player)
{
    const Path folder = path_of("%s/players/%s", arcade, player->folder);
    return (Home){folder, folder, path_of("%s/" RUN_MAPS_FOLDER, arcade)};
}

#define PLAYER_WHERE "SELECT id, folder, name FROM players WHERE "

static Account find_player(Database *database, const char *sql, const SqlValue *values)
{
    Account player = {0};
    Query query = database_query(database, sql, values);
    if (query_next(&query)) {
        player.id = query_int(&query, 0);
        span_copy(query_text(&query, 1), player.folder, sizeof player.folder);
        query_copy(&query, 2, player.name, sizeof player.name);
    }
    query_end(&query);
    return player;
}

/* A key that has been dropped may have left its name on somebody's folder. */
Account players_with_key(Database *database, const char *key)
{
    Account player =
        find_player(database, PLAYER_WHERE "id = (SELECT player FROM keys WHERE key = ?)",
                    SQL_VALUES(sql_text(key)));
    if (player.id)
        return player;
    span_copy(span_of(key), player.folder, sizeof player.folder);
    for (int number = 2;
         find_player(database, PLAYER_WHERE "folder = ?", SQL_VALUES(sql_text(player.folder))).id;
         number++)
        text_printf(player.folder, sizeof player.folder, "%s-%d", key, number);
    return player;
}

Account players_named(Database *database, const char *name)
{
    return find_player(database, PLAYER_WHERE "name = ?", SQL_VALUES(sql_text(name)));
}

Account players_with_id(Database *database, PlayerId id)
{
    return find_player(database, PLAYER_WHERE "id = ?", SQL_VALUES(sql_int(id)));
}

int players_count(Database *database)
{
    return (int)database_run(database, "SELECT count(*) FROM players", NULL);
}

PlayerId players_add(Database *database, const char *key)
{
    const Account player = players_with_key(database, key);
    if (player.id)
        return player.id;
    database_run(database, "INSERT INTO players (folder) VALUES (?)",
                 SQL_VALUES(sql_text(player.folder)));
    database_run(database, "INSERT INTO keys VALUES (?, last_insert_rowid(), ?)",
                 SQL_VALUES(sql_text(key), sql_now()));
    return players_with_key(database, key).id;
}

void players_note_visit(Database *database, PlayerId id)
{
    database_run(database, "UPDATE players SET seen = ? WHERE id = ?",
                 SQL_VALUES(sql_now(), sql_int(id)));
}

void players_write_list(Database *database, const char *text, Buffer *out)
{
    const SqlValue *values = SQL_VALUES(sql_text(text));
    Query query = database_query(
        database,
        "SELECT name, printf('%-16s  %-10s %5d  %s%s', coalesce(name, '(unnamed)'),"
        "  coalesce(date(seen / 1000, 'unixepoch'), '-'),"
        "  (SELECT count(*) FROM scores WHERE player = players.id AND standing IN ('best', 'pair'))"
        "  + (SELECT count(*) FROM scores WHERE partner = players.id AND standing = 'pair'),"
        "  group_concat('SHA256:' || replace(key, '_', '/'), ' '),"
        "  CASE WHEN max(key IN (SELECT key FROM bans)) THEN '  banned' END),"
        "  max(length(?1) >= 8 AND instr(key, replace(replace(?1, 'SHA256:', ''), '/', '_')) = 1) "
        "FROM players JOIN keys ON player = id GROUP BY id ORDER BY name",
        values);
    for (char name[NICKNAME_SIZE], line[1024]; query_next(&query);) {
        query_copy(&query, 0, name, sizeof name);
        query_copy(&query, 1, line, sizeof line);
        if (query_int(&query, 2) || name_has_word(name, text))
            buffer_printf(out, "%s%s\n",
                          out->length ? "" : "name              last visit times  keys\n", line);
    }
    query_end(&query);
}

bool players_may_take(Database *database, PlayerId id, const char *name, Message *why)
{
    const NameShape shape = name_shape(name);
    if (!names_admit_nickname(database, name, why))
        return false;
    const Account other =
        find_player(database, PLAYER_WHERE "shape = ? AND id != ? ORDER BY name != ?",
                    SQL_VALUES(sql_text(shape.text), sql_int(id), sql_text(name)));
    return !other.id ||
           (span_is(span_of(name), other.name)
                ? message_set(why, "That name is taken. Try another.")
                : message_set(why, "That looks too much like %s, which is taken. Try another.",
                              other.name));
}

void players_set_name(Database *database, PlayerId id, const char *name)
{
    const NameShape shape = name_shape(name);
    database_run(database, "UPDATE players SET name = ?, shape = ? WHERE id = ?",
                 SQL_VALUES(sql_text(name), sql_text(shape.text), sql_int(id)));
    database_run(database, "UPDATE bans SET name = ? WHERE player = ?",
                 SQL_VALUES(sql_text(name), sql_int(id)));
}

void players_find_shapes(Database *database)
{
    for (Account player = {0};
         (player = find_player(database, PLAYER_WHERE "id > ? AND name NOT NULL ORDER BY id",
                               SQL_VALUES(sql_int(player.id))))
             .id;)
        players_set_name(database, player.id, player.name);
}

void players_remove(Database *database, PlayerId id)
{
    database_run(database, "DELETE FROM players WHERE id = ?", SQL_VALUES(sql_int(id)));
}

bool players_is_banned(Database *database, const char *key)
{
    return database_run(database, "SELECT 1 FROM bans WHERE key = ?", SQL_VALUES(sql_text(key)));
}

bool players_admit_key(Database *database, const char *key, Message *why)
{
    return !players_is_banned(database, key) ||
           message_set(why, "Sorry, the host has banned this key.");
}

void players_ban(Database *database, PlayerId id)
{
    database_run(database,
                 "INSERT OR REPLACE INTO bans SELECT key, name, id FROM keys JOIN players ON id = "
                 "player WHERE id = ?",
                 SQL_VALUES(sql_int(id)));
    database_run(database, "DELETE FROM links WHERE player = ?", SQL_VALUES(sql_int(id)));
}

/* The name may have passed on since a removal. Its present owner comes first, then the latest. */
bool players_unban(Database *database, const char *name)
{
    return database_change(
        database,
        "DELETE FROM bans WHERE player = (SELECT player FROM bans WHERE name = ?1 ORDER BY "
        "player IN (SELECT id FROM players WHERE name = ?1) DESC, rowid DESC)",
        SQL_VALUES(sql_text(name)));
}

void players_write_bans(Database *database, Buffer *out)
{
    Query query = database_query(
        database, "SELECT printf('%-16s  %s', name, key) FROM bans ORDER BY rowid", NULL);
    for (char line[128]; query_next(&query);) {
        query_copy(&query, 0, line, sizeof line);
        buffer_printf(out, "%s\n", line);
    }
    query_end(&query);
}

#include "arcade/db/players.h"

#include <string.h>

#include "base/text.h"

Path player_folder(const char *arcade, const char *key)
{
    return path_of("%s/players/%s", arcade, key);
}

bool nickname_check(const char *name, Message *why)
{
    return (strlen(name) < NICKNAME_SIZE &&
            span_is_made_of(span_of(name), LETTERS_AND_DIGITS "_-")) ||
           message_set(why, "Use 1 to %d letters, digits, - or _.", NICKNAME_SIZE - 1);
}

static Account find_player(Database *database, const char *sql, const char *wanted)
{
    const SqlValue *values = SQL_VALUES(sql_text(wanted));
    Account player = {0};
    Query query = database_query(database, sql, values);
    if (query_next(&query)) {
        player.id = query_int(&query, 0);
        span_copy(query_text(&query, 1), player.key, sizeof player.key);
        span_copy(query_text(&query, 2), player.name, sizeof player.name);
    }
    query_end(&query);
    return player;
}

Account players_with_key(Database *database, const char *key)
{
    Account player = find_player(database, "SELECT id, key, name FROM players WHERE key = ?", key);
    span_copy(span_of(key), player.key, sizeof player.key);
    return player;
}

Account players_named(Database *database, const char *name)
{
    return find_player(database, "SELECT id, key, name FROM players WHERE name = ?", name);
}

int players_count(Database *database)
{
    return (int)database_run(database, "SELECT count(*) FROM players", NULL);
}

PlayerId players_add(Database *database, const char *key)
{
    database_run(database, "INSERT OR IGNORE INTO players (key) VALUES (?)",
                 SQL_VALUES(sql_text(key)));
    return players_with_key(database, key).id;
}

bool players_set_name(Database *database, Account *player, const char *name, Message *why)
{
    Message cause;
    if (!nickname_check(name, why))
        return false;
    database_begin(database);
    const Account owner = players_named(database, name);
    const bool is_taken = owner.id && strcmp(owner.key, player->key) != 0;
    const PlayerId id = is_taken ? 0 : players_add(database, player->key);
    database_run(database, "UPDATE players SET name = ? WHERE id = ?",
                 SQL_VALUES(sql_text(name), sql_int(id)));
    database_run(database, "UPDATE bans SET name = ? WHERE key = ?",
                 SQL_VALUES(sql_text(name), sql_text(is_taken ? "" : player->key)));
    if (!database_end(database, &cause))
        return database->was_busy
                   ? message_set(why, "The arcade is busy. Please try again in a moment.")
                   : message_set(why, "The name could not be saved: %s.", cause.text);
    if (is_taken)
        return message_set(why, "That name is taken. Try another.");
    player->id = id;
    span_copy(span_of(name), player->name, sizeof player->name);
    return true;
}

void players_remove(Database *database, PlayerId id)
{
    database_run(database, "DELETE FROM players WHERE id = ?", SQL_VALUES(sql_int(id)));
}

bool players_is_banned(Database *database, const char *key)
{
    return database_run(database, "SELECT 1 FROM bans WHERE key = ?", SQL_VALUES(sql_text(key)));
}

void players_ban(Database *database, const Account *player)
{
    database_run(database, "INSERT OR REPLACE INTO bans VALUES (?, ?)",
                 SQL_VALUES(sql_text(player->key), sql_text(player->name)));
}

/* The name may have passed on since a removal. Its present owner comes first, then the latest. */
bool players_unban(Database *database, const char *name)
{
    database_run(database,
                 "DELETE FROM bans WHERE key = (SELECT key FROM bans WHERE name = ?1 ORDER BY "
                 "key IN (SELECT key FROM players WHERE name = ?1) DESC, rowid DESC)",
                 SQL_VALUES(sql_text(name)));
    return database_run(database, "SELECT changes()", NULL) > 0;
}

void players_write_bans(Database *database, Buffer *out)
{
    Query query = database_query(database, "SELECT name, key FROM bans ORDER BY rowid", NULL);
    while (query_next(&query)) {
        Account banned;
        text_copy_printable(query_text(&query, 0), banned.name, sizeof banned.name);
        text_copy_printable(query_text(&query, 1), banned.key, sizeof banned.key);
        buffer_printf(out, "%-16s  %s\n", banned.name, banned.key);
    }
    query_end(&query);
}

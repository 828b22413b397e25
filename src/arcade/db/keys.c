#include "arcade/db/keys.h"

#include <string.h>
#include <sys/random.h>
#include <unistd.h>

#include "arcade/db/quota.h"
#include "base/hash.h"
#include "store/level_id.h"

/* Addresses are sorted into this many groups, so that none is kept. */
enum { NETWORKS = 256 };

static const Quota key_guesses = {"wrong codes", 5, LINK_MINUTES};
static const Quota network_guesses = {"wrong codes from your network", 20, LINK_MINUTES};

int keys_list(Database *database, PlayerId player, PlayerKey keys[MAX_PLAYER_KEYS])
{
    const SqlValue *values = SQL_VALUES(sql_int(player));
    Query query = database_query(
        database, "SELECT key, added FROM keys WHERE player = ? ORDER BY rowid", values);
    int count = 0;
    for (; count < MAX_PLAYER_KEYS && query_next(&query); count++) {
        query_copy(&query, 0, keys[count].key, sizeof keys[count].key);
        keys[count].added_ms = query_int(&query, 1);
    }
    query_end(&query);
    return count;
}

void keys_drop(Database *database, PlayerId player, const char *key)
{
    database_run(database, "DELETE FROM keys WHERE player = ? AND key = ?",
                 SQL_VALUES(sql_int(player), sql_text(key)));
    database_run(database, "DELETE FROM links WHERE player = ?", SQL_VALUES(sql_int(player)));
}

bool keys_make_code(Database *database, const char *key, LinkCode *code, Message *why)
{
    const PlayerId player = players_with_key(database, key).id;
    PlayerKey keys[MAX_PLAYER_KEYS];
    if (!players_admit_key(database, key, why))
        return false;
    if (!player)
        return message_set(
            why, "This key has no player yet. Ask for the code with a key that has played here.");
    if (keys_list(database, player, keys) == MAX_PLAYER_KEYS)
        return message_set(why, "A player may have %d keys. Drop one first, under Your account.",
                           MAX_PLAYER_KEYS);
    if (getentropy(code->text, sizeof code->text) != 0)
        return message_set(why, "The system has no random numbers to make a code from.");
    for (size_t i = 0; i < sizeof code->text; i++)
        code->text[i] =
            (char)(i % 5 == 4 ? '-' : CODE_LETTERS[(uint8_t)code->text[i] % strlen(CODE_LETTERS)]);
    code->text[sizeof code->text - 1] = '\0';
    database_run(database, "INSERT OR REPLACE INTO links VALUES (replace(?, '-', ''), ?, ?)",
                 SQL_VALUES(sql_text(code->text), sql_int(player),
                            sql_int(wall_clock_ms() + LINK_MINUTES * 60000)));
    return true;
}

bool keys_is_code(const char *text)
{
    const Span code = span_trim(span_of(text));
    return code.length == sizeof(LinkCode) - 1 && code.at[4] == '-' && code.at[9] == '-';
}

bool keys_link(Database *database, const char *key, const char *address, const char *code,
               Message *why)
{
    const Account own = players_with_key(database, key);
    char network[16];
    text_printf(network, sizeof network, "%d",
                (int)(hash_mix(hash_text(HASH_START, address, strlen(address)), 0) % NETWORKS));
    if (!players_admit_key(database, key, why) || !quota_check(database, key_guesses, key, why) ||
        !quota_check(database, network_guesses, network, why))
        return false;
    if (own.id)
        return message_set(
            why,
            "This key is already the player %s. Delete that player first, under Your account, "
            "or ask the host to merge the two.",
            own.name);
    const PlayerId player =
        database_run(database,
                     "SELECT player FROM links WHERE code = upper(replace(trim(?, char(9, 10, 13, "
                     "32)), '-', '')) AND expires > ?",
                     SQL_VALUES(sql_text(code), sql_now()));
    if (!player) {
        quota_spend(database, key_guesses, key);
        quota_spend(database, network_guesses, network);
        return message_set(why, "That code is wrong, has been used, or is over %d minutes old.",
                           LINK_MINUTES);
    }
    database_run(database, "DELETE FROM links WHERE player = ?", SQL_VALUES(sql_int(player)));
    database_run(database, "INSERT INTO keys VALUES (?, ?, ?)",
                 SQL_VALUES(sql_text(key), sql_int(player), sql_now()));
    return true;
}

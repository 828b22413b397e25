#include "arcade/db/names.h"

#include <string.h>

#include "base/maths.h"

bool nickname_check(const char *name, Message *why)
{
    return (strlen(name) < NICKNAME_SIZE &&
            span_is_made_of(span_of(name), LETTERS_AND_DIGITS "_-")) ||
           message_set(why, "Use 1 to %d letters, digits, - or _.", NICKNAME_SIZE - 1);
}

/* In lower case, and then as the letter in `to`, if it is in `from`. */
static char read_as(char letter, const char *from, const char *to)
{
    const char lower = (char)utf8_lower((uint8_t)letter);
    const char *found = strchr(from, lower);
    return (char)(found ? to[found - from] : lower);
}

NameShape name_shape(const char *name)
{
    NameShape shape = {""};
    size_t length = 0;
    for (const char *at = name + strspn(name, "-_"); *at && length < NICKNAME_SIZE - 1; at++) {
        const char letter = read_as(*at, "i105_", "llos-");
        const int last = length ? shape.text[length - 1] : '\0';
        if (last == 'r' && letter == 'n')
            shape.text[length - 1] = 'm';
        else if (last == 'v' && letter == 'v')
            shape.text[length - 1] = 'w';
        else if (letter != '-' || (last != '-' && at[strspn(at, "-_")]))
            shape.text[length++] = letter;
    }
    return shape;
}

/* Only its letters and digits, with each digit as the letter that it may stand for. */
static Buffer undisguised(const char *text)
{
    Buffer letters = {0};
    for (; *text; text++)
        if (strchr(LETTERS_AND_DIGITS, *text))
            *buffer_extend(&letters, 1) = read_as(*text, "i103457", "lloeast");
    return letters;
}

bool name_has_word(const char *name, const char *word)
{
    Buffer whole = undisguised(name);
    Buffer part = undisguised(word);
    const bool has_word =
        strstr(part.length ? buffer_text(&whole) : name, part.length ? buffer_text(&part) : word);
    buffer_free(&whole);
    buffer_free(&part);
    return has_word;
}

bool names_have_blocked_word(Database *database, const char *text)
{
    Buffer letters = undisguised(text);
    const bool has_word =
        database_run(database, "SELECT 1 FROM blocks WHERE NOT is_name AND instr(?, shape)",
                     SQL_VALUES(sql_text(buffer_text(&letters))));
    buffer_free(&letters);
    return has_word;
}

bool names_admit(Database *database, const char *name, Message *why)
{
    return nickname_check(name, why) &&
           (name[0] != '-' || message_set(why, "A name may not start with a dash.")) &&
           (name_shape(name).text[0] || message_set(why, "A name needs a letter or a digit.")) &&
           (!names_have_blocked_word(database, name) ||
            message_set(why, "The host does not allow that name. Try another."));
}

bool names_admit_nickname(Database *database, const char *name, Message *why)
{
    static const char *const own_words[] = {"par",     "rec",    "record",  "ghost",
                                            "you",     "host",   "admin",   "arcade",
                                            "grapnel", "nobody", "unnamed", "room"};
    const NameShape shape = name_shape(name);
    if (!names_admit(database, name, why))
        return false;
    for (int i = 0; i < COUNT_OF(own_words); i++)
        if (strcmp(shape.text, name_shape(own_words[i]).text) == 0 ||
            (name_has_word(name, own_words[i]) && name_has_word(own_words[i], name)))
            return message_set(why, "The game itself uses '%s'. Try another name.", own_words[i]);
    return !database_run(database, "SELECT 1 FROM blocks WHERE is_name AND shape = ?",
                         SQL_VALUES(sql_text(shape.text))) ||
           message_set(why, "The host does not allow that name. Try another.");
}

static void add_block(Database *database, const char *word, bool is_name, const char *shape)
{
    database_run(database, "INSERT OR IGNORE INTO blocks SELECT ?1, ?2, ?3 WHERE ?3 != ''",
                 SQL_VALUES(sql_text(word), sql_int(is_name), sql_text(shape)));
}

void names_block(Database *database, const char *word)
{
    Buffer letters = undisguised(word);
    add_block(database, word, false, buffer_text(&letters));
    buffer_free(&letters);
}

void names_retire(Database *database, const char *name)
{
    add_block(database, name, true, name_shape(name).text);
}

void names_bring_back(Database *database, const char *name)
{
    database_run(database, "DELETE FROM blocks WHERE is_name AND word = ?",
                 SQL_VALUES(sql_text(name)));
}

bool names_unblock(Database *database, const char *word)
{
    return database_change(database, "DELETE FROM blocks WHERE word = ?",
                           SQL_VALUES(sql_text(word)));
}

void names_write_blocks(Database *database, Buffer *out)
{
    Query query = database_query(database, "SELECT word, is_name FROM blocks ORDER BY 2, 1", NULL);
    for (char word[NICKNAME_SIZE]; query_next(&query);) {
        query_copy(&query, 0, word, sizeof word);
        buffer_printf(out, "%-16s  %s\n", word,
                      query_int(&query, 1) ? "as a whole name" : "anywhere in a name");
    }
    query_end(&query);
}

#include "arcade/db/backup.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "base/maths.h"
#include "store/file.h"
#include "store/run_maps.h"

/* A file that has gone since it was listed is no fault: its player has just replaced it. */
static bool add_file(Database *copy, const char *path, const char *name, Message *why)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return errno == ENOENT || message_set(why, "%s: %s", path, strerror(errno));
    Buffer bytes = {0};
    char block[BUFSIZ];
    while (!feof(file) && !ferror(file))
        buffer_add(&bytes, block, fread(block, 1, sizeof block, file));
    const bool is_read = !ferror(file);
    fclose(file);
    database_run(
        copy, "INSERT INTO sqlar VALUES (?1, ?2, strftime('%s'), length(?3), ?3)",
        SQL_VALUES(sql_text(name), sql_int(S_IFREG | 0600), sql_bytes(span_of_buffer(&bytes))));
    buffer_free(&bytes);
    return is_read || message_set(why, "%s could not be read", path);
}

static bool add_tree(Database *copy, const char *arcade, const char *top, Message *why)
{
    FileList paths = file_list_tree(path_of("%s/%s", arcade, top).text);
    bool is_whole = true;
    for (int i = 0; is_whole && i < paths.count; i++) {
        const char *path = paths.names[i];
        const char *suffix = strrchr(path, '.');
        if (file_is_ordinary(path) && !(suffix && strcmp(suffix, ".lock") == 0))
            is_whole = add_file(copy, path, path + strlen(arcade) + 1, why);
    }
    file_list_free(&paths);
    return is_whole;
}

bool backup_make(Database *database, const char *arcade, const char *path, Message *why)
{
    static const char *const kept[] = {"host_key", "host_key.pub", "players",
                                       "daily",    "race",         RUN_MAPS_FOLDER};
    database_run(database, "VACUUM INTO ?", SQL_VALUES(sql_text(path)));
    if (!database_check(database, why))
        return false;
    Database copy = database_open(path);
    bool is_whole = true;
    database_begin(&copy);
    database_script(&copy, "CREATE TABLE sqlar (name TEXT PRIMARY KEY, mode INT, mtime INT, "
                           "sz INT, data BLOB)");
    for (int i = 0; is_whole && i < COUNT_OF(kept); i++)
        is_whole = add_tree(&copy, arcade, kept[i], why);
    is_whole = is_whole && database_end(&copy, why);
    database_close(&copy);
    return is_whole;
}

static bool unpack_file(const Query *row, const char *arcade, Message *why)
{
    Path name;
    span_copy(query_text(row, 0), name.text, sizeof name.text);
    if (strstr(path_of("/%s/", name.text).text, "/../"))
        return message_set(why, "the backup names a file outside the folder");
    const Path path = path_of("%s/%s", arcade, name.text);
    if (file_exists(path.text))
        return true;
    /* sshd refuses a key that others could read. */
    return file_make_folders(path.text, why) &&
           file_export(path.text, query_text(row, 1), true, why);
}

bool backup_unpack(Database *database, const char *arcade, Message *why)
{
    if (!database_run(database, "SELECT 1 FROM sqlite_master WHERE name = 'sqlar'", NULL))
        return database_check(database, why);
    bool is_whole = true;
    Query files = database_query(database, "SELECT name, data FROM sqlar", NULL);
    while (is_whole && query_next(&files))
        is_whole = unpack_file(&files, arcade, why);
    query_end(&files);
    if (is_whole)
        database_script(database, "DROP TABLE sqlar");
    return is_whole && database_check(database, why);
}

#include "arcade/db/backup.h"

#include <string.h>
#include <sys/stat.h>

#include "arcade/host/house_rules.h"
#include "base/maths.h"
#include "store/file.h"
#include "store/pack_sandbox.h"
#include "store/run_maps.h"
#include "store/save_file.h"

static void add_bytes(Database *copy, const char *name, const Buffer *bytes)
{
    database_run(
        copy, "INSERT INTO sqlar VALUES (?1, ?2, strftime('%s'), length(?3), ?3)",
        SQL_VALUES(sql_text(name), sql_int(S_IFREG | 0600), sql_bytes(span_of_buffer(bytes))));
}

/* A file that has gone since it was listed is no fault: its player has just replaced it. */
static bool add_file(Database *copy, const char *path, const char *name, Message *why)
{
    Buffer bytes;
    Faults faults = {0};
    const bool is_read = file_read_bytes(path, SIZE_MAX, &bytes, &faults);
    if (is_read)
        add_bytes(copy, name, &bytes);
    save_file_describe((Path[]){path_of("%s", path)}, &faults, why);
    buffer_free(&bytes);
    return is_read || !file_exists(path);
}

/* Of a pack, it takes only the files that the game would read. */
static bool add_tree(Database *copy, const char *top, const char *name, bool is_pack, Message *why)
{
    FileList paths = file_list_tree(top);
    bool is_whole = true;
    for (int i = 0; is_whole && i < paths.count; i++) {
        const char *path = paths.names[i];
        if (file_is_ordinary(path) && !span_ends(span_of(path), ".lock") &&
            (!is_pack || (sandbox_holds(top, path) && file_size(path) <= MAX_PACK_FILE_BYTES)))
            is_whole = add_file(copy, path, path_of("%s%s", name, path + strlen(top)).text, why);
    }
    file_list_free(&paths);
    return is_whole;
}

/* A pack with no name goes by its folder's, so that is kept. Only a second of that name changes. */
static bool add_pack(Database *copy, const Pack *pack, int number, Message *why)
{
    const char *base = path_base(pack->folder.text);
    Path name = path_of(HOUSE_PACKS_FOLDER "/%s", base);
    if (database_run(copy, "SELECT 1 FROM sqlar WHERE instr(name, ? || '/') = 1",
                     SQL_VALUES(sql_text(name.text))))
        name = path_of(HOUSE_PACKS_FOLDER "/%s-%d", base, number);
    return add_tree(copy, pack->folder.text, name.text, true, why);
}

bool backup_make(Database *database, const Catalogue *catalogue, const char *path, Message *why)
{
    const char *arcade = catalogue->folder.text;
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
        is_whole = add_tree(&copy, path_of("%s/%s", arcade, kept[i]).text, kept[i], false, why);
    for (int i = 0; is_whole && i < catalogue->pack_count; i++)
        is_whole = add_pack(&copy, &catalogue->packs[i], i + 1, why);
    Buffer options = house_rules_file_with_options(arcade);
    add_bytes(&copy, HOUSE_FILE, &options);
    buffer_free(&options);
    database_script(&copy, "DELETE FROM links");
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

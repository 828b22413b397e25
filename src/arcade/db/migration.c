#include "arcade/db/migration.h"

#include <string.h>
#include <unistd.h>

#include "arcade/db/scores.h"
#include "store/replay_files.h"

static const FileFormat player_format = {"player", 1, false};

static bool read_nickname(void *nickname, Span key, Span value, Message *why)
{
    span_copy(value, nickname, NICKNAME_SIZE);
    return span_is(key, "nickname") && nickname_check(nickname, why);
}

/* Unless they have a name, or another has this one. */
static void offer_name(Database *database, const char *key, const char *name)
{
    const PlayerId id = players_add(database, key);
    database_run(database, "UPDATE OR IGNORE players SET name = ? WHERE id = ? AND name IS NULL",
                 SQL_VALUES(sql_text(name), sql_int(id)));
}

static void import_player_files(Database *database, const char *arcade)
{
    FileList keys = file_list(path_of("%s/players", arcade).text, "");
    for (int i = 0; i < keys.count; i++) {
        const Path path = path_of("%s/players/%s/player", arcade, keys.names[i]);
        char name[NICKNAME_SIZE] = "";
        Message ignored;
        if (save_file_read(&path, &player_format, read_nickname, name, &ignored) == FILE_SOUND &&
            name[0])
            offer_name(database, keys.names[i], name);
    }
    file_list_free(&keys);
}

/* Each is a link from a name in lower case to its owner's key. It stands in for a damaged file. */
static void import_name_links(Database *database, const char *arcade)
{
    FileList names = file_list(path_of("%s/names", arcade).text, "");
    for (int i = 0; i < names.count; i++) {
        char key[PLAYER_KEY_SIZE] = "";
        Message ignored;
        if (nickname_check(names.names[i], &ignored) &&
            readlink(path_of("%s/names/%s", arcade, names.names[i]).text, key, sizeof key - 1) >
                0 &&
            span_is_made_of(span_of(key), LETTERS_AND_DIGITS "+_"))
            offer_name(database, key, names.names[i]);
    }
    file_list_free(&names);
}

/* The file is KEY.replay, or KEY.replay.old-N from an earlier revision. */
static void import_score(Database *database, const Path *folder, const char *level,
                         const char *file)
{
    char key[PLAYER_KEY_SIZE];
    Buffer text;
    Faults faults = {0};
    span_copy((Span){file, strcspn(file, ".")}, key, sizeof key);
    if (file_read_stored(path_of("%s/%s", folder->text, file).text, &text, &faults))
        scores_offer(database, NULL,
                     &(Submission){.player = players_add(database, key), .level = level}, &text,
                     &(Message){""});
    faults_free(&faults);
    buffer_free(&text);
}

static bool import_level(Database *database, const char *arcade, const char *level, Message *why)
{
    const Path folder = path_of("%s/scores/%s", arcade, level);
    FileList files = file_list(folder.text, "");
    database_begin(database);
    for (int i = 0; i < files.count && !database->has_failed; i++)
        if (replay_files_is_listed(files.names[i]))
            import_score(database, &folder, level, files.names[i]);
    file_list_free(&files);
    return database_end(database, why);
}

static bool retire(const Path *folder, Message *why)
{
    Path aside;
    return !file_exists(folder->text) || file_set_aside(folder->text, "version-1", &aside, why);
}

bool migration_run(Database *database, const char *arcade, Message *why)
{
    const Path names = path_of("%s/names", arcade);
    const Path scores = path_of("%s/scores", arcade);
    if (!file_exists(names.text) && !file_exists(scores.text))
        return true;
    database_begin(database);
    import_player_files(database, arcade);
    import_name_links(database, arcade);
    players_find_shapes(database);
    bool is_whole = database_end(database, why);
    FileList levels = file_list(scores.text, "");
    for (int i = 0; is_whole && i < levels.count; i++)
        is_whole = import_level(database, arcade, levels.names[i], why);
    file_list_free(&levels);
    return is_whole && retire(&names, why) && retire(&scores, why);
}

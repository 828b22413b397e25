#include "arcade/db/merging.h"

#include "arcade/db/keys.h"
#include "arcade/db/scores.h"
#include "base/maths.h"
#include "store/progress_file.h"
#include "store/replay_files.h"
#include "store/run_maps.h"

static void merge_rows(Database *database, PlayerId from, PlayerId to)
{
    static const char *const steps[] = {
        "UPDATE keys SET player = ?2 WHERE player = ?1",
        "UPDATE bans SET player = ?2 WHERE player = ?1",
        "UPDATE records SET player = ?2 WHERE player = ?1",
        "UPDATE works SET author = ?2 WHERE author = ?1",
        ("UPDATE work_plays AS own SET (has_won, likes) = (SELECT max(has_won), max(likes) FROM "
         "work_plays WHERE code = own.code AND player IN (?1, ?2)) WHERE player = ?2"),
        "UPDATE OR IGNORE work_plays SET player = ?2 WHERE player = ?1",
        ("DELETE FROM work_plays WHERE player = ?2 AND code IN "
         "(SELECT code FROM works WHERE author = ?2)"),
        "UPDATE OR IGNORE work_reports SET player = ?2 WHERE player = ?1",
        "UPDATE sent_out SET player = ?2 WHERE player = ?1",
        "DELETE FROM scores WHERE (player, partner) IN (VALUES (?1, ?2), (?2, ?1))",
        "UPDATE scores SET partner = ?2 WHERE partner = ?1",
        "UPDATE scores SET copied = ?2 WHERE copied = ?1",
        ("UPDATE OR REPLACE round_times AS own SET player = ?2 WHERE player = ?1 AND NOT EXISTS "
         "(SELECT 1 FROM round_times WHERE player = ?2 AND round = own.round AND "
         "counts = own.counts AND ticks <= own.ticks)"),
    };
    const SqlValue *both = SQL_VALUES(sql_int(from), sql_int(to));
    for (int i = 0; i < COUNT_OF(steps); i++)
        database_run(database, steps[i], both);
    for (int64_t revision = 0;
         (revision = database_run(database, "SELECT revision FROM scores WHERE player = ?",
                                  SQL_VALUES(both[0])));) {
        database_run(database, "UPDATE scores SET player = ?2 WHERE player = ?1 AND revision = ?3",
                     SQL_VALUES(both[0], both[1], sql_int(revision)));
        scores_find_best(database, to, (Revision)revision);
    }
    if (database_run(database, "SELECT 1 FROM bans WHERE player = ?", SQL_VALUES(both[1])))
        players_ban(database, to);
    players_remove(database, from);
}

/* A best from before a level was redrawn must not push out one from since. */
static bool offer_best(const Catalogue *catalogue, const Home *from, const Home *to,
                       const char *name, Message *why)
{
    const Path source = path_of("%s/%s", replay_files_folder(from).text, name);
    const Path target = path_of("%s/%s", replay_files_folder(to).text, name);
    Buffer text = {0};
    Faults faults = {0};
    Replay replay = {0};
    PackLevel level = {.entry.id.origin = ORIGIN_REPLAY};
    if (file_read_stored(source.text, &text, &faults) &&
        run_maps_put_back(&from->run_maps, &text, &faults) &&
        replay_parse(&replay, span_of_buffer(&text), &faults) == FILE_SOUND)
        level = catalogue_level_of_replay(catalogue, &replay);
    const bool is_done = (level.entry.id.origin == ORIGIN_REPLAY && file_exists(target.text)) ||
                         replay_files_offer_best(to, &target, &text, why);
    level_free(&level.level);
    replay_free(&replay);
    faults_free(&faults);
    buffer_free(&text);
    return is_done;
}

static bool copy_drafts(const Home *from, const Home *to, Message *why)
{
    FileList codes = file_list(home_maps_folder(from).text, MAP_SUFFIX);
    bool is_done = true;
    for (int i = 0; is_done && i < codes.count; i++) {
        const Path source = home_map(from, codes.names[i]);
        Buffer text = {0};
        Faults faults = {0};
        is_done = file_read_stored(source.text, &text, &faults)
                      ? home_write((Path[]){home_map(to, codes.names[i])}, &text, why)
                      : message_set(why, "%s: %s", source.text, faults.list[0].message.text);
        faults_free(&faults);
        buffer_free(&text);
    }
    file_list_free(&codes);
    return is_done;
}

static bool merge_files(const Catalogue *catalogue, const Home *from, const Home *to, Message *why)
{
    Progress theirs = progress_file_load(from, why);
    Progress all = {0};
    FileList names = file_list(replay_files_folder(from).text, "");
    bool is_done = true;
    for (int i = 0; is_done && i < names.count; i++)
        is_done = !span_ends(span_of(names.names[i]), ".best" REPLAY_SUFFIX) ||
                  offer_best(catalogue, from, to, names.names[i], why);
    is_done = is_done && copy_drafts(from, to, why) && progress_file_add(to, &theirs, &all, why);
    file_list_free(&names);
    progress_free(&theirs);
    progress_free(&all);
    return is_done;
}

/* The files are copied first and deleted last, so that a failure loses nothing. */
bool merge_players(Database *database, const Catalogue *catalogue, const Account *from,
                   const Account *to, Message *why)
{
    const Home old_home = player_home(catalogue->folder.text, from);
    const Home home = player_home(catalogue->folder.text, to);
    if (database_run(database, "SELECT count(*) FROM keys WHERE player IN (?, ?)",
                     SQL_VALUES(sql_int(from->id), sql_int(to->id))) > MAX_PLAYER_KEYS)
        return message_set(why, "they have more than %d keys between them; have them drop some",
                           MAX_PLAYER_KEYS);
    if (!merge_files(catalogue, &old_home, &home, why))
        return false;
    database_begin(database);
    merge_rows(database, from->id, to->id);
    return database_end(database, why) && file_remove_tree(old_home.data.text, why);
}

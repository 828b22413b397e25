#include "arcade/db/inbox.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "arcade/host/log.h"
#include "base/hash.h"
#include "store/replay_files.h"
#include "store/run_maps.h"

Path inbox_path(const char *arcade, const Submission *submission, Span replay_text)
{
    return path_of(
        "%s/inbox/%" PRId64 ".%" PRId64 ".%" PRId64 ".%d.%016" PRIx64 ".%" PRId64 REPLAY_SUFFIX,
        arcade, submission->time, submission->player, submission->round, submission->no_releases,
        hash_text(HASH_START, replay_text.at, replay_text.length), submission->partner);
}

static int64_t next_number(const char **name)
{
    char *end = NULL;
    const int64_t number = strtoll(*name, &end, 10);
    *name = end + (*end == '.');
    return number;
}

static Submission submission_named(const char *name)
{
    Submission submission = {0};
    submission.time = next_number(&name);
    submission.player = next_number(&name);
    submission.round = next_number(&name);
    submission.no_releases = next_number(&name) != 0;
    name += strcspn(name, "."); /* past the hash */
    name += *name == '.';
    submission.partner = next_number(&name);
    return submission;
}

/* One that does not verify, or whose player has been removed, is dropped. */
static bool rank_file(Database *database, const Catalogue *catalogue, const Path *path,
                      const Submission *submission, Message *why)
{
    Buffer text = {0};
    Faults faults = {0};
    Message news = {""};
    database_begin(database);
    if (database_run(database, "SELECT 1 FROM players WHERE id = ?",
                     SQL_VALUES(sql_int(submission->player))) &&
        file_read_stored(path->text, &text, &faults) &&
        run_maps_put_back(&database->run_maps, &text, &faults))
        scores_offer(database, catalogue, submission, &text, &news);
    faults_free(&faults);
    buffer_free(&text);
    if (!database_end(database, why))
        return false;
    unlink(path->text);
    if (news.text[0])
        log_event(catalogue->folder.text, "%s", news.text);
    return true;
}

bool inbox_empty(Database *database, const Catalogue *catalogue, PlayerId player, Message *why)
{
    const char *arcade = catalogue->folder.text;
    FileList names = file_list(path_of("%s/inbox", arcade).text, REPLAY_SUFFIX);
    bool is_empty = true;
    for (int i = 0; is_empty && i < names.count; i++) {
        const Path path = path_of("%s/inbox/%s" REPLAY_SUFFIX, arcade, names.names[i]);
        const Submission submission = submission_named(names.names[i]);
        if (!player || submission.player == player)
            is_empty = rank_file(database, catalogue, &path, &submission, why);
    }
    file_list_free(&names);
    return is_empty;
}

#include "store/upgrade/progress_v3.h"

#include <string.h>

#include "store/pack_listing.h"
#include "store/replay_files.h"

void progress_v3_upgrade(Progress *progress)
{
    Progress upgraded = {0};
    for (size_t i = 0; i < progress->count; i++) {
        const Record *record = &progress->records[i];
        Span rest = span_of(record->id.origin == ORIGIN_CAMPAIGN ? record->id.name : "");
        Span kind = rest;
        Day day = 0;
        span_cut(&rest, '.', &kind);
        if (span_is(kind, "streak") && day_parse(rest, &day))
            progress_add_day(&upgraded, day);
        else if (span_is(kind, "timed-run"))
            progress_add_timed(
                &upgraded, (TimedRecord){record->id.revision, record->wins, record->best_ticks});
        else
            progress_add(&upgraded, record);
    }
    progress_free(progress);
    *progress = upgraded;
}

/* Takes the last folder off a path. It is empty once the path says no more of where it leads. */
static Span take_folder(Span *path)
{
    Span name = {path->at, 0};
    while (path->length > 0 && (name.length == 0 || span_is(name, "."))) {
        const char *end = path->at + path->length;
        while (path->length > 0 && path->at[path->length - 1] != '/')
            path->length--;
        name = (Span){path->at + path->length, (size_t)(end - path->at) - path->length};
        path->length -= path->length > 0;
    }
    return span_is_made_of(name, ".") ? (Span){name.at, 0} : name;
}

/*
 * A replay has its map's path as that was typed, and the whole home may have moved since. So the
 * folders are compared only as far as the one that holds the pack.
 */
static bool was_played_there(const Home *home, const LevelId *old, const Pack *pack,
                             const PackEntry *level)
{
    Replay replay;
    const Path last = replay_files_path(home, old, REPLAY_LAST);
    const Path path = file_exists(last.text) ? last : replay_files_path(home, old, REPLAY_BEST);
    bool is_same = replay_files_load(&path, &replay, &(Message){""}) == FILE_SOUND;
    const Path then = path_folder(replay.played_as);
    const Path now =
        path_folder(path_of("%s/%s", path_real(pack->folder.text).text, level->file).text);
    Span rests[] = {span_of(then.text), span_of(now.text)};
    for (int left = strchr(level->file, '/') ? 3 : 2; is_same && left > 0; left--) {
        const Span folder = take_folder(&rests[0]);
        const Span present = take_folder(&rests[1]);
        if (folder.length == 0)
            break;
        is_same =
            folder.length == present.length && memcmp(folder.at, present.at, folder.length) == 0;
    }
    replay_free(&replay);
    return is_same;
}

void progress_v3_claim(const Progress *progress, const Home *home, const Pack *pack,
                       const PackEntry *level, Progress *changes)
{
    const Span names[] = {pack_listing_name(level->file), span_of(level->file)};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const LevelId old_id = level_id_make(ORIGIN_PACK, pack->name, names[i]);
        for (const Record *old = NULL; (old = progress_next_of_level(progress, &old_id, old));) {
            Record own = {.id = level->id};
            own.id.revision = old->id.revision;
            if (!progress_find(progress, &own.id) && was_played_there(home, &old->id, pack, level))
                progress_add(changes, &own);
        }
    }
}

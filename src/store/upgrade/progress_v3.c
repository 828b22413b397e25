#include "store/upgrade/progress_v3.h"

#include <string.h>

#include "store/pack_listing.h"
#include "store/pack_sandbox.h"
#include "store/replay_files.h"

void progress_v3_upgrade(Progress *progress)
{
    Progress upgraded = {0};
    for (size_t i = 0; i < progress->count; i++) {
        Record *record = &progress->records[i];
        Span rest = span_of(record->id.origin == ORIGIN_CAMPAIGN ? record->id.name : "");
        Span kind = rest;
        Day day = 0;
        record->is_unclaimed = record->id.origin == ORIGIN_PACK;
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

/* A level had its short name, unless an earlier one had taken that. */
static LevelId old_id_of(const Pack *pack, int index)
{
    const char *file = pack->entries[index].file;
    const LevelId id = level_id_make(ORIGIN_PACK, pack->name, pack_listing_name(file));
    for (int i = 0; i < index && strcmp(id.name, pack->entries[index].id.name) != 0; i++)
        if (span_is(pack_listing_name(pack->entries[i].file), id.name))
            return level_id_make(ORIGIN_PACK, pack->name, span_of(file));
    return id;
}

static bool is_within(const Path *real, Path folder)
{
    return strcmp(real->text, path_real(folder.text).text) == 0 ||
           sandbox_holds(real->text, folder.text);
}

/* A replay has its map's path as that was typed, and the whole home may have moved since. */
static bool was_played_in(const Home *home, const LevelId *old, const Pack *pack)
{
    Replay replay;
    const Path last = replay_files_path(home, old, REPLAY_LAST);
    const Path path = file_exists(last.text) ? last : replay_files_path(home, old, REPLAY_BEST);
    const char *name = path_base(pack->folder.text);
    const Path installed = path_of("%s/%s", home_packs_folder(home).text, name);
    const Path here = path_real(pack->folder.text);
    const bool was_there = replay_files_peek(home, &path, &replay, &(Message){""}) == FILE_SOUND &&
                           replay.played_as[0] == '/' &&
                           (is_within(&here, path_folder(replay.played_as)) ||
                            (is_within(&here, installed) &&
                             strstr(replay.played_as, path_of("/grapnel/packs/%s/", name).text)));
    replay_free(&replay);
    return was_there;
}

/* Any folder of that name may have left the records, so one of them must lead to this one. */
static bool has_evidence(const Progress *progress, const Home *home, const Pack *pack)
{
    char place[PACK_KEY_SIZE];
    pack_key_of_place(pack->folder.text, place);
    for (int i = 0; i < pack->count && strcmp(place, pack->key) == 0; i++) {
        const LevelId id = old_id_of(pack, i);
        for (const Record *old = NULL; (old = progress_next_of_level(progress, &id, old));)
            if (old->is_unclaimed && (old->id.revision == pack->entries[i].id.revision ||
                                      was_played_in(home, &old->id, pack)))
                return true;
    }
    return false;
}

void progress_v3_claim(const Progress *progress, const Home *home, const Pack *pack,
                       Progress *changes)
{
    const bool keeps_key = strcmp(pack->key, pack->name) == 0;
    if (!keeps_key && !has_evidence(progress, home, pack))
        return;
    for (int i = 0; i < pack->count; i++) {
        const LevelId id = old_id_of(pack, i);
        const Record *old = progress_next_of_level(progress, &id, NULL);
        if (old && old->is_unclaimed)
            progress_hand_over(progress, &id, &pack->entries[i].id, keeps_key, changes);
    }
}

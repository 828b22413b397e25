#include "game/level_history.h"

#include <string.h>

#include "store/progress_file.h"
#include "store/upgrade/progress_v1.h"
#include "store/upgrade/progress_v3.h"

/* Whatever is not saved is noted again the next time, so the player is not troubled with it. */
static void keep(Profile *profile, Progress *changes)
{
    Progress stored = {0};
    progress_add_all(&profile->progress, changes);
    if (!progress_is_empty(changes))
        progress_file_add(&profile->home, changes, &stored, &(Message){""});
    progress_free(&stored);
    progress_free(changes);
}

static bool has_level(const Pack *pack, const LevelId *id)
{
    for (int i = 0; i < pack->count; i++)
        if (pack->entries[i].id.revision == id->revision &&
            level_id_is_same(&pack->entries[i].id, id))
            return true;
    return false;
}

/* The drawing that the level had when it was last seen. */
static const Record *latest_of(const Progress *progress, const LevelId *id)
{
    const Record *record = progress_next_of_level(progress, id, NULL);
    while (record && record->has_moved)
        record = progress_next_of_level(progress, id, record);
    return record;
}

/* A drawing that turns up at one level, and has gone from another of its pack, has been renamed. */
static void note_drawing(const Progress *progress, const Pack *pack, const LevelId *id,
                         Progress *changes)
{
    const Record *own = progress_find(progress, id);
    const Record *other = progress_next_of_revision(progress, id->revision, NULL);
    if (own ? !own->has_moved : !other && !progress_next_of_level(progress, id, NULL))
        return;
    for (; other; other = progress_next_of_revision(progress, id->revision, other)) {
        if (id->origin != ORIGIN_PACK || strcmp(other->id.pack, id->pack) != 0 ||
            has_level(pack, &other->id))
            continue;
        if (latest_of(progress, &other->id) == other)
            progress_hand_over(progress, &other->id, id, true, changes);
        progress_add(changes, &(Record){.id = other->id, .has_moved = true});
    }
    progress_add(changes, &(Record){.id = *id});
}

static void claim_from_version_1(const Progress *progress, const Pack *pack, int index,
                                 Progress *changes)
{
    PackLevel loaded;
    Faults faults = {0};
    if (pack_load(pack, index, &loaded, &faults))
        progress_v1_claim(progress, &loaded, changes);
    faults_free(&faults);
    level_free(&loaded.level);
}

void level_history_note_pack(Profile *profile, const Pack *pack)
{
    const Progress *progress = &profile->progress;
    const bool may_be_of_version_1 =
        !pack->name[0] && !pack_is_campaign(pack) && progress_v1_has_unclaimed(progress);
    Progress changes = {0};
    for (int i = 0; may_be_of_version_1 && i < pack->count; i++)
        claim_from_version_1(progress, pack, i, &changes);
    if (pack->name[0])
        progress_v3_claim(progress, &profile->home, pack, &changes);
    keep(profile, &changes);
    for (int i = 0; i < pack->count; i++)
        if (pack->entries[i].valid)
            note_drawing(progress, pack, &pack->entries[i].id, &changes);
    keep(profile, &changes);
}

void level_history_note_level(Profile *profile, const PackLevel *loaded)
{
    Progress changes = {0};
    if (loaded->entry.id.origin != ORIGIN_PACK)
        return;
    if (progress_v1_has_unclaimed(&profile->progress))
        progress_v1_claim(&profile->progress, loaded, &changes);
    keep(profile, &changes);
    if (loaded->pack)
        level_history_note_pack(profile, loaded->pack);
}

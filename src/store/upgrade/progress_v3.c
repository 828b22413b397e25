#include "store/upgrade/progress_v3.h"

#include <string.h>

#include "store/pack_listing.h"
#include "store/pack_sandbox.h"
#include "store/replay_files.h"

/* The campaign of the last release that wrote version 3. Its ending came after the first 35. */
enum { LEVELS_TO_OLD_ENDING = 35 };
static const struct {
    const char *name;
    int par_seconds, record_ticks;
} old_levels[] = {
    {"first-steps", 8, 337},      {"hop-and-skip", 21, 651},    {"first-swing", 20, 849},
    {"daisy-chain", 16, 757},     {"beetle-bounce", 22, 957},   {"twin-oaks", 21, 983},
    {"chasing-the-sun", 22, 986}, {"dripstone", 15, 684},       {"black-glass", 16, 722},
    {"chimney", 18, 830},         {"loose-rock", 26, 1213},     {"the-hoard", 30, 1308},
    {"round-the-bend", 23, 1024}, {"the-roost", 23, 1015},      {"pyramid-scheme", 17, 758},
    {"hang-time", 29, 1342},      {"late-departure", 33, 1567}, {"grand-staircase", 13, 530},
    {"second-thoughts", 16, 688}, {"one-small-step", 36, 1680}, {"heavy-going", 28, 1287},
    {"over-the-top", 25, 1166},   {"grand-tour", 27, 1270},     {"blue-ice", 22, 1050},
    {"drift-floes", 26, 854},     {"ski-lift", 27, 1295},       {"leap-of-faith", 24, 1120},
    {"on-the-wing", 22, 1030},    {"the-summit", 33, 1394},     {"drop-hammer", 24, 1118},
    {"needles-eye", 21, 882},     {"ashfall", 23, 920},         {"three-locks", 22, 1033},
    {"the-flue", 15, 716},        {"daybreak", 30, 1374},       {"moon-gates", 16, 726},
    {"skipping-stones", 16, 752}, {"spun-glass", 11, 519},      {"bell-pull", 11, 520},
    {"crosswind", 11, 500},       {"moonrise", 19, 903}};

static Medal old_medal(const Record *record)
{
    for (int i = 0; i < COUNT_OF(old_levels) && record->id.origin == ORIGIN_CAMPAIGN; i++)
        if (strcmp(record->id.name, old_levels[i].name) == 0)
            return medal_for(record->best_ticks, old_levels[i].par_seconds * TICKS_PER_SECOND,
                             old_levels[i].record_ticks);
    return MEDAL_NONE;
}

static bool had_ending(const Progress *progress)
{
    for (int i = 0; i < LEVELS_TO_OLD_ENDING; i++) {
        const LevelId id = level_id_parse(span_of(old_levels[i].name));
        if (progress_of(progress, &id).wins == 0)
            return false;
    }
    return true;
}

void progress_v3_upgrade(Progress *progress)
{
    Progress upgraded = {0};
    for (size_t i = 0; i < progress->count; i++) {
        Record *record = &progress->records[i];
        Span rest = span_of(record->id.origin == ORIGIN_CAMPAIGN ? record->id.name : "");
        Span kind = rest;
        Day day = 0;
        record->is_unclaimed = record->id.origin == ORIGIN_PACK;
        record->medal = old_medal(record);
        span_cut(&rest, '.', &kind);
        if (span_is(kind, "streak") && day_parse(rest, &day))
            progress_add_day(&upgraded, day);
        else if (span_is(kind, "timed-run"))
            progress_add_timed(&upgraded, (TimedRecord){record->id.revision, record->wins,
                                                        record->best_ticks, false});
        else
            progress_add(&upgraded, record);
    }
    upgraded.seen = (unsigned)had_ending(&upgraded) << STORY_ENDING;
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

#include "store/upgrade/progress_v1.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "format/marker.h"
#include "store/replay_files.h"

/* The levels of version 1.0, for a time whose replay has been deleted. */
static const struct {
    const char *name;
    Revision revision;
} released[] = {
    {"first-steps", 0x04565d17ea2accda},     {"hop-and-skip", 0xc40ca065102da4e2},
    {"first-swing", 0x8e0fef36cd65a87b},     {"daisy-chain", 0x174e2dd0cc5b9ae0},
    {"beetle-bounce", 0x2774a35bacd553a8},   {"twin-oaks", 0xbd89b7c352e82cf5},
    {"chasing-the-sun", 0xcc38c490eec0330d}, {"dripstone", 0x3ff2f41d338b062c},
    {"black-glass", 0x967b910f09f3d591},     {"chimney", 0xa022897c1bab9406},
    {"loose-rock", 0xb322be3dd3381da2},      {"the-hoard", 0xbdf678759c534f02},
    {"round-the-bend", 0xedeef99d502053e9},  {"the-roost", 0x816e1b989b6316a7},
    {"pyramid-scheme", 0x7aed7b720a3293f9},  {"hang-time", 0xca37514d878cdd1e},
    {"late-departure", 0x8504492fbe5008a4},  {"grand-staircase", 0x8d457e195dc053fe},
    {"second-thoughts", 0x29f6945dc816af5b}, {"one-small-step", 0x8da4b4ac1e8aa4b6},
    {"heavy-going", 0x6fe7443bb11f14f1},     {"over-the-top", 0x4fe4f9b3a73c8850},
    {"blue-ice", 0xacaee56880256d69},        {"drift-floes", 0x5c9fb28ecbc810f0},
    {"ski-lift", 0xe5067e54fcfa8bf7},        {"leap-of-faith", 0x659cc67b21d09c78},
    {"on-the-wing", 0x2740ea2add3fb6e0},     {"the-summit", 0x0a1f14246dadf3cc},
    {"drop-hammer", 0xa4b171d0ae962030},     {"needles-eye", 0x6744e3b718f447f8},
    {"ashfall", 0x3ff334c18c47395e},         {"three-locks", 0x7f29eb1f7161a837},
    {"the-flue", 0x98af96a1f154ad6c},        {"daybreak", 0x86c7860637048785},
};

/* The revision that a replay was played on, or 0. `time` gets the time that it sets, or 0. */
static Revision revision_in(Path path, int *time)
{
    Replay replay;
    Message ignored;
    const Revision revision = replay_files_load(&(Home){0}, &path, &replay, &ignored) == FILE_SOUND
                                  ? replay.level.revision
                                  : 0;
    *time = revision && replay_sets_time(&replay, revision) ? replay.claim.ticks : 0;
    replay_free(&replay);
    return revision;
}

static void upgrade_record(Progress *upgraded, Record record, const Home *home)
{
    const Path best = replay_files_path(home, &record.id, REPLAY_BEST);
    bool time_is_elsewhere = false;
    int time = 0;
    /* One record covered all the revisions, whose best replays were set aside in turn. */
    for (int number = 1; file_exists(path_of("%s.old-%d", best.text, number).text); number++) {
        Record earlier = {.id = record.id};
        earlier.id.revision =
            revision_in(path_of("%s.old-%d", best.text, number), &earlier.best_ticks);
        time_is_elsewhere |= earlier.best_ticks == record.best_ticks;
        if (earlier.id.revision)
            progress_add(upgraded, &earlier);
    }
    Revision revision = revision_in(best, &time);
    record.best_ticks = time_is_elsewhere ? time : record.best_ticks;
    for (int i = 0; !revision && i < COUNT_OF(released); i++)
        if (strcmp(released[i].name, record.id.name) == 0)
            revision = released[i].revision;
    const Revision last = revision_in(replay_files_path(home, &record.id, REPLAY_LAST), &time);
    /* The last run tells nothing of a time that it did not set. */
    record.id.revision = revision                                          ? revision
                         : !record.best_ticks || time == record.best_ticks ? last
                                                                           : 0;
    progress_add(upgraded, &record);
}

void progress_v1_upgrade(Progress *progress, const Home *home)
{
    Progress upgraded = {0};
    for (size_t i = 0; i < progress->count; i++)
        upgrade_record(&upgraded, progress->records[i], home);
    progress_free(progress);
    *progress = upgraded;
}

void progress_v1_rename_replays(const Home *home)
{
    const Path folder = replay_files_folder(home);
    FileList files = file_list(folder.text, "");
    for (int i = 0; i < files.count; i++) {
        const Path path = path_of("%s/%s", folder.text, files.names[i]);
        LevelId id = {.origin = ORIGIN_PACK};
        int time = 0;
        if (!span_starts(span_of(files.names[i]), "map-") ||
            !(id.revision = revision_in(path, &time)))
            continue;
        const Path now = replay_files_path(
            home, &id, strstr(files.names[i], ".best") ? REPLAY_BEST : REPLAY_LAST);
        if (!file_exists(now.text))
            rename(path.text, now.text);
    }
    file_list_free(&files);
}

static uint64_t hash_numbers(uint64_t hash, const int *numbers, int count)
{
    for (int i = 0; i < count; i++)
        hash = hash_word(hash, (uint32_t)numbers[i]);
    return hash;
}

/* A word's place in a list. The lists below are version 1's enums, which today's need not match. */
static int place_in(const char *list, const char *word)
{
    int place = 0;
    for (Span rest = span_of(list); rest.length > 0 && !span_is(span_word(&rest), word);)
        place++;
    return place;
}

static uint64_t old_hash(const Map *map)
{
    static const char tiles[] = " #%~+=Ho^v<>S*KDCbu@E";
    enum { ABOVE_CHECKPOINT = 22 };
    const int frame[] = {map->cols, map->rows, place_in("exit edge none", goal_names[map->goal]),
                         map->start.col, map->start.row};
    uint64_t hash = hash_numbers(HASH_START, frame, COUNT_OF(frame));
    for (int i = 0; i < map->cols * map->rows; i++) {
        const Tile tile = map_tile(map, (Spot){i % map->cols, i / map->cols});
        const char *known = strchr(tiles, tile_kinds[tile].symbol);
        hash = hash_byte(hash, tile == TILE_ABOVE_CHECKPOINT ? ABOVE_CHECKPOINT
                               : known                       ? (uint8_t)(known - tiles)
                                                             : 0);
    }
    for (const Mover *m = map->movers; m && m < map->movers + map->mover_count; m++) {
        const int path[] = {
            place_in("platform ring bat urchin beetle rail", marker_mover_name(m->kind)),
            m->from.col,
            m->from.row,
            mover_stop(m, 0).col,
            mover_stop(m, 0).row,
            m->width,
            course_ticks(&m->course),
            m->course.phase};
        hash = hash_numbers(hash, path, COUNT_OF(path));
    }
    return hash;
}

static LevelId old_id_of(const Level *level)
{
    return level_id_parse(span_of(path_of("map-%016" PRIx64, old_hash(&level->map)).text));
}

bool progress_v1_has_unclaimed(const Progress *progress)
{
    for (size_t i = 0; i < progress->count; i++) {
        const Record *record = &progress->records[i];
        if (!record->has_moved && record->id.origin == ORIGIN_CAMPAIGN &&
            span_starts(span_of(record->id.name), "map-"))
            return true;
    }
    return false;
}

void progress_v1_claim(const Progress *progress, const PackLevel *loaded, Progress *changes)
{
    const LevelId old_id = old_id_of(&loaded->level);
    progress_hand_over(progress, &old_id, &loaded->entry.id, true, changes);
}

Path progress_v1_best_path(const Home *home, const Level *level)
{
    const LevelId old_id = old_id_of(level);
    return replay_files_path(home, &old_id, REPLAY_BEST);
}

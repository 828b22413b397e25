#include "store/catalogue.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "store/pack_folder.h"
#include "store/pack_index.h"
#include "store/pack_listing.h"

enum { DUO_CHAPTER = 7 };

/* Names within a pack differ, so only one with the same key can have them too. */
static bool check_names(const Catalogue *catalogue, const Pack *pack, Message *why)
{
    bool shares_key = false;
    if (pack_length(pack) == 0)
        return message_set(why, "it has no level that can be played");
    for (int i = 0; i < catalogue->pack_count; i++)
        shares_key |= strcmp(catalogue->packs[i].entries[0].id.pack, pack->entries[0].id.pack) == 0;
    for (int i = 0; i < pack_length(pack); i++) {
        const LevelIdText name = level_id_text(&pack->entries[i].id);
        const LevelId read_back = level_id_parse(span_of(name.text));
        if (read_back.origin != ORIGIN_PACK ||
            (shares_key && catalogue_find(catalogue, &read_back, NULL)))
            return message_set(why, "the arcade already has a level called %s", name.text);
    }
    return true;
}

bool catalogue_add_pack(Catalogue *catalogue, const char *folder, Buffer *faults, Message *why)
{
    Pack pack;
    PackReport report;
    catalogue->packs =
        memory_resize(catalogue->packs, (size_t)catalogue->pack_count + 1, sizeof pack);
    const bool is_open = pack_folder_open(folder, KEY_BY_NAME, &catalogue->folder, &pack, &report);
    const bool is_added = is_open && check_names(catalogue, &pack, why);
    if (!is_open)
        *why = report.refusal;
    if (is_added)
        catalogue->packs[catalogue->pack_count++] = pack;
    else
        pack_free(&pack);
    buffer_puts(faults, buffer_text(&report.faults));
    buffer_puts(faults, buffer_text(&report.warnings));
    pack_report_free(&report);
    return is_added;
}

void catalogue_free(Catalogue *catalogue)
{
    while (catalogue->pack_count > 0)
        pack_free(&catalogue->packs[--catalogue->pack_count]);
    free(catalogue->packs);
    catalogue->packs = NULL;
}

const Pack *catalogue_pack(const Catalogue *catalogue, int number)
{
    return number == 0                           ? catalogue->campaign
           : number <= catalogue->pack_count     ? &catalogue->packs[number - 1]
           : number == catalogue->pack_count + 1 ? duo_pack()
                                                 : NULL;
}

const PackEntry *catalogue_find(const Catalogue *catalogue, const LevelId *id, const Pack **pack)
{
    /* The levels for two are read when first asked for, so no other kind of id looks there. */
    const int last = catalogue->pack_count + (id->origin == ORIGIN_CAMPAIGN);
    for (int number = 0; number <= last; number++) {
        const Pack *candidate = catalogue_pack(catalogue, number);
        for (int i = 0; i < candidate->count; i++) {
            if (!candidate->entries[i].valid || !level_id_is_same(&candidate->entries[i].id, id))
                continue;
            if (pack)
                *pack = candidate;
            return &candidate->entries[i];
        }
    }
    return NULL;
}

/* Its id is the best match, then its name or its file, and then its title. */
static int match_of(const PackEntry *entry, Span words, const LevelId *typed, Span typed_text)
{
    if (level_id_is_same(&entry->id, typed))
        return 4;
    if (span_is(typed_text, level_id_text(&entry->id).text))
        return 3;
    const bool has_short_name = entry->file[0] && typed->origin == ORIGIN_PACK &&
                                strcmp(typed->pack, entry->id.pack) == 0 &&
                                span_is(pack_listing_name(entry->file), typed->name);
    if (span_is(typed_text, entry->id.name) || span_is(words, entry->file) || has_short_name)
        return 2;
    return span_is(words, entry->title);
}

LevelId catalogue_search(const Catalogue *catalogue, const char *words)
{
    Day day = day_today();
    if (span_is(span_of(words), "daily") || day_parse(span_of(words), &day))
        return level_id_of_day(day);
    const LevelId typed = level_id_parse(span_of(words));
    const LevelIdText typed_text = level_id_text(&typed);
    const WorkCode code = work_code_of(words);
    LevelId found = code.text[0] && catalogue->load_work ? level_id_of_work(code) : typed;
    for (int number = 0, best = 0; catalogue_pack(catalogue, number); number++) {
        const Pack *pack = catalogue_pack(catalogue, number);
        for (int i = 0; i < pack->count; i++) {
            const int match =
                match_of(&pack->entries[i], span_of(words), &typed, span_of(typed_text.text));
            found = match > best ? pack->entries[i].id : found;
            best = max_int(best, match);
        }
    }
    return found;
}

Path catalogue_map_path(const Catalogue *catalogue, const LevelId *id)
{
    return home_path(&catalogue->folder, path_of("%s" MAP_SUFFIX, level_id_text(id).text).text);
}

bool catalogue_load(const Catalogue *catalogue, const LevelId *id, PackLevel *loaded)
{
    const Pack *pack = NULL;
    const PackEntry *entry = catalogue_find(catalogue, id, &pack);
    Faults faults = {0};
    Buffer text = {0};
    bool is_sound = entry && pack_load_entry(pack, entry, loaded, &faults);
    if (!entry)
        *loaded = (PackLevel){0};
    if (id->origin == ORIGIN_DAILY || id->origin == ORIGIN_RACE) {
        const Path path = catalogue_map_path(catalogue, id);
        is_sound = file_read_stored(path.text, &text, &faults) &&
                   pack_load_text(span_of_buffer(&text), id, loaded, &faults);
        loaded->file = path; /* beside which its route may be */
    } else if (id->origin == ORIGIN_WORKSHOP && catalogue->load_work) {
        is_sound = catalogue->load_work(catalogue->arcade, work_code_of(id->name), loaded);
    }
    faults_free(&faults);
    buffer_free(&text);
    return is_sound;
}

/* A guest's own replay of a served level has the path of its map. */
static LevelId id_in_replay(const Catalogue *catalogue, const Replay *replay)
{
    for (const Pack *pack = catalogue->packs;
         pack && pack < catalogue->packs + catalogue->pack_count; pack++)
        for (int i = 0;
             i < pack->count && span_starts(span_of(replay->played_as), pack->folder.text); i++)
            if (strcmp(path_of("%s/%s", pack->folder.text, pack->entries[i].file).text,
                       replay->played_as) == 0)
                return pack->entries[i].id;
    return level_id_parse(span_of(replay->played_as));
}

PackLevel catalogue_level_of_replay(const Catalogue *catalogue, const Replay *replay)
{
    const LevelId id = id_in_replay(catalogue, replay);
    PackLevel loaded;
    const bool is_here =
        catalogue_load(catalogue, &id, &loaded) && loaded.level.revision == replay->level.revision;
    if (is_here)
        return loaded;
    level_free(&loaded.level);
    const Path name = path_of("%016" PRIx64, replay->level.revision);
    loaded = (PackLevel){.entry.id = level_id_make(ORIGIN_REPLAY, "", span_of(name.text))};
    level_copy(&loaded.level, &replay->level);
    if (!loaded.level.name[0])
        span_copy(span_of(path_base(replay->played_as)), loaded.level.name, NAME_SIZE);
    span_copy(span_of(replay->played_as), loaded.played_as, sizeof loaded.played_as);
    pack_describe(&loaded);
    return loaded;
}

static void add_to_campaign(Pack *pack, PackIndex *index, PackEntry entry)
{
    const uint64_t stamp = pack_index_stamp_of_text(index, entry.text);
    const MapSummary *known = pack_index_find(index, stamp);
    PackLevel loaded = {0};
    Faults faults = {0};
    if (known || pack_load_entry(pack, &entry, &loaded, &faults)) {
        const MapSummary map = known ? *known : pack_summary(&loaded.level, stamp);
        pack_index_keep(index, &map);
        pack_describe_entry(&entry, &map);
    }
    pack_append(pack, &entry);
    faults_free(&faults);
    level_free(&loaded.level);
}

static Pack read_shipped(const Path *home, bool is_for_two)
{
    static const char *const chapters[] = {
        "Extras",      "Dusk Meadow", "Hollow Caverns", "Museum of Gravity",
        "The Glacier", "The Forge",   "The Cloud Loft", "The Crags",
    };
    Pack pack = {0};
    PackIndex index = pack_index_open_named(home, "campaign");
    for (const EmbeddedMap *map = embedded_maps; map->name; map++) {
        assert(map->chapter < COUNT_OF(chapters));
        if ((map->chapter == DUO_CHAPTER) != is_for_two)
            continue;
        PackEntry entry = {.id = level_id_make(ORIGIN_CAMPAIGN, "", span_of(map->name)),
                           .chapter = map->chapter,
                           .text = map->text,
                           .route = map->route};
        span_copy(span_of(chapters[map->chapter]), entry.chapter_name, sizeof entry.chapter_name);
        add_to_campaign(&pack, &index, entry);
    }
    pack_index_close(&index);
    return pack;
}

const Pack *campaign_pack_indexed(const Path *home)
{
    static Pack pack;
    if (pack.count == 0)
        pack = read_shipped(home, false);
    return &pack;
}

const Pack *campaign_pack(void)
{
    return campaign_pack_indexed(NULL);
}

const Pack *duo_pack(void)
{
    static Pack pack;
    if (pack.count == 0) {
        pack = read_shipped(NULL, true);
        span_copy(span_of("Two on a rope"), pack.name, sizeof pack.name);
        span_copy(span_of("duo"), pack.key, sizeof pack.key);
    }
    return &pack;
}

const Pack *shipped_pack_with(const char *name)
{
    for (const EmbeddedMap *map = embedded_maps; map->name; map++)
        if (span_is(span_of(name), map->name))
            return map->chapter == DUO_CHAPTER ? duo_pack() : campaign_pack();
    return NULL;
}

void shipped_offer_names(Spelling *spelling)
{
    for (const EmbeddedMap *map = embedded_maps; map->name; map++)
        spelling_offer(spelling, map->name);
}

static bool is_file(const char *path)
{
    struct stat status;
    return strcmp(path, "-") == 0 || (stat(path, &status) == 0 && !S_ISDIR(status.st_mode));
}

const Pack *shipped_pack_for(const Home *home, const char *name)
{
    const Pack *shipped = shipped_pack_with(name);
    return shipped && (pack_is_campaign(shipped) || !is_file(home_map(home, name).text)) ? shipped
                                                                                         : NULL;
}

bool campaign_find_map(const Home *home, const char *map, PackLevel *loaded, Faults *faults)
{
    if (is_file(map))
        return pack_load_file(map, loaded, faults);
    const Pack *shipped = shipped_pack_for(home, map);
    const Path own = home_map(home, map);
    if (shipped)
        return pack_load(shipped, pack_find(shipped, map), loaded, faults);
    if (is_file(own.text)) {
        const bool sound = pack_load_file(own.text, loaded, faults);
        span_copy(span_of(map), loaded->played_as, sizeof loaded->played_as);
        return sound;
    }
    if (file_exists(map) || !path_is_bare(map))
        return pack_load_file(map, loaded, faults);

    Spelling spelling = spelling_of(span_of(map));
    Message why;
    shipped_offer_names(&spelling);
    spelling_complain(&spelling, "level", &why);
    *loaded = (PackLevel){0};
    return fault_add(faults, 0, 0, "no such file, and an %s", why.text);
}

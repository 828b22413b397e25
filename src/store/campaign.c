#include "store/campaign.h"

#include <assert.h>
#include <string.h>
#include <sys/stat.h>

static Pack read_campaign(void)
{
    static const char *const chapters[] = {
        "Extras",      "Dusk Meadow", "Hollow Caverns", "Museum of Gravity",
        "The Glacier", "The Forge",   "The Cloud Loft",
    };
    Pack pack = {0};
    for (const EmbeddedMap *map = embedded_maps; map->name; map++) {
        assert(map->chapter < COUNT_OF(chapters));
        PackEntry entry = {.chapter = map->chapter, .text = map->text, .route = map->route};
        span_copy(span_of(map->name), entry.name, sizeof entry.name);
        span_copy(span_of(chapters[map->chapter]), entry.chapter_name, sizeof entry.chapter_name);
        pack_add(&pack, &entry);
    }
    return pack;
}

const Pack *campaign_pack(void)
{
    static Pack pack;
    if (pack.count == 0)
        pack = read_campaign();
    return &pack;
}

static bool is_file(const char *path)
{
    struct stat status;
    return strcmp(path, "-") == 0 || (stat(path, &status) == 0 && !S_ISDIR(status.st_mode));
}

bool campaign_find_map(const Home *home, const char *map, PackLevel *loaded, Faults *faults)
{
    if (is_file(map))
        return pack_load_file(map, loaded, faults);
    const Pack *campaign = campaign_pack();
    const int index = pack_find(campaign, map);
    const Path own = home_map(home, map);
    if (index >= 0)
        return pack_load(campaign, index, loaded, faults);
    if (is_file(own.text)) {
        const bool sound = pack_load_file(own.text, loaded, faults);
        span_copy(span_of(map), loaded->source, sizeof loaded->source);
        return sound;
    }
    if (file_exists(map) || !path_is_bare(map))
        return pack_load_file(map, loaded, faults);

    Spelling spelling = spelling_of(span_of(map));
    Message why;
    for (int i = 0; i < campaign->count; i++)
        spelling_offer(&spelling, campaign->entries[i].name);
    spelling_complain(&spelling, "level", &why);
    *loaded = (PackLevel){0};
    return fault_add(faults, 0, 0, "no such file, and an %s", why.text);
}

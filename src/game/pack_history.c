#include "game/pack_history.h"

#include <string.h>

/* A key's name is PACK/LEVEL. One with no '/' is the campaign's. */
static const char *level_part(const LevelKey *key)
{
    const char *slash = strchr(key->name, '/');
    return slash ? slash : "";
}

static int pack_part_length(const LevelKey *key)
{
    return (int)(strlen(key->name) - strlen(level_part(key)));
}

static bool is_of_same_pack(const LevelKey *a, const LevelKey *b)
{
    return strncmp(a->name, b->name, (size_t)pack_part_length(a) + 1) == 0;
}

static bool is_in_use(const Pack *pack, const LevelKey *key)
{
    for (int i = 0; i < pack->count; i++)
        if (strcmp(pack->entries[i].key.name, key->name) == 0)
            return true;
    return false;
}

/* The level takes over the records of that level's name in that pack. */
static void take_over(Profile *profile, LevelKey key, const LevelKey *pack, const LevelKey *level)
{
    text_printf(key.former_name, sizeof key.former_name, "%.*s%s", pack_part_length(pack),
                pack->name, level_part(level));
    if (progress_has_old_record(&profile->progress, &key))
        profile_add_progress(profile, &(Record){.key = key});
}

void pack_history_follow(Profile *profile, const Pack *pack)
{
    for (const PackEntry *level = pack->entries; level < pack->entries + pack->count; level++) {
        for (size_t i = 0; i < profile->progress.count; i++) {
            const LevelKey old = profile->progress.records[i].key;
            if (old.revision != level->key.revision || is_in_use(pack, &old))
                continue;
            if (is_of_same_pack(&level->key, &old))
                take_over(profile, level->key, &old, &old);
            else if (strcmp(level_part(&old), level_part(&level->key)) == 0)
                for (int k = 0; k < pack->count; k++)
                    take_over(profile, pack->entries[k].key, &old, &pack->entries[k].key);
        }
    }
}

#include "store/level_key.h"

#include <inttypes.h>

#include "base/hash.h"
#include "base/text.h"
#include "format/marker.h"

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
            m->to.col,
            m->to.row,
            m->width,
            m->ticks,
            m->phase};
        hash = hash_numbers(hash, path, COUNT_OF(path));
    }
    return hash;
}

LevelKey level_key_of(const char *pack, const char *name, const Level *level)
{
    LevelKey key = {.revision = level->revision, .old_hash = *pack ? old_hash(&level->map) : 0};
    Buffer text = {0};
    text_add_printable(&text, pack);
    buffer_truncate(&text, utf8_fit(buffer_text(&text), text.length, LEVEL_KEY_SIZE / 2));
    for (char *mark = *pack ? strchr(text.data, '/') : NULL; mark; mark = strchr(mark, '/'))
        *mark = '_';
    buffer_puts(&text, *pack ? "/" : "");
    text_add_printable(&text, name);
    span_copy(span_of_buffer(&text), key.name, sizeof key.name);
    buffer_free(&text);
    /* These mean something in the progress file. */
    for (char *mark = strpbrk(key.name, " :;#"); mark; mark = strpbrk(mark, " :;#"))
        *mark = '_';
    return key;
}

LevelKey level_key_old(const LevelKey *key)
{
    LevelKey old = {0};
    if (key->former_name[0])
        memcpy(old.name, key->former_name, sizeof old.name);
    else if (key->old_hash)
        text_printf(old.name, sizeof old.name, "map-%016" PRIx64, key->old_hash);
    return old;
}

#include "format/revision.h"

#include "base/hash.h"
#include "format/marker.h"

static uint64_t hash_line(uint64_t hash, const char *line)
{
    return hash_text(hash, line, strlen(line) + 1);
}

uint64_t revision_hash_grid(const Level *level, const Document *document)
{
    char line[96];
    uint64_t hash = hash_line(HASH_START, text_printf(line, sizeof line, "%s %dx%d",
                                                      goal_names[level->map.goal], document->cols,
                                                      document->rows));
    if (level->map.is_for_two)
        hash = hash_line(hash, "climbers: 2");
    if (level->table[0])
        hash = hash_line(hash, level->table);
    for (int i = 0; i < level->markers.count; i++) {
        const Marker *marker = &level->markers.list[i];
        if (marker->target_count == 0)
            continue;
        Buffer words = {0};
        buffer_printf(&words, "%s: ", marker_symbol_text(marker->symbol).text);
        marker_write(&words, marker);
        hash = hash_line(hash, buffer_text(&words));
        buffer_free(&words);
    }
    for (int i = 0; i < document->cols * document->rows; i++) {
        const uint32_t symbol = document->cells[i];
        const Marker *marker = markers_find(&level->markers, symbol);
        const bool is_sign = marker && !marker->target_count && !marker->is_target;
        hash = symbol > UINT8_MAX && !is_sign
                   ? hash_word(hash, symbol)
                   : hash_byte(hash, is_sign || symbol == '.' ? ' ' : (uint8_t)symbol);
    }
    return hash;
}

Revision revision_of(const Level *level)
{
    const Tuning tuning = level_own_tuning(level);
    Revision revision = hash_line(level->grid_hash, preset_names[level_preset(level, NULL)]);
    /* A sum of the values that come into force, so that the lines may stand in any order. */
    for (const ScriptLine *set = level->rules.sets.lines; set != script_end(&level->rules.sets);
         set++) {
        const Tunable *tunable = set->set.tunable;
        const float value = tuning_get(&tuning, tunable);
        char text[VALUE_SIZE];
        revision += hash_line(hash_line(level->grid_hash, tunable->name),
                              tunable->kind == VALUE_REAL ? rules_number_text(value, text)
                                                          : rules_value_text(tunable, value, text));
    }
    return revision;
}

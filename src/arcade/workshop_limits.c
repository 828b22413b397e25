#include "arcade/workshop_limits.h"

#include "base/text.h"
#include "core/preset.h"

bool workshop_limits_fit(const Document *document, Span text, Message *why)
{
    if (document->cols > WORKSHOP_COLS || document->rows > WORKSHOP_ROWS)
        return message_set(why, "The map is %dx%d cells, and the limit here is %dx%d.",
                           document->cols, document->rows, WORKSHOP_COLS, WORKSHOP_ROWS);
    if (text.length > WORKSHOP_BYTES)
        return message_set(why, "The map takes %zu KiB, and the limit here is %d.",
                           (text.length >> 10) + 1, WORKSHOP_BYTES >> 10);
    for (Lines lines = lines_of(text); lines_next(&lines);)
        if (!text_is_plain(lines.line))
            return message_set(
                why,
                "Line %d has a control or an invisible character, or a byte that is not UTF-8.",
                lines.number);
    return true;
}

/* The work of a tick grows with speeds and lengths. */
static void check_tunables(const Tuning *tuning, Faults *faults)
{
    Tuning usual[PRESET_COUNT];
    for (int preset = 0; preset < PRESET_COUNT; preset++)
        usual[preset] = preset_tuning((Preset)preset);
    for (const Tunable *tunable = tunables; tunable < tunables + tunable_count; tunable++) {
        const float value = tuning_get(tuning, tunable);
        float most = 0;
        for (int preset = 0; preset < PRESET_COUNT; preset++)
            most = fmaxf(most, 2 * tuning_get(&usual[preset], tunable));
        if (tunable->kind == VALUE_REAL && tuning_uses(tuning, tunable) && most > 0 && value > most)
            fault_add(faults, 0, 0, "with these tunables %s is %g, and a workshop allows %g",
                      tunable->name, (double)value, (double)most);
    }
}

bool workshop_limits_check(const Level *level, Faults *faults)
{
    const Tuning tuning = level_own_tuning(level);
    check_tunables(&tuning, faults);
    if (level->markers.count > WORKSHOP_MARKERS)
        fault_add(faults, 0, 0, "it has %d markers, and the limit in a workshop is %d",
                  level->markers.count, WORKSHOP_MARKERS);
    if (level_has_own_theme(level))
        fault_add(faults, level->theme_line, 1, "a workshop has only the built-in themes");
    if (level_has_own_music(level))
        fault_add(faults, level->music_line, 1, "a workshop has only the built-in music");
    return faults->count == 0;
}

/* The named sets of tunables. The first nine are in the order of the keys 1 to 9. */
#pragma once

#include "core/tuning.h"

typedef enum {
    PRESET_TRIANGLE,
    PRESET_TRAPEZIUM,
    PRESET_SKY,
    PRESET_STEPPED,
    PRESET_ARC,
    PRESET_TIMED,
    PRESET_SCRATCH,
    PRESET_CLASSIC,
    PRESET_MODERN,
    PRESET_ACROBAT,
    PRESET_COUNT,
    PRESET_DEFAULT = PRESET_MODERN,
} Preset;

extern const char *const preset_names[PRESET_COUNT];
extern const char *const preset_summaries[PRESET_COUNT];

Tuning preset_tuning(Preset preset);
/* What every preset starts from, and what a replay has for any tunable that it does not name. */
Tuning preset_base(void);

/* Presets and tunables as text, for a map's header, the command line and scripts alike. */
#pragma once

#include "format/spelling.h"
#include "run/script.h"

enum { VALUE_SIZE = 24 };

/* A choice of physics: perhaps a preset, and tunables set on top of it. */
typedef struct {
    bool has_preset;
    Preset preset;
    Script sets;
} Rules;

bool rules_parse_preset(Span name, Preset *preset, Message *why);
/* NULL if there is none of that name. */
const Tunable *rules_find_tunable(Span name);
/* Offers every tunable's name. */
void rules_offer_tunables(Spelling *spelling);
bool rules_parse_value(const Tunable *tunable, Span text, float *value, Message *why);
/* KEY=VALUE. On failure `bad` is the part at fault. */
bool rules_parse_set(Span text, Script *into, Span *bad, Message *why);
/* False, naming the presets that can, if that tuning cannot honour the tunable. */
bool rules_check_use(const Tuning *tuning, const Tunable *tunable, Message *why);

/* Applies the sets, models first. Skips those it cannot honour; `why` is about the last such. */
bool rules_apply(const Rules *rules, Tuning *tuning, Message *why);

/* The shortest text that reads back as the same bits. Both return `into`. */
char *rules_number_text(float number, char into[VALUE_SIZE]);
char *rules_value_text(const Tunable *tunable, float value, char into[VALUE_SIZE]);
/* Header lines that turn the preset into this tuning. */
void rules_write_header(Buffer *out, Preset preset, const Tuning *tuning);

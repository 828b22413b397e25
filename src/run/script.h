/* A run written down: stretches of held actions, and changes of the rules between them. */
#pragma once

#include "core/actions.h"
#include "core/preset.h"

typedef enum { LINE_HOLD, LINE_SET, LINE_PRESET } LineKind;

typedef struct {
    LineKind kind;
    int ticks; /* 0 unless it holds */
    union {
        TeamActions actions;
        Preset preset;
        struct {
            const Tunable *tunable;
            float value;
        } set;
    };
} ScriptLine;

/* A zeroed script is empty. */
typedef struct {
    ScriptLine *lines;
    size_t count, capacity;
    int ticks;
} Script;

/* For a loop over its lines. */
static inline const ScriptLine *script_end(const Script *script)
{
    return script->lines ? script->lines + script->count : NULL;
}

void script_free(Script *script);
Script script_copy(const Script *script);
/* A stretch that holds the same as the last one lengthens it. */
void script_hold_team(Script *script, int ticks, TeamActions actions);
/* The same, for one climber. */
void script_hold(Script *script, int ticks, Actions actions);
/* Gives the second climber what the first holds in `partner`, for as long as both scripts last. */
Script script_with_partner(const Script *script, const Script *partner);
void script_set(Script *script, const Tunable *tunable, float value);
void script_preset(Script *script, Preset preset);
/* A stretch of no ticks. A recorded run starts under the rules that are set before it. */
void script_mark_start(Script *script);
/* Adds `set` lines that give this tuning's motion, whatever was in force before. */
void script_spell_out(Script *script, const Tuning *tuning);
void script_line_retune(const ScriptLine *line, Tuning *tuning);

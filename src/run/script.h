/* A run written down: stretches of held actions, and changes of the rules between them. */
#ifndef GRAPNEL_RUN_SCRIPT_H
#define GRAPNEL_RUN_SCRIPT_H

#include "base/buffer.h"
#include "core/actions.h"
#include "core/preset.h"

typedef enum { LINE_HOLD, LINE_SET, LINE_PRESET } LineKind;

typedef struct {
    LineKind kind;
    int ticks; /* 0 unless it holds */
    union {
        Actions actions;
        Preset preset;
        struct {
            int tunable; /* an index in `tunables` */
            float value;
        } set;
    };
} ScriptLine;

/* A zeroed script is empty. Most lines pack into two bytes, so that a long run stays small. */
typedef struct {
    Buffer packed;
    size_t last; /* the place of the last line */
    int ticks;
} Script;

static inline bool script_is_empty(const Script *script)
{
    return script->packed.length == 0;
}

/* Reads the line at a place, which at first is 0, and moves the place on. False at the end. */
bool script_next(const Script *script, size_t *place, ScriptLine *line);
/* A stretch of no ticks, if the script is empty. */
ScriptLine script_last(const Script *script);

void script_free(Script *script);
Script script_copy(const Script *script);
/* A stretch that holds the same as the last one lengthens it. */
void script_hold(Script *script, int ticks, Actions actions);
void script_set(Script *script, const Tunable *tunable, float value);
void script_preset(Script *script, Preset preset);
/* Adds `set` lines that give this tuning's motion, whatever was in force before. */
void script_spell_out(Script *script, const Tuning *tuning);
/* Ends the script with the stretch at that place, cut to `line_ticks`; it then lasts `ticks`. */
void script_cut(Script *script, size_t place, int line_ticks, int ticks);
void script_line_retune(const ScriptLine *line, Tuning *tuning);

#endif

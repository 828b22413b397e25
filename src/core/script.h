/* A run written down: stretches of held actions, and changes of the rules between them. */
#ifndef GRAPNEL_CORE_SCRIPT_H
#define GRAPNEL_CORE_SCRIPT_H

#include "core/preset.h"
#include "core/world.h"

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

typedef struct {
    ScriptLine *lines;
    size_t count, capacity;
    int ticks;
} Script;

void script_free(Script *script);
Script script_copy(const Script *script);
/* A stretch that holds the same as the last one lengthens it. */
void script_hold(Script *script, int ticks, Actions actions);
void script_set(Script *script, const Tunable *tunable, float value);
void script_preset(Script *script, Preset preset);
/* Adds `set` lines that give this tuning's motion, whatever was in force before. */
void script_spell_out(Script *script, const Tuning *tuning);
void script_line_retune(const ScriptLine *line, Tuning *tuning);

/* A world part of the way through a script. Plain data, like the world. */
typedef struct {
    World world;
    uint64_t hash; /* of the trace so far */
    size_t line;
    int line_ticks; /* of that line, already played */
} Playback;

Playback playback_start(const Map *map, const Tuning *tuning);
/* Plays one tick. False, with no tick played, if the script is over or the world is won. */
bool playback_step(Playback *playback, const Script *script);
void playback_finish(Playback *playback, const Script *script);
/* Drops whatever of the script has not been played. */
void playback_cut(const Playback *playback, Script *script);

#endif

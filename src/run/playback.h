/* Running a script, and hashing its trace. */
#pragma once

#include "core/world.h"
#include "run/script.h"

/* A world part of the way through a script. Plain data, like the world. */
typedef struct {
    World world;
    uint64_t hash;  /* of the trace so far */
    size_t line;    /* an index in the script */
    int first_tick; /* of the world, when the script began. A whole run has 0. */
    int line_ticks; /* of that line, already played */
} Playback;

Playback playback_start(const Map *map, const Tuning *tuning);
/* For a script that begins by spelling out its tuning. */
Playback playback_start_recorded(const Map *map, const Script *script);
/* Plays one tick. False, with no tick played, if the script is over or the world is won. */
bool playback_step(Playback *playback, const Script *script);
void playback_finish(Playback *playback, const Script *script);
/* Drops whatever of the script has not been played. */
void playback_cut(const Playback *playback, Script *script);

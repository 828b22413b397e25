/*
 * The sound of each event, and of the rope and a chasing wall. All are on the five notes of the
 * key's pentatonic scale, which sit well with each of its chords.
 */
#pragma once

#include "format/music.h"
#include "run/cue.h"
#include "sound/synth.h"

/* `streak` counts the clean releases in a row, from one call to the next. */
void sound_effects_play(Synth *synth, MusicKey key, const Cue *cue, int *streak);

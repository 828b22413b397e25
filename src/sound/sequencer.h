/* Playing a piece of music, round and round. */
#pragma once

#include "format/music.h"
#include "sound/synth.h"

/* Set the music, and zero the rest. */
typedef struct {
    Music music;
    int64_t frame, pulse; /* how far it has got, and the next pulse to strike */
} Sequencer;

/* Strikes the notes that begin within the next so many frames. */
void sequencer_advance(Sequencer *sequencer, Synth *synth, int frames, bool is_chased);

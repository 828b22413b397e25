/* From cues and music to samples. It does no I/O, and its only time is the frames that it renders.
 */
#pragma once

#include "run/cue.h"
#include "sound/sequencer.h"

/* In percent. */
typedef struct {
    int volume;
    int music; /* of that */
    bool is_ducked;
} Levels;

enum { USUAL_VOLUME = 80, USUAL_MUSIC = 70 };

/* It is large, so keep it off a small stack. */
typedef struct {
    Synth synth;
    Sequencer sequencer;
    Levels levels;
    bool is_chased;
    int streak; /* of clean releases */
} Mixer;

void mixer_start(Mixer *mixer);
/* Fades what was playing, and begins that piece. Empty or faulty text is silence. */
void mixer_set_music(Mixer *mixer, Span text);
void mixer_set_levels(Mixer *mixer, Levels levels);
/* Its events sound from the next frame on, and the rest of it lasts until the next cue. */
void mixer_cue(Mixer *mixer, const Cue *cue);
void mixer_render(Mixer *mixer, int16_t *samples, int frames);
/* Whether it will stay silent until it is told something new. */
bool mixer_is_idle(const Mixer *mixer);

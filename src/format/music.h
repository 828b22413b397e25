/* A piece of music, and its file, which docs/sound.md describes. */
#pragma once

#include "format/embedded.h"
#include "format/fault.h"

#define MUSIC_SUFFIX ".music"

enum { MAX_MUSIC_BYTES = 16384, MAX_VOICES = 8, MAX_NOTES = 2048, PULSES_PER_BEAT = 12 };
enum { DEGREES = 7, SEMITONES = 12 };

typedef enum { SCALE_MAJOR, SCALE_MINOR, SCALE_DORIAN, SCALE_LYDIAN, SCALE_COUNT } Scale;

typedef struct {
    int tonic; /* in semitones above C */
    Scale scale;
} MusicKey;

typedef enum {
    INSTRUMENT_HARP,
    INSTRUMENT_BELL,
    INSTRUMENT_MARIMBA,
    INSTRUMENT_FLUTE,
    INSTRUMENT_STRINGS,
    INSTRUMENT_BASS,
    INSTRUMENT_DRUM,
    INSTRUMENT_COUNT,
} Instrument;

typedef struct {
    int start, length; /* in its voice's steps */
    int degree;        /* of the scale: 0 is the tonic in its voice's octave */
} Note;

/* Each goes round at its own length. */
typedef struct {
    Instrument instrument;
    int octave, volume;
    int step_pulses, steps;
    int first_note, note_count;
    bool only_in_chase;
} Voice;

typedef struct {
    MusicKey key;
    int tempo; /* beats a minute */
    Voice voices[MAX_VOICES];
    int voice_count;
    Note notes[MAX_NOTES];
    int note_count;
} Music;

/* Only a piece that was read without a fault may be played. */
bool music_parse(Music *music, Span text, Faults *faults);
/* As a MIDI number, in which 60 is the C of octave 4. The degree may be beyond the octave. */
int music_pitch(MusicKey key, int octave, int degree);

/*
 * The synthesiser: tones of a sine and three overtones, or of noise filtered round a pitch, in a
 * small hall. Every level and pitch moves by a smooth curve, so nothing clicks. It uses only
 * arithmetic that gives the same bits on every machine.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { SAMPLE_RATE = 48000, CHANNELS = 2, MAX_BLOCK = 1024, MAX_TONES = 64, OVERTONES = 3 };

/* How a tone sounds. Each time is in milliseconds, for a change to go about two thirds of its way.
 */
typedef struct {
    float attack_ms, release_ms;
    float decay_ms;             /* or 0, to last until it is released */
    float overtones[OVERTONES]; /* the second to the fourth harmonics, against the first */
    float dulling_ms;           /* in which those die away; or 0 */
    float noise;                /* its share, from 0 to 1 */
    float bend, bend_ms;        /* it starts off its pitch by that share, and slides onto it */
    float reverb;
} Patch;

typedef enum { BUS_EFFECTS, BUS_MUSIC, BUS_COUNT } Bus;

typedef struct {
    const Patch *patch;
    Bus bus;
    int pitch; /* a MIDI number */
    float level;
    float pan;         /* from -1 on the left to 1 */
    int delay, length; /* in frames. With no length, it is not released. */
} Strike;

/* A value on its way to a target. */
typedef struct {
    float value, target, rate;
} Glide;

typedef struct {
    Strike strike; /* with no patch, the tone is free */
    Glide level, hertz, fade, brightness;
    uint32_t phase;
    float band, low; /* the state of its filter */
} Tone;

/* The first tones are the drones, which never end, and whose level and pitch are steered. */
typedef enum { DRONE_RUSH, DRONE_RELEASE, DRONE_WALL, DRONE_COUNT } Drone;

enum { SINE_BITS = 12, ECHO_LINES = 4, LONGEST_ECHO = 4096 };

typedef struct {
    float sine[1 << SINE_BITS];
    Tone tones[MAX_TONES];
    Glide gains[BUS_COUNT];
    uint32_t noise;
    float echoes[ECHO_LINES][LONGEST_ECHO], damped[ECHO_LINES];
    unsigned echo_at;
    int quiet_frames; /* in a row, up to a limit */
} Synth;

void synth_start(Synth *synth);
/* If every tone is busy, the new one is left out. */
void synth_strike(Synth *synth, Strike strike);
void synth_steer(Synth *synth, Drone drone, const Patch *patch, int pitch, float level);
void synth_release_bus(Synth *synth, Bus bus);
/* Up to MAX_BLOCK frames, each of a left and a right sample. */
void synth_render(Synth *synth, int16_t *samples, int frames);
/* Whether nothing has sounded for a second. */
bool synth_is_silent(const Synth *synth);
/* Whether no tone is playing or waiting to. */
bool synth_is_empty(const Synth *synth);

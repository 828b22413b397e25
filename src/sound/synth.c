#include "sound/synth.h"

#include <assert.h>
#include <stddef.h>

#include "base/maths.h"
#include "base/trig.h"

static const float inaudible = 2e-4F, gain_ms = 40;
/* Of the filter: the lower, the narrower its band. */
static const float damping = 0.35F, highest_noise_hertz = 5000;
/* Of the hall. The lengths share no factor, so that no pitch rings. */
static const unsigned echo_frames[ECHO_LINES] = {1733, 2311, 3001, 3767};
static const float echo_feedback = 0.42F, echo_brightness = 0.3F;
/* Above this a sample is squeezed, so that it never reaches the end of its range. */
static const float knee = 0.7F, ceiling = 0.97F;

typedef struct {
    float dry[CHANNELS], wet;
} Frame;

static float rate_of(float ms)
{
    return ms > 0 ? 1000 / (ms * SAMPLE_RATE) : 0;
}

static float glide(Glide *glide)
{
    return glide->value += (glide->target - glide->value) * glide->rate;
}

/* The tail of a glide to nothing would go on into numbers that are slow to work with. */
static void settle(Glide *glide)
{
    if (fabsf(glide->target - glide->value) < inaudible / 100)
        glide->value = glide->target;
}

static float synth_hertz(int pitch)
{
    static const float semitone = 1.0594631F;
    float hertz = ldexpf(440, divide_down(pitch - 69, 12));
    for (int i = 0; i < wrap_int(pitch - 69, 12); i++)
        hertz *= semitone;
    return hertz;
}

void synth_start(Synth *synth)
{
    *synth = (Synth){.noise = 1, .quiet_frames = SAMPLE_RATE};
    for (int i = 0; i < COUNT_OF(synth->sine); i++)
        synth->sine[i] = trig_sin(360 * (float)i / (float)COUNT_OF(synth->sine));
    for (int bus = 0; bus < BUS_COUNT; bus++)
        synth->gains[bus].rate = rate_of(gain_ms);
}

static Tone tone_of(Strike strike)
{
    const Patch *patch = strike.patch;
    const float hertz = synth_hertz(strike.pitch);
    return (Tone){.strike = strike,
                  .level = {0, strike.level, rate_of(patch->attack_ms)},
                  .hertz = {hertz * (1 + patch->bend), hertz, rate_of(patch->bend_ms)},
                  .fade = {1, 0, rate_of(patch->decay_ms)},
                  .brightness = {1, 0, rate_of(patch->dulling_ms)}};
}

void synth_strike(Synth *synth, Strike strike)
{
    Tone *tone = &synth->tones[DRONE_COUNT];
    while (tone < &synth->tones[MAX_TONES] && tone->strike.patch)
        tone++;
    if (tone < &synth->tones[MAX_TONES])
        *tone = tone_of(strike);
}

static void release(Tone *tone)
{
    tone->level.target = 0;
    tone->level.rate = rate_of(tone->strike.patch->release_ms);
}

void synth_steer(Synth *synth, Drone drone, const Patch *patch, int pitch, float level)
{
    Tone *tone = &synth->tones[drone];
    if (level > 0 && !tone->strike.patch)
        *tone = tone_of((Strike){.patch = patch, .pitch = pitch});
    if (level > 0) {
        tone->level = (Glide){tone->level.value, level, rate_of(patch->attack_ms)};
        tone->hertz.target = synth_hertz(pitch);
    } else if (tone->strike.patch) {
        release(tone);
    }
}

void synth_release_bus(Synth *synth, Bus bus)
{
    for (Tone *tone = synth->tones; tone < &synth->tones[MAX_TONES]; tone++)
        if (tone->strike.patch && tone->strike.bus == bus)
            release(tone);
}

static float wave(const Synth *synth, Tone *tone, const Patch *patch, float hertz)
{
    const float *overtones = patch->overtones;
    const float brightness = glide(&tone->brightness);
    float sum = 0;
    tone->phase += (uint32_t)(hertz * (4294967296.0F / SAMPLE_RATE));
    for (uint32_t harmonic = OVERTONES + 1; harmonic > 1; harmonic--)
        sum = (sum +
               overtones[harmonic - 2] * synth->sine[tone->phase * harmonic >> (32 - SINE_BITS)]) *
              brightness;
    return sum + synth->sine[tone->phase >> (32 - SINE_BITS)];
}

/* The low-pass side of a state-variable filter, which rings at the pitch and has no hiss above. */
static float filtered_noise(Synth *synth, Tone *tone, float hertz)
{
    const float step =
        min_float(hertz, highest_noise_hertz) * (float)(360 * RADIANS_PER_DEGREE / SAMPLE_RATE);
    synth->noise = synth->noise * 1664525U + 1013904223U;
    const float white = (float)(synth->noise >> 8) / (1 << 23) - 1;
    tone->low += step * tone->band;
    tone->band += step * (white - tone->low - damping * tone->band);
    return tone->low * sqrtf(damping / step);
}

/* It takes the tone and gives it back, so that the compiler can keep it in registers. */
static Tone add_tone(Synth *synth, Tone tone, Frame *frames, int count)
{
    Strike *strike = &tone.strike;
    const Patch patch = *strike->patch;
    const int first = min_int(strike->delay, count);
    strike->delay -= first;
    for (Frame *frame = frames + first; frame < frames + count; frame++) {
        const float hertz = glide(&tone.hertz);
        float sample = wave(synth, &tone, &patch, hertz) * (1 - patch.noise);
        if (patch.noise > 0)
            sample += filtered_noise(synth, &tone, hertz) * patch.noise;
        sample *= glide(&tone.level) * glide(&tone.fade);
        frame->dry[0] += sample * (1 - strike->pan);
        frame->dry[1] += sample * (1 + strike->pan);
        frame->wet += sample * patch.reverb;
        if (strike->length > 0 && --strike->length == 0)
            release(&tone);
    }
    settle(&tone.brightness);
    if (max_float(tone.level.value, tone.level.target) * tone.fade.value < inaudible)
        strike->patch = NULL;
    return tone;
}

/* Four delays that feed each other through a Hadamard matrix. */
static void add_hall(Synth *synth, Frame *frame)
{
    float *heard = synth->damped;
    for (int i = 0; i < ECHO_LINES; i++) {
        heard[i] +=
            (synth->echoes[i][(synth->echo_at - echo_frames[i]) % LONGEST_ECHO] - heard[i]) *
            echo_brightness;
        heard[i] = fabsf(heard[i]) < inaudible / 100 ? 0 : heard[i];
    }
    const float mixed[ECHO_LINES] = {
        heard[0] + heard[1] + heard[2] + heard[3], heard[0] - heard[1] + heard[2] - heard[3],
        heard[0] + heard[1] - heard[2] - heard[3], heard[0] - heard[1] - heard[2] + heard[3]};
    for (int i = 0; i < ECHO_LINES; i++)
        synth->echoes[i][synth->echo_at % LONGEST_ECHO] = mixed[i] * echo_feedback + frame->wet / 2;
    synth->echo_at++;
    frame->dry[0] += (heard[0] - heard[3]) / 2;
    frame->dry[1] += (heard[1] - heard[2]) / 2;
}

static int16_t limited(float sample)
{
    const float over = max_float(0, fabsf(sample) - knee);
    const float size = min_float(fabsf(sample), knee) + over / (1 + over / (ceiling - knee));
    return (int16_t)(copysignf(size, sample) * INT16_MAX);
}

void synth_render(Synth *synth, int16_t *samples, int frames)
{
    assert(frames <= MAX_BLOCK);
    Frame buses[BUS_COUNT][MAX_BLOCK] = {0};
    for (Tone *tone = synth->tones; tone < &synth->tones[MAX_TONES]; tone++)
        if (tone->strike.patch)
            *tone = add_tone(synth, *tone, buses[tone->strike.bus], frames);
    for (int i = 0; i < frames; i++, samples += CHANNELS) {
        Frame frame = {0};
        for (int bus = 0; bus < BUS_COUNT; bus++) {
            const float gain = glide(&synth->gains[bus]);
            frame.dry[0] += buses[bus][i].dry[0] * gain;
            frame.dry[1] += buses[bus][i].dry[1] * gain;
            frame.wet += buses[bus][i].wet * gain;
        }
        add_hall(synth, &frame);
        samples[0] = limited(frame.dry[0]);
        samples[1] = limited(frame.dry[1]);
        synth->quiet_frames =
            samples[0] || samples[1] ? 0 : min_int(synth->quiet_frames + 1, SAMPLE_RATE);
    }
    for (int bus = 0; bus < BUS_COUNT; bus++)
        settle(&synth->gains[bus]);
}

bool synth_is_silent(const Synth *synth)
{
    return synth->quiet_frames == SAMPLE_RATE;
}

bool synth_is_empty(const Synth *synth)
{
    for (int i = 0; i < MAX_TONES; i++)
        if (synth->tones[i].strike.patch)
            return false;
    return true;
}

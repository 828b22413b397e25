#include "sound/sequencer.h"

static const struct {
    Patch patch;
    float level;  /* of one note, at full volume */
    float spread; /* by which an octave higher is further right */
} instruments[INSTRUMENT_COUNT] = {
    [INSTRUMENT_HARP] = {{.attack_ms = 4,
                          .decay_ms = 650,
                          .release_ms = 300,
                          .overtones = {0.4F, 0.2F, 0.08F},
                          .dulling_ms = 450,
                          .reverb = 0.5F},
                         0.13F,
                         0.25F},
    [INSTRUMENT_BELL] = {{.attack_ms = 4,
                          .decay_ms = 1000,
                          .release_ms = 500,
                          .overtones = {0.15F, 0, 0.2F},
                          .dulling_ms = 700,
                          .reverb = 0.9F},
                         0.11F,
                         -0.25F},
    [INSTRUMENT_MARIMBA] = {{.attack_ms = 3,
                             .decay_ms = 220,
                             .release_ms = 150,
                             .overtones = {0.05F, 0, 0.3F},
                             .dulling_ms = 110,
                             .reverb = 0.4F},
                            0.17F,
                            0.2F},
    [INSTRUMENT_FLUTE] = {{.attack_ms = 60,
                           .decay_ms = 5000,
                           .release_ms = 110,
                           .overtones = {0.2F, 0.07F, 0.01F},
                           .noise = 0.03F,
                           .reverb = 0.7F},
                          0.08F,
                          -0.1F},
    [INSTRUMENT_STRINGS] =
        {{.attack_ms = 550, .release_ms = 350, .overtones = {0.3F, 0.12F, 0.04F}, .reverb = 0.7F},
         0.045F,
         0.3F},
    [INSTRUMENT_BASS] = {{.attack_ms = 14,
                          .decay_ms = 1500,
                          .release_ms = 120,
                          .overtones = {0.45F, 0.16F, 0.04F},
                          .dulling_ms = 2500,
                          .reverb = 0.1F},
                         0.14F,
                         0},
    [INSTRUMENT_DRUM] = {{.attack_ms = 3,
                          .decay_ms = 110,
                          .release_ms = 80,
                          .overtones = {0.3F},
                          .noise = 0.12F,
                          .bend = 0.6F,
                          .bend_ms = 18,
                          .reverb = 0.2F},
                         0.26F,
                         0},
};

static int64_t frame_of_pulse(const Music *music, int64_t pulse)
{
    return pulse * SAMPLE_RATE * 60 / ((int64_t)music->tempo * PULSES_PER_BEAT);
}

static void strike_step(const Sequencer *sequencer, Synth *synth, const Voice *voice)
{
    const Music *music = &sequencer->music;
    const int step = (int)(sequencer->pulse / voice->step_pulses % voice->steps);
    /* A note that falls on the beat is a little stronger, as a player would make it. */
    const float accent = sequencer->pulse % PULSES_PER_BEAT ? 0.8F : 1;
    for (int i = voice->first_note; i < voice->first_note + voice->note_count; i++) {
        const Note *note = &music->notes[i];
        if (note->start != step)
            continue;
        const int64_t length = frame_of_pulse(music, (int64_t)note->length * voice->step_pulses);
        synth_strike(
            synth,
            (Strike){
                .patch = &instruments[voice->instrument].patch,
                .bus = BUS_MUSIC,
                .pitch = music_pitch(music->key, voice->octave, note->degree),
                .level = instruments[voice->instrument].level * accent * (float)voice->volume / 100,
                .pan = instruments[voice->instrument].spread * (float)(note->degree - 3) / DEGREES,
                .delay = (int)(frame_of_pulse(music, sequencer->pulse) - sequencer->frame),
                .length = length < INT32_MAX ? (int)length : INT32_MAX});
    }
}

void sequencer_advance(Sequencer *sequencer, Synth *synth, int frames, bool is_chased)
{
    const Music *music = &sequencer->music;
    for (; frame_of_pulse(music, sequencer->pulse) < sequencer->frame + frames; sequencer->pulse++)
        for (const Voice *voice = music->voices; voice < music->voices + music->voice_count;
             voice++)
            if (sequencer->pulse % voice->step_pulses == 0 && (is_chased || !voice->only_in_chase))
                strike_step(sequencer, synth, voice);
    sequencer->frame += frames;
}

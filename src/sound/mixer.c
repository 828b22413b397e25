#include "sound/mixer.h"

#include "sound/sound_effects.h"

/* In frames: a breath between two pieces, which may be in keys that clash. */
enum { REST_BETWEEN_PIECES = SAMPLE_RATE * 3 / 4 };

static const float ducked_gain = 0.35F, full_gain = 1.6F;

void mixer_start(Mixer *mixer)
{
    *mixer = (Mixer){0};
    synth_start(&mixer->synth);
    mixer_set_music(mixer, span_of(""));
}

void mixer_set_music(Mixer *mixer, Span text)
{
    Sequencer *sequencer = &mixer->sequencer;
    Faults faults = {0};
    sequencer->frame = sequencer->music.voice_count ? -REST_BETWEEN_PIECES : 0;
    sequencer->pulse = mixer->streak = 0;
    if (!music_parse(&sequencer->music, text, &faults))
        music_parse(&sequencer->music, span_of(""), &faults);
    faults_free(&faults);
    synth_release_bus(&mixer->synth, BUS_MUSIC);
}

/* The square makes equal steps of a setting sound about equal. */
static float gain_of(int percent)
{
    return (float)(percent * percent) / (100 * 100);
}

void mixer_set_levels(Mixer *mixer, Levels levels)
{
    Glide *gains = mixer->synth.gains;
    const float master = full_gain * gain_of(levels.volume);
    mixer->levels = levels;
    gains[BUS_EFFECTS].target = master;
    gains[BUS_MUSIC].target = master * gain_of(levels.music) / gain_of(USUAL_MUSIC) *
                              (levels.is_ducked ? ducked_gain : 1);
    /* With nothing sounding there is nothing to smooth, and the first sound must not be faint. */
    for (int bus = 0; bus < BUS_COUNT && synth_is_empty(&mixer->synth); bus++)
        gains[bus].value = gains[bus].target;
}

void mixer_cue(Mixer *mixer, const Cue *cue)
{
    mixer->is_chased = cue->chase > 0;
    sound_effects_play(&mixer->synth, mixer->sequencer.music.key,
                       mixer->levels.volume ? cue : &(Cue){0}, &mixer->streak);
}

static bool plays_music(const Mixer *mixer)
{
    return mixer->levels.volume > 0 && mixer->levels.music > 0 &&
           mixer->sequencer.music.voice_count > 0;
}

void mixer_render(Mixer *mixer, int16_t *samples, int frames)
{
    for (int count = 0; frames > 0; frames -= count, samples += (ptrdiff_t)count * CHANNELS) {
        count = min_int(frames, MAX_BLOCK);
        if (plays_music(mixer))
            sequencer_advance(&mixer->sequencer, &mixer->synth, count, mixer->is_chased);
        synth_render(&mixer->synth, samples, count);
    }
}

bool mixer_is_idle(const Mixer *mixer)
{
    return !plays_music(mixer) && synth_is_empty(&mixer->synth) && synth_is_silent(&mixer->synth);
}

#include "sound/wav.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sound/mixer.h"

enum { TICK_FRAMES = SAMPLE_RATE / TICKS_PER_SECOND, FRAME_BYTES = 2 * CHANNELS };
/* After the run, the win's sound dies away, and the rest fades out. */
enum { TAIL_TICKS = 3 * TICKS_PER_SECOND, FADE_TICKS = 100 };

static void add_number(Buffer *out, uint32_t number, int bytes)
{
    char *at = buffer_extend(out, (size_t)bytes);
    for (int i = 0; i < bytes; i++)
        at[i] = (char)(number >> 8 * i & 0xFF);
}

static void add_header(Buffer *out, uint32_t data_bytes)
{
    enum { FORMAT_BYTES = 16, PCM = 1, BYTES_AFTER_SIZE = 36 };
    buffer_puts(out, "RIFF");
    add_number(out, BYTES_AFTER_SIZE + data_bytes, 4);
    buffer_puts(out, "WAVEfmt ");
    add_number(out, FORMAT_BYTES, 4);
    add_number(out, PCM, 2);
    add_number(out, CHANNELS, 2);
    add_number(out, SAMPLE_RATE, 4);
    add_number(out, SAMPLE_RATE * FRAME_BYTES, 4);
    add_number(out, FRAME_BYTES, 2);
    add_number(out, 16, 2);
    buffer_puts(out, "data");
    add_number(out, data_bytes, 4);
}

bool wav_write(Buffer *out, const Replay *replay)
{
    const int ticks = replay->claim.ticks + TAIL_TICKS;
    if (replay->claim.ticks > MAX_WAV_MINUTES * 60 * TICKS_PER_SECOND)
        return false;
    Playback playback = playback_start_recorded(&replay->level.map, &replay->script);
    Listener listener = {0};
    Mixer *mixer = memory_zeroed(1, sizeof *mixer);
    mixer_start(mixer);
    mixer_set_music(mixer, span_of(level_music(&replay->level)));
    add_header(out, (uint32_t)ticks * TICK_FRAMES * FRAME_BYTES);
    for (int tick = 0; tick < ticks; tick++) {
        int16_t samples[TICK_FRAMES * CHANNELS];
        const bool steps = tick > 0 && playback_step(&playback, &replay->script);
        if (steps)
            listener_step(&listener, &playback.world);
        const Cue cue = listener_take(&listener, steps ? &playback.world : NULL);
        const int volume = USUAL_VOLUME * min_int(ticks - tick, FADE_TICKS) / FADE_TICKS;
        mixer_set_levels(mixer, (Levels){volume, USUAL_MUSIC, false});
        mixer_cue(mixer, &cue);
        mixer_render(mixer, samples, TICK_FRAMES);
        for (int i = 0; i < COUNT_OF(samples); i++)
            add_number(out, (uint16_t)samples[i], 2);
    }
    free(mixer);
    return true;
}

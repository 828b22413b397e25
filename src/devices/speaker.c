#include "devices/speaker.h"

#include <SDL.h>

enum { BUFFER_FRAMES = 256, FADE_MS = 90 };

/* SDL's thread reads the mixer while orders change it. */
static struct {
    SDL_mutex *lock;
    Mixer mixer;
    bool is_playing, has_failed;
    SDL_AudioDeviceID device;
} speaker;

bool speaker_start(void)
{
    mixer_start(&speaker.mixer);
    speaker.lock = SDL_CreateMutex();
    return speaker.lock;
}

static void fill(void *unused, Uint8 *bytes, int length)
{
    (void)unused;
    SDL_LockMutex(speaker.lock);
    mixer_render(&speaker.mixer, (int16_t *)(void *)bytes,
                 length / (int)(CHANNELS * sizeof(int16_t)));
    SDL_UnlockMutex(speaker.lock);
}

void speaker_obey(const DeviceOrder *order, Span music)
{
    SDL_LockMutex(speaker.lock);
    if (order->music_bytes != SAME_MUSIC)
        mixer_set_music(&speaker.mixer, music);
    mixer_set_levels(&speaker.mixer, order->levels);
    if (!speaker.has_failed)
        mixer_cue(&speaker.mixer, &order->cue);
    speaker.is_playing = order->is_playing;
    SDL_UnlockMutex(speaker.lock);
}

void speaker_fade_out(void)
{
    SDL_LockMutex(speaker.lock);
    const bool is_heard = !synth_is_silent(&speaker.mixer.synth);
    mixer_set_levels(&speaker.mixer, (Levels){0});
    SDL_UnlockMutex(speaker.lock);
    SDL_Delay(is_heard ? FADE_MS : 0);
}

static SDL_AudioDeviceID open_device(void)
{
    const SDL_AudioSpec wanted = {.freq = SAMPLE_RATE,
                                  .format = AUDIO_S16SYS,
                                  .channels = CHANNELS,
                                  .samples = BUFFER_FRAMES,
                                  .callback = fill};
    const SDL_AudioDeviceID device =
        SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 ? SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0) : 0;
    SDL_PauseAudioDevice(device, 0);
    return device;
}

/* A device that is only paused still wakes SDL's thread, and the sound server, many times a second.
 */
bool speaker_update(void)
{
    SDL_LockMutex(speaker.lock);
    const bool is_on = speaker.mixer.levels.volume > 0;
    const bool is_needed = !mixer_is_idle(&speaker.mixer) || (is_on && speaker.is_playing);
    bool has_failed = speaker.has_failed && is_on; /* turning it off and on tries again */
    SDL_UnlockMutex(speaker.lock);

    if (speaker.device &&
        (!is_needed || SDL_GetAudioDeviceStatus(speaker.device) == SDL_AUDIO_STOPPED)) {
        SDL_CloseAudioDevice(speaker.device);
        speaker.device = 0;
    }
    if (!speaker.device && is_needed && is_on && !has_failed) {
        speaker.device = open_device();
        has_failed = !speaker.device;
    }
    SDL_LockMutex(speaker.lock);
    speaker.has_failed = has_failed;
    SDL_UnlockMutex(speaker.lock);
    return !has_failed;
}

bool speaker_is_open(void)
{
    return speaker.device;
}

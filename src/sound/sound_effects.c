#include "sound/sound_effects.h"

enum { OCTAVE = 5, LONGEST_STREAK = 8 };

static const Patch hop = {.attack_ms = 4,
                          .decay_ms = 55,
                          .overtones = {0.2F, 0.05F},
                          .bend = -0.3F,
                          .bend_ms = 22,
                          .reverb = 0.1F};
static const Patch thud = {.attack_ms = 3,
                           .decay_ms = 55,
                           .overtones = {0.3F},
                           .noise = 0.35F,
                           .bend = 0.6F,
                           .bend_ms = 16,
                           .reverb = 0.1F};
static const Patch whip = {
    .attack_ms = 9, .decay_ms = 55, .noise = 1, .bend = -0.7F, .bend_ms = 35, .reverb = 0.1F};
static const Patch knock = {.attack_ms = 2,
                            .decay_ms = 40,
                            .overtones = {0.3F, 0.3F, 0.2F},
                            .dulling_ms = 40,
                            .noise = 0.15F,
                            .reverb = 0.3F};
static const Patch pluck = {.attack_ms = 3,
                            .decay_ms = 170,
                            .overtones = {0.5F, 0.25F, 0.1F},
                            .dulling_ms = 160,
                            .reverb = 0.3F};
static const Patch chime = {.attack_ms = 3,
                            .decay_ms = 260,
                            .overtones = {0.2F, 0, 0.08F},
                            .dulling_ms = 300,
                            .reverb = 0.7F};
static const Patch boing = {.attack_ms = 5,
                            .decay_ms = 150,
                            .overtones = {0.3F, 0.15F},
                            .bend = -0.6F,
                            .bend_ms = 55,
                            .reverb = 0.2F};
static const Patch droop = {.attack_ms = 5,
                            .decay_ms = 170,
                            .overtones = {0.35F, 0.2F},
                            .dulling_ms = 250,
                            .bend = 0.25F,
                            .bend_ms = 50,
                            .reverb = 0.4F};
static const Patch gravel = {.attack_ms = 8, .decay_ms = 70, .noise = 1, .reverb = 0.2F};
static const Patch tick = {.attack_ms = 2, .decay_ms = 22, .overtones = {0.1F}, .reverb = 0.1F};

static const Patch rush = {
    .attack_ms = 45, .release_ms = 90, .noise = 1, .bend_ms = 60, .reverb = 0.15F};
static const Patch call = {
    .attack_ms = 12, .release_ms = 20, .overtones = {0.15F, 0.04F}, .bend_ms = 8, .reverb = 0.25F};
static const Patch rumble = {.attack_ms = 150,
                             .release_ms = 250,
                             .overtones = {0.6F, 0.4F, 0.25F},
                             .noise = 0.6F,
                             .bend_ms = 100,
                             .reverb = 0.3F};

/* A run of notes, each so many steps of the scale above the last. */
typedef struct {
    const Patch *patch;
    unsigned events;
    float level;
    int step, count, stride, gap_ms;
} Effect;

static const Effect effects[] = {
    {&hop, DID_JUMP, 0.13F, 3, 1, 0, 0},           {&hop, DID_WALL_JUMP, 0.13F, 5, 1, 0, 0},
    {&thud, DID_LAND, 0.3F, -5, 1, 0, 0},          {&whip, DID_THROW, 0.09F, 13, 1, 0, 0},
    {&knock, DID_HOOK, 0.14F, 5, 1, 0, 0},         {&pluck, DID_HOOK, 0.15F, -5, 1, 0, 0},
    {&knock, DID_MISS, 0.08F, -1, 2, -1, 70},      {&whip, DID_LET_GO, 0.05F, 8, 1, 0, 0},
    {&chime, DID_CLEAN_RELEASE, 0.2F, 5, 1, 0, 0}, {&thud, DID_BOUNCE, 0.16F, -2, 1, 0, 0},
    {&boing, DID_SPRING, 0.2F, 5, 1, 0, 0},        {&thud, DID_STOMP, 0.2F, -5, 1, 0, 0},
    {&hop, DID_STOMP, 0.13F, 5, 2, 3, 60},         {&chime, DID_GEM, 0.11F, 8, 2, 2, 65},
    {&chime, DID_KEY, 0.11F, 5, 3, 3, 55},         {&pluck, DID_DOOR, 0.15F, -2, 3, 2, 70},
    {&knock, DID_PULL, 0.14F, -2, 6, 1, 50},       {&thud, CUE_GATE_SHUTS, 0.2F, -5, 2, -2, 80},
    {&gravel, CUE_CRUMBLE, 0.07F, 3, 3, -2, 70},   {&pluck, DID_CHECKPOINT, 0.13F, 0, 3, 3, 85},
    {&chime, DID_SECRET, 0.09F, 5, 8, 1, 70},      {&droop, DID_DIE, 0.17F, 3, 3, -3, 95},
    {&thud, DID_DIE, 0.2F, -7, 1, 0, 0},           {&pluck, DID_RESPAWN, 0.07F, 0, 2, 3, 60},
    {&chime, DID_WIN, 0.12F, 0, 6, 2, 95},         {&pluck, DID_WIN, 0.14F, -5, 2, 5, 475},
    {&gravel, DID_DIG_IN, 0.09F, -2, 2, -2, 45},   {&knock, DID_DIG_IN, 0.1F, -5, 1, 0, 0},
    {&whip, DID_HAUL, 0.06F, 0, 2, 2, 70},         {&boing, DID_CATCH, 0.2F, -5, 1, 0, 0},
    {&thud, DID_CATCH, 0.18F, -5, 1, 0, 0},        {&droop, DID_STUN, 0.15F, 5, 2, -2, 90},
    {&hop, DID_WAKE, 0.12F, 0, 3, 2, 70},          {&pluck, DID_SIGNAL, 0.14F, 5, 1, 0, 0},
    {&pluck, DID_SIGNAL_GO, 0.15F, 8, 2, 2, 70},   {&tick, CUE_MENU_MOVE, 0.05F, 8, 1, 0, 0},
    {&tick, CUE_MENU_CHOOSE, 0.06F, 8, 2, 2, 50},
};

/* In units a tick: the speeds at which a landing and a swing are at their loudest. */
static const float heaviest_landing = 8, fastest_swing = 8;

/* The pitch that many notes of that scale above a tonic near middle C. */
static int sound_effects_pitch(MusicKey key, int step)
{
    static const int bright[OCTAVE] = {0, 1, 2, 4, 5};
    static const int dark[OCTAVE] = {0, 2, 3, 4, 6};
    const int *degrees = key.scale == SCALE_MINOR || key.scale == SCALE_DORIAN ? dark : bright;
    return music_pitch(key, (key.tonic < SEMITONES / 2 ? 4 : 3) + divide_down(step, OCTAVE),
                       degrees[wrap_int(step, OCTAVE)]);
}

static void play(Synth *synth, MusicKey key, Effect effect)
{
    for (int i = 0; i < effect.count; i++)
        synth_strike(synth,
                     (Strike){.patch = effect.patch,
                              .pitch = sound_effects_pitch(key, effect.step + i * effect.stride),
                              .level = effect.level,
                              .delay = i * effect.gap_ms * SAMPLE_RATE / 1000});
}

/* The call runs up the scale, and reaches the octave just as the window opens. */
static void steer_drones(Synth *synth, MusicKey key, const Cue *cue)
{
    const float speed = min_float(1, cue->swing_speed / fastest_swing);
    const float call_level = cue->release >= 1  ? 0.08F
                             : cue->release > 0 ? 0.02F + 0.03F * cue->release
                                                : 0;
    synth_steer(synth, DRONE_RUSH, &rush, sound_effects_pitch(key, floor_int(12 * speed)),
                0.07F * speed * speed);
    synth_steer(synth, DRONE_RELEASE, &call,
                sound_effects_pitch(key, OCTAVE + floor_int(OCTAVE * cue->release)), call_level);
    synth_steer(synth, DRONE_WALL, &rumble, sound_effects_pitch(key, -2 * OCTAVE),
                cue->chase > 0 ? 0.02F + 0.14F * cue->chase * cue->chase : 0);
}

void sound_effects_play(Synth *synth, MusicKey key, const Cue *cue, int *streak)
{
    /* Each of these comes with a plain jump, which it replaces. */
    const unsigned events =
        cue->events & ~(cue->events & (DID_LET_GO | DID_WALL_JUMP) ? (unsigned)DID_JUMP : 0U);
    const float weight = clamp_float(cue->landing_speed / heaviest_landing, 0.1F, 1);
    for (int i = 0; i < COUNT_OF(effects); i++) {
        Effect effect = effects[i];
        if (effect.events == DID_LAND) {
            effect.level *= weight;
            effect.step += floor_int(4 * (1 - weight));
        }
        effect.step += effect.events == DID_CLEAN_RELEASE ? *streak : 0;
        if (events & effect.events)
            play(synth, key, effect);
    }
    if (events & DID_CLEAN_RELEASE)
        *streak = min_int(*streak + 1, LONGEST_STREAK);
    else if (events & (DID_LET_GO | DID_DIE | DID_WIN))
        *streak = 0;
    steer_drones(synth, key, cue);
}

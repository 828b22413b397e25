/* Nobody has heard the sound, so all that can be is measured. */
#include <complex.h>

#include "base/memory.h"
#include "base/trig.h"
#include "core/rope/release.h"
#include "format/theme_reader.h"
#include "sound/mixer.h"
#include "sound/sound_effects.h"
#include "sound/wav.h"
#include "support/game.h"

enum { MS = SAMPLE_RATE / 1000, SECOND = SAMPLE_RATE, WAV_HEADER = 44 };

typedef struct {
    const int16_t *samples;
    int frames;
} Clip;

static Mixer *mixer_with(const char *music, int music_volume)
{
    Mixer *mixer = at_end(memory_zeroed(1, sizeof *mixer), free);
    mixer_start(mixer);
    mixer_set_music(mixer, span_of(music));
    mixer_set_levels(mixer, (Levels){USUAL_VOLUME, music_volume, false});
    return mixer;
}

static Clip hear(Mixer *mixer, Cue cue, int frames)
{
    int16_t *samples = at_end(memory_zeroed((size_t)frames * CHANNELS, sizeof *samples), free);
    mixer_cue(mixer, &cue);
    mixer_render(mixer, samples, frames);
    return (Clip){samples, frames};
}

static Clip alone(Cue cue, int frames)
{
    return hear(mixer_with("key: D major", 0), cue, frames);
}

static double at(Clip clip, int frame)
{
    return clip.samples[(ptrdiff_t)frame * CHANNELS] / 32768.0;
}

static double decibels(Clip clip)
{
    double sum = 0;
    for (int i = 0; i < clip.frames; i++)
        sum += at(clip, i) * at(clip, i);
    return 10 * log10(sum / clip.frames + 1e-12);
}

static double peak(Clip clip)
{
    int most = 0;
    for (int i = 0; i < clip.frames * CHANNELS; i++)
        most = max_int(most, abs(clip.samples[i]));
    return most / 32768.0;
}

/* The fourth difference passes only the highest frequencies. A step of 0.01 gives 0.03. */
static double worst_click(Clip clip)
{
    double worst = 0;
    for (int i = 4; i < clip.frames; i++)
        worst = fmax(worst, fabs(at(clip, i) - 4 * at(clip, i - 1) + 6 * at(clip, i - 2) -
                                 4 * at(clip, i - 3) + at(clip, i - 4)));
    return worst;
}

static double strength(Clip clip, double pitch)
{
    const double complex turn = cexp(I * 2 * M_PI * 440 * pow(2, (pitch - 69) / 12) / SAMPLE_RATE);
    double complex phase = 1;
    double complex sum = 0;
    for (int i = 0; i < clip.frames; i++, phase *= turn)
        sum += at(clip, i) * phase;
    return cabs(sum);
}

static int strongest_pitch(Clip clip)
{
    int best = 0;
    double most = 0;
    for (int pitch = 36; pitch < 100; pitch++) {
        const double found = strength(clip, pitch);
        best = found > most ? pitch : best;
        most = fmax(found, most);
    }
    return best;
}

static Clip part_of(Clip clip, int first, int frames)
{
    return (Clip){clip.samples + (ptrdiff_t)first * CHANNELS, frames};
}

static Music *parsed(const char *text)
{
    Music *music = at_end(memory_zeroed(1, sizeof *music), free);
    assert_true(music_parse(music, span_of(text), &(Faults){0}));
    return music;
}

TEST(each_instrument_is_in_tune_within_five_cents_and_on_the_beat)
{
    static const char *const names[] = {"harp", "bell", "marimba", "flute", "strings", "bass"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const char *music =
            text_of("key: F# minor\ntempo: 120\nvoice: %s\nstep: 2\nnotes: . 3\n", names[i]);
        const Clip clip = hear(mixer_with(music, 100), (Cue){0}, 2 * SECOND);
        const Clip note = part_of(clip, SECOND, SECOND);
        assert_true(peak(part_of(clip, 0, SECOND)) == 0 && peak(part_of(note, 0, 10 * MS)) > 0);
        assert_int_equal(strongest_pitch(note), 69);
        assert_true(strength(note, 69) > fmax(strength(note, 68.9), strength(note, 69.1)));
    }
}

TEST(every_event_has_a_sound_of_its_own_that_starts_at_once_and_ends_without_a_click)
{
    double loudness[32];
    int count = 0;
    for (unsigned event = 1; event <= CUE_MENU_CHOOSE;
         event = event == DID_SECRET ? CUE_CRUMBLE : event << 1) {
        Mixer *mixer = mixer_with("", 0);
        const Clip clip = hear(mixer, (Cue){.events = event, .landing_speed = 4}, 6 * SECOND);
        require(peak(part_of(clip, 0, 5 * MS)) > 0.005 && peak(clip) < 0.5, "event %x", event);
        require(worst_click(clip) < 0.02 && mixer_is_idle(mixer), "event %x: %f", event,
                worst_click(clip));
        loudness[count] = decibels(clip);
        for (int other = 0; other < count; other++)
            assert_true(loudness[other] != loudness[count]);
        count++;
    }
    assert_true(loudness[count - 2] < loudness[0] - 9); /* a menu's tick, and a jump */
}

TEST(the_notes_of_events_are_in_the_key_of_each_piece)
{
    static const unsigned events[] = {DID_GEM, DID_CLEAN_RELEASE, DID_CHECKPOINT,
                                      DID_KEY, DID_WIN,           CUE_MENU_CHOOSE};
    for (const Embedded *piece = embedded_music; piece->name; piece++) {
        const MusicKey key = parsed(piece->text)->key;
        for (int i = 0; i < COUNT_OF(events); i++) {
            const int pitch = strongest_pitch(
                hear(mixer_with(piece->text, 0), (Cue){.events = events[i]}, 200 * MS));
            int degree = 0;
            while (degree < DEGREES && (pitch - music_pitch(key, 0, degree)) % SEMITONES)
                degree++;
            require(degree < DEGREES, "%s: event %x has the pitch %d", piece->name, events[i],
                    pitch);
        }
    }
}

TEST(clean_releases_climb_a_scale_until_one_is_missed)
{
    Mixer *mixer = mixer_with("key: D major", 0);
    const int wanted[] = {74, 76, 78, 81, 83, 86};
    for (int i = 0; i <= COUNT_OF(wanted); i++) {
        if (i == COUNT_OF(wanted))
            hear(mixer, (Cue){.events = DID_LET_GO}, SECOND);
        const Clip clip = hear(mixer, (Cue){.events = DID_LET_GO | DID_CLEAN_RELEASE}, SECOND);
        assert_int_equal(strongest_pitch(part_of(clip, 0, 200 * MS)), wanted[i % COUNT_OF(wanted)]);
    }
}

TEST(landings_swings_and_walls_grow_louder_with_weight_speed_and_nearness)
{
    for (int i = 1; i < 4; i++) {
        const float less = (float)i;
        const float more = less + 1;
        assert_true(decibels(alone((Cue){DID_LAND, .landing_speed = 2 * more}, SECOND)) >
                    decibels(alone((Cue){DID_LAND, .landing_speed = 2 * less}, SECOND)) + 1);
        assert_true(decibels(alone((Cue){.swing_speed = 2 * more}, SECOND)) >
                    decibels(alone((Cue){.swing_speed = 2 * less}, SECOND)) + 2);
        assert_true(decibels(alone((Cue){.chase = more / 4}, SECOND)) >
                    decibels(alone((Cue){.chase = less / 4}, SECOND)) + 2);
    }
}

TEST(a_tone_rises_through_a_swing_and_reaches_its_top_as_the_window_opens)
{
    World world = world_from("physics: acrobat\n\n.              o\n\n\n\n\n\n@\n#\n\n\n\n\n.\n");
    Mixer *mixer = mixer_with("key: D major", 0);
    Listener listener = {0};
    int pitch = 0;
    int rises = 0;
    play(&world, "1 right jump, 8 right jump, 1 right rope");
    while (!release_is_clean(&world, &world.hero)) {
        assert_true(world.tick < 200 && pitch < 86);
        play(&world, "1 right");
        const Cue cue = listener_take(&listener, &world);
        const Clip clip = hear(mixer, (Cue){.release = cue.release}, 100 * MS);
        const int next = cue.release > 0 ? strongest_pitch(part_of(clip, 50 * MS, 50 * MS)) : 0;
        assert_true(next >= pitch);
        rises += next > pitch;
        pitch = next;
    }
    assert_true(pitch == 86 && rises == 6);
}

static int pulses_of(const Music *music)
{
    int pulses = 0;
    for (int i = 0; i < music->voice_count; i++)
        pulses = max_int(pulses, music->voices[i].steps * music->voices[i].step_pulses);
    return pulses;
}

/* The pitches that are held through the whole of a beat. */
static int pitches_in_beat(const Music *music, int first_pulse, int *pitches)
{
    int count = 0;
    for (const Voice *voice = music->voices; voice < music->voices + music->voice_count; voice++) {
        const int pulse = first_pulse % (voice->steps * voice->step_pulses);
        for (int i = 0; i < voice->note_count; i++) {
            const Note *note = &music->notes[voice->first_note + i];
            if (note->start * voice->step_pulses <= pulse &&
                (note->start + note->length) * voice->step_pulses >= pulse + PULSES_PER_BEAT)
                pitches[count++] = music_pitch(music->key, voice->octave, note->degree);
        }
    }
    return count;
}

TEST(each_piece_lasts_a_minute_keeps_its_voices_in_step_and_holds_no_harsh_interval)
{
    for (const Embedded *piece = embedded_music; piece->name; piece++) {
        const Music *music = parsed(piece->text);
        if (strcmp(piece->name, "off") == 0)
            continue;
        const int pulses = pulses_of(music);
        require(pulses >= music->tempo * PULSES_PER_BEAT, "%s is short", piece->name);
        for (int i = 0; i < music->voice_count; i++)
            require(pulses % (music->voices[i].steps * music->voices[i].step_pulses) == 0,
                    "%s: voice %d drifts", piece->name, i + 1);
        for (int pulse = 0; pulse < pulses; pulse += PULSES_PER_BEAT) {
            int pitches[32];
            const int count = pitches_in_beat(music, pulse, pitches);
            for (int i = 0; i < count * count; i++) {
                const int interval = (pitches[i / count] - pitches[i % count]) % SEMITONES;
                require(interval != 1 && interval != 6, "%s clashes on beat %d", piece->name,
                        pulse / PULSES_PER_BEAT + 1);
            }
        }
    }
}

TEST(the_pieces_are_within_3_db_of_each_other_and_each_world_gains_a_voice_in_a_chase)
{
    double least = INFINITY;
    double most = -INFINITY;
    for (const Embedded *piece = embedded_music; piece->name; piece++) {
        if (strcmp(piece->name, "off") == 0)
            continue;
        const Clip clip = hear(mixer_with(piece->text, USUAL_MUSIC), (Cue){0}, 40 * SECOND);
        least = fmin(least, decibels(clip));
        most = fmax(most, decibels(clip));
        assert_true(peak(clip) < 0.4 && worst_click(clip) < 0.01);
        Mixer *chased = mixer_with(piece->text, USUAL_MUSIC);
        chased->is_chased = true;
        int16_t *samples = at_end(memory_zeroed(SECOND, CHANNELS * sizeof *samples), free);
        mixer_render(chased, samples, SECOND);
        assert_int_equal(memcmp(samples, clip.samples, sizeof *samples * SECOND) != 0,
                         embedded_text(embedded_themes, piece->name) != NULL);
    }
    assert_true(most - least < 3);
}

TEST(a_change_of_piece_of_volume_or_to_a_pause_is_smooth_and_a_pause_is_quieter)
{
    const char *title = embedded_text(embedded_music, "title");
    Mixer *mixer = mixer_with(title, USUAL_MUSIC);
    int16_t *samples = at_end(memory_zeroed((size_t)6 * SECOND, CHANNELS * sizeof *samples), free);
    const Clip all = {samples, 6 * SECOND};
    for (int second = 0; second < 6; second++) {
        mixer_set_levels(mixer, (Levels){second == 5 ? 0 : USUAL_VOLUME, USUAL_MUSIC, second == 2});
        if (second == 3)
            mixer_set_music(mixer, span_of(embedded_music[0].text));
        mixer_render(mixer, samples + (ptrdiff_t)second * SECOND * CHANNELS, SECOND);
    }
    const Clip plain = hear(mixer_with(title, USUAL_MUSIC), (Cue){0}, 3 * SECOND);
    assert_true(worst_click(all) < 0.005);
    assert_near(decibels(part_of(all, 2500 * MS, 500 * MS)) -
                    decibels(part_of(plain, 2500 * MS, 500 * MS)),
                -9, 2);
}

TEST(all_at_once_and_as_loud_as_it_goes_nothing_clips)
{
    Mixer *mixer =
        mixer_with("voice: drum\nvolume: 100\nstep: 1/4\nnotes: 1+1+1+1+1\ntempo: 240", 100);
    mixer_set_levels(mixer, (Levels){100, 100, false});
    for (int tick = 0; tick < 30; tick++)
        assert_in_range(peak(hear(mixer, (Cue){~0U, 99, 99, 1, 1}, 17 * MS)) * 100, 50, 97);
}

TEST(a_run_in_each_world_is_a_wav_within_3_db_of_the_others_with_no_click)
{
    static const char *const names[] = {"daisy-chain", "the-roost", "hang-time",
                                        "ski-lift",    "daybreak",  "moonrise"};
    double least = INFINITY;
    double most = -INFINITY;
    for (int i = 0; i < COUNT_OF(names); i++) {
        const int index = shipped_index(names[i]);
        Replay replay = {.level = *level_from(shipped_text(index))};
        const Tuning tuning = level_own_tuning(&replay.level);
        Buffer bytes = {0};
        replay.script = script_copy(script_from(shipped(index)->route, tuning));
        script_spell_out(&replay.script, &tuning);
        replay.claim.ticks = replay.script.ticks;
        assert_true(wav_write(&bytes, &replay));
        script_free(&replay.script);
        const int frames = (int)(bytes.length - WAV_HEADER) / 4;
        const uint8_t *wav = (const uint8_t *)keep_text(&bytes);
        int16_t *samples = at_end(memory_zeroed((size_t)frames, CHANNELS * sizeof *samples), free);
        for (int n = 0; n < frames * CHANNELS; n++)
            samples[n] = (int16_t)(wav[WAV_HEADER + 2 * n] | wav[WAV_HEADER + 2 * n + 1] << 8);
        const Clip clip = {samples, frames};
        assert_memory_equal(
            wav + 8, "WAVEfmt \x10\0\0\0\x01\0\x02\0\x80\xBB\0\0\0\xEE\x02\0\x04\0\x10\0data", 32);
        assert_int_equal(frames, (replay.claim.ticks + 180) * 800);
        assert_true(peak(clip) < 0.7 && worst_click(clip) < 0.03 &&
                    peak(part_of(clip, frames - MS, MS)) < 0.002);
        least = fmin(least, decibels(clip));
        most = fmax(most, decibels(clip));
    }
    assert_true(most - least < 3);
}

TEST(the_music_goes_on_through_a_death_and_a_restart_and_ducks_in_a_pause)
{
    Game *game = game_in_scratch_home();
    assert_ptr_equal(scenes_listen(&game->scenes).music, embedded_text(embedded_music, "title"));
    game_play(game, &(PackLevel){.level = *level_from("theme: forge\n\n@\n\n^  E\n####\n")});
    game_screen(game);
    game_type(game, "s");
    game_run(game, 60);
    const Soundscape died = scenes_listen(&game->scenes);
    game_type(game, "rp");
    const Soundscape paused = scenes_listen(&game->scenes);
    game_type(game, "s");
    assert_true(died.cue.events & DID_DIE && !died.is_paused && paused.is_paused &&
                !paused.cue.events);
    assert_true(died.music == paused.music && died.music == embedded_text(embedded_music, "forge"));
    assert_int_equal(scenes_listen(&game->scenes).cue.events, CUE_MENU_MOVE);
}

TEST(a_slab_a_gate_and_a_wall_are_heard_although_they_are_no_events)
{
    static const char *const levels[] = {"loose-rock", "the-roost", "chasing-the-sun"};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        const World start = world_from(shipped_text(shipped_index(levels[i])));
        const Script *route = script_from(shipped(shipped_index(levels[i]))->route, start.tuning);
        Listener listener = {0};
        bool is_heard = false;
        for (Playback run = {.world = start}; playback_step(&run, route);) {
            listener_step(&listener, &run.world);
            const Cue cue = listener_take(&listener, &run.world);
            is_heard |=
                i == 2 ? cue.chase > 0.1F : (cue.events & (i ? CUE_GATE_SHUTS : CUE_CRUMBLE)) != 0;
        }
        require(is_heard, "%s", levels[i]);
    }
}

static const char *fault_of_pack_map(const char *map)
{
    PackLevel level;
    Faults faults = {0};
    Buffer text = {0};
    write_file("pack/world/a.map", text_of("%s\n\n@E\n##\n", map));
    if (pack_load_file("pack/world/a.map", &level, &faults))
        buffer_puts(&text, level_music(&level.level));
    faults_write(&text, "a.map", &faults);
    level_free(&level.level);
    return keep_text(&text);
}

TEST(a_map_finds_its_music_by_name_or_beside_its_theme_and_faults_have_their_place)
{
    static const char *const faults[][2] = {
        {"key: H", "1:1: a key is a note and a scale"},
        {"key: C mayor", "'major'"},
        {"tempo: 0", "from 30 to 240"},
        {"notes: 1", "put 'voice: INSTRUMENT' above it"},
        {"voice: kazoo", "unknown instrument 'kazoo'"},
        {"voice: harp", "voice 1, the harp, needs a line 'notes'"},
        {"voice: harp\nnotes: 1 C4", "2:1: 'C4' is no note"},
        {"voice: harp\nnotes: 1+", "'1+' is no note"},
        {"voice: harp\nstep: 1/5", "halves, thirds or quarters"},
        {"voice: harp\nnotes: 1|2 # two\noctave: 3\noctave: 4", "4:1: a second 'octave'"},
        {"grapnel music 2", "from a newer grapnel"},
    };
    write_file("pack/bog.theme", theme_with_motes("0 1"));
    assert_has(fault_of_pack_map("theme: bog.theme"), "key: G major");
    assert_has(fault_of_pack_map("theme: bog.theme\nmusic: cavern"), "key: A minor");
    write_file("pack/bog.music", read_file(source_path("tests/data/formats/music-1")));
    assert_has(fault_of_pack_map("theme: bog.theme"), "key: Bb dorian");
    assert_has(fault_of_pack_map("music: off"), "no voices");
    assert_has(fault_of_pack_map("music: lost.music"), "a.map:1:1: lost.music");
    assert_has(fault_of_pack_map("music: ../x.music"), "only letters, digits");
    for (int i = 0; i < COUNT_OF(faults); i++) {
        write_file("pack/bog.music", faults[i][0]);
        assert_has(fault_of_pack_map("name: A\ntheme: bog.theme"), "a.map:2:1: bog.music:");
        assert_has(fault_of_pack_map("music: bog.music"), faults[i][1]);
    }
}

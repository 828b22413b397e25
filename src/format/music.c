#include "format/music.h"

#include <string.h>

#include "base/maths.h"
#include "format/fields.h"
#include "format/spelling.h"

enum { SLOWEST = 30, FASTEST = 240, HIGHEST_OCTAVE = 6, LONGEST_STEP = 16, MAX_CHORD = 5 };

typedef enum {
    KEY_KEY,
    KEY_TEMPO,
    KEY_VOICE,
    KEY_OCTAVE,
    KEY_VOLUME,
    KEY_STEP,
    KEY_PLAYS,
    KEY_NOTES,
    KEY_COUNT
} Key;

typedef struct {
    Music *music;
    unsigned given; /* a bit for each Key that may not come again */
} Reader;

static const char *const key_names[KEY_COUNT] = {"key",    "tempo", "voice", "octave",
                                                 "volume", "step",  "plays", "notes"};
static const char *const scale_names[SCALE_COUNT] = {"major", "minor", "dorian", "lydian"};
static const char *const instrument_names[INSTRUMENT_COUNT] = {
    "harp", "bell", "marimba", "flute", "strings", "bass", "drum"};

static const int scales[SCALE_COUNT][DEGREES] = {
    [SCALE_MAJOR] = {0, 2, 4, 5, 7, 9, 11},
    [SCALE_MINOR] = {0, 2, 3, 5, 7, 8, 10},
    [SCALE_DORIAN] = {0, 2, 3, 5, 7, 9, 10},
    [SCALE_LYDIAN] = {0, 2, 4, 6, 7, 9, 11},
};

int music_pitch(MusicKey key, int octave, int degree)
{
    return SEMITONES * (octave + 1 + divide_down(degree, DEGREES)) + key.tonic +
           scales[key.scale][wrap_int(degree, DEGREES)];
}

static bool read_key(MusicKey *key, Span words, Message *why)
{
    static const char *const sharps[SEMITONES] = {"C",  "C#", "D",  "D#", "E",  "F",
                                                  "F#", "G",  "G#", "A",  "A#", "B"};
    static const char *const flats[SEMITONES] = {"C",  "Db", "D",  "Eb", "E",  "F",
                                                 "Gb", "G",  "Ab", "A",  "Bb", "B"};
    const Span tonic = span_word(&words);
    int scale = SCALE_MAJOR;
    if (words.length > 0 && !spelling_choose(words, scale_names, SCALE_COUNT, "scale", &scale, why))
        return false;
    for (*key = (MusicKey){0, (Scale)scale}; key->tonic < SEMITONES; key->tonic++)
        if (span_is(tonic, sharps[key->tonic]) || span_is(tonic, flats[key->tonic]))
            return true;
    return message_set(why, "a key is a note and a scale, such as 'F# minor'; '%.*s' is no note",
                       SPAN_SHOWN(tonic));
}

static bool read_whole(int *number, Key key, Span value, int low, int high, Message *why)
{
    return span_whole(value, low, high, number) ||
           message_set(why, "%s is a whole number from %d to %d, not '%.*s'", key_names[key], low,
                       high, SPAN_SHOWN(value));
}

static bool read_step(Voice *voice, Span value, Message *why)
{
    Span below = value;
    Span above = value;
    int beats = 0;
    int parts = 1;
    const bool is_fraction = span_cut(&below, '/', &above);
    if (!span_whole(span_trim(is_fraction ? above : value), 1, LONGEST_STEP, &beats) ||
        (is_fraction && !span_whole(span_trim(below), 1, 4, &parts)))
        return message_set(
            why, "step is 1 to %d beats, or halves, thirds or quarters such as 1/2; not '%.*s'",
            LONGEST_STEP, SPAN_SHOWN(value));
    voice->step_pulses = beats * PULSES_PER_BEAT / parts;
    return true;
}

/* Such as 5, or 1' for the octave above, or 6, for the one below. */
static bool read_degree(Span word, int *degree)
{
    if (word.length == 0 || word.length > 3 || word.at[0] < '1' || word.at[0] > '0' + DEGREES)
        return false;
    *degree = word.at[0] - '1';
    for (size_t i = 1; i < word.length; i++)
        *degree += word.at[i] == ',' ? -DEGREES : DEGREES;
    return word.length == 1 || span_is_made_of((Span){word.at + 1, word.length - 1}, "',");
}

static bool read_chord(Music *music, Voice *voice, Span word, Message *why)
{
    Span rest = word;
    for (int count = 0, is_last = 0; !is_last; count++) {
        Span name;
        Note note = {.start = voice->steps, .length = 1};
        is_last = !span_cut(&rest, '+', &name);
        if (!read_degree(is_last ? rest : name, &note.degree) || count == MAX_CHORD)
            return message_set(
                why,
                "'%.*s' is no note. Write a degree from 1 to 7, with ' or , for another octave; "
                "up to %d joined by + for a chord; - to hold; or . to rest",
                SPAN_SHOWN(word), MAX_CHORD);
        if (music->note_count == MAX_NOTES)
            return message_set(why, "a piece can have at most %d notes", MAX_NOTES);
        music->notes[music->note_count++] = note;
        voice->note_count++;
    }
    return true;
}

static void hold_last_chord(Music *music, const Voice *voice)
{
    for (Note *note = &music->notes[voice->first_note]; note < &music->notes[music->note_count];
         note++)
        note->length += note->start + note->length == voice->steps;
}

static bool read_bar(Music *music, Voice *voice, Span words, Message *why)
{
    for (; words.length > 0; voice->steps++) {
        const Span word = span_word(&words);
        if (span_is(word, "-"))
            hold_last_chord(music, voice);
        else if (!span_is(word, ".") && !read_chord(music, voice, word, why))
            return false;
    }
    return true;
}

static bool read_notes(Music *music, Voice *voice, Span words, Message *why)
{
    for (Span bar; span_cut(&words, '|', &bar);)
        if (!read_bar(music, voice, span_trim(bar), why))
            return false;
    return read_bar(music, voice, span_trim(words), why);
}

static bool add_voice(Music *music, Span name, Message *why)
{
    int instrument = INSTRUMENT_HARP;
    if (music->voice_count == MAX_VOICES)
        return message_set(why, "a piece can have at most %d voices", MAX_VOICES);
    const bool is_known =
        spelling_choose(name, instrument_names, INSTRUMENT_COUNT, "instrument", &instrument, why);
    music->voices[music->voice_count++] = (Voice){.instrument = (Instrument)instrument,
                                                  .octave = 4,
                                                  .volume = 50,
                                                  .step_pulses = PULSES_PER_BEAT,
                                                  .first_note = music->note_count};
    return is_known;
}

static bool read_for_voice(Music *music, Key key, Span value, Message *why)
{
    static const char *const times[] = {"always", "chase"};
    Voice *voice = &music->voices[music->voice_count - 1];
    int time = 0;
    if (key == KEY_OCTAVE)
        return read_whole(&voice->octave, key, value, 1, HIGHEST_OCTAVE, why);
    if (key == KEY_VOLUME)
        return read_whole(&voice->volume, key, value, 0, 100, why);
    if (key == KEY_STEP)
        return read_step(voice, value, why);
    if (key == KEY_NOTES)
        return read_notes(music, voice, value, why);
    const bool is_known =
        spelling_choose(value, times, COUNT_OF(times), "time to play", &time, why);
    voice->only_in_chase = time == 1;
    return is_known;
}

/* A '#' begins one too, unless it makes a note sharp. */
static Span without_comment(Span value)
{
    value = span_uncommented(value);
    for (size_t i = 1; i < value.length; i++)
        if (value.at[i] == '#' && value.at[i - 1] <= ' ')
            return span_trim((Span){value.at, i});
    return value;
}

static bool read_field(void *context, Span name, Span value, Message *why)
{
    Reader *reader = context;
    Music *music = reader->music;
    int key = 0;
    value = without_comment(value);
    if (!spelling_choose(name, key_names, KEY_COUNT, "music key", &key, why))
        return false;
    if (reader->given >> key & 1)
        return message_set(why, "a second '%s'%s; remove one", key_names[key],
                           key > KEY_VOICE ? " in this voice" : "");
    reader->given = key == KEY_VOICE   ? reader->given & ((1U << KEY_VOICE) - 1)
                    : key == KEY_NOTES ? reader->given
                                       : reader->given | 1U << key;
    if (key == KEY_KEY)
        return read_key(&music->key, value, why);
    if (key == KEY_TEMPO)
        return read_whole(&music->tempo, KEY_TEMPO, value, SLOWEST, FASTEST, why);
    if (key == KEY_VOICE)
        return add_voice(music, value, why);
    if (music->voice_count == 0)
        return message_set(why, "%s belongs to a voice, so put 'voice: INSTRUMENT' above it",
                           key_names[key]);
    return read_for_voice(music, (Key)key, value, why);
}

bool music_parse(Music *music, Span text, Faults *faults)
{
    static const FileFormat format = {"music", 1, true};
    *music = (Music){.tempo = 72};
    if (text.length > MAX_MUSIC_BYTES)
        return fault_add(faults, 0, 0, "it is too large: the limit for music is %d KiB",
                         MAX_MUSIC_BYTES >> 10);
    if (fields_parse(text, &format, read_field, &(Reader){music, 0}, faults) != FILE_SOUND)
        return false;
    for (int i = 0; i < music->voice_count; i++)
        if (music->voices[i].note_count == 0)
            return fault_add(faults, 0, 0,
                             "voice %d, the %s, needs a line 'notes' with a note in it", i + 1,
                             instrument_names[music->voices[i].instrument]);
    return true;
}

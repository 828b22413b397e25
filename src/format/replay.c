#include "format/replay.h"

#include <inttypes.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "format/level_reader.h"
#include "format/music.h"
#include "format/script_text.h"
#include "format/theme_reader.h"

typedef enum {
    KEY_LEVEL,
    KEY_KIND,
    KEY_RESULT,
    KEY_TICKS,
    KEY_DEATHS,
    KEY_GEMS,
    KEY_HASH,
    KEY_COUNT
} Key;

static const char *const key_names[KEY_COUNT] = {"level",  "kind", "result", "ticks",
                                                 "deaths", "gems", "hash"};
static const char *const result_names[] = {"unfinished", "won"};

const char *const run_kind_names[RUN_KIND_COUNT] = {"fair", "practice", "assisted"};
/* It goes up whenever a replay can say something new, as tests/unit/replays.c checks. */
const FileFormat replay_format = {"replay", 2, false};

typedef struct {
    Replay *replay;
    unsigned keys_seen;
} Reader;

static Outcome replay_outcome(const Playback *playback)
{
    const World *world = &playback->world;
    return (Outcome){world->won, world->tick, world->deaths, world->gem_count, playback->hash};
}

/* Of the lines that say something, so that it survives mail and other systems' line endings. */
static uint64_t checksum(Span text)
{
    uint64_t sum = HASH_START;
    for (Lines lines = lines_of(text); lines_next(&lines);) {
        const Span line = span_trim(lines.line);
        if (span_uncommented(line).length > 0)
            sum = hash_byte(hash_text(sum, line.at, line.length), '\n');
    }
    return sum;
}

/* Whatever the file held, a replay is UTF-8. */
static void write_part(Buffer *out, const char *name, const Buffer *text)
{
    buffer_printf(out, "\n%s\n", name);
    for (Lines lines = lines_of(span_of_buffer(text)); lines_next(&lines);) {
        buffer_puts(out, "|");
        for (const char *at = lines.line.at; at < lines.line.at + lines.line.length;)
            buffer_add_code(out, utf8_next(&at));
        buffer_puts(out, "\n");
    }
}

Buffer replay_text(const char *played_as, RunKind kind, const Level *level, const Script *script,
                   const Playback *end)
{
    const Outcome outcome = replay_outcome(end);
    Buffer body = {0};
    fields_begin(&body, &replay_format);
    buffer_puts(&body, "level: ");
    text_add_printable(&body, played_as);
    buffer_printf(&body,
                  "\nkind: %s\nresult: %s\nticks: %d\ndeaths: %d\ngems: %d\nhash: %016" PRIx64 "\n",
                  run_kind_names[kind], result_names[outcome.won], outcome.ticks, outcome.deaths,
                  outcome.gems, outcome.hash);
    write_part(&body, "map", &level->text);
    if (level->theme_text.length > 0)
        write_part(&body, "theme", &level->theme_text);
    if (level->music_text.length > 0)
        write_part(&body, "music", &level->music_text);
    buffer_puts(&body, "\nscript\n");

    Buffer text = text_clean(span_of_buffer(&body)); /* as it will be read back */
    buffer_free(&body);
    script_write(&text, script);
    buffer_printf(&text, "\nend %016" PRIx64 "\n", checksum(span_of_buffer(&text)));
    return text;
}

static bool read_field(void *context, Span name, Span value, Message *why)
{
    Reader *reader = context;
    Outcome *claim = &reader->replay->claim;
    int key = 0;
    int choice = 0;
    if (!spelling_choose(name, key_names, KEY_COUNT, "key", &key, why))
        return false;
    reader->keys_seen |= 1U << key;

    bool known = true;
    if (key == KEY_LEVEL) {
        span_copy(value, reader->replay->played_as, MAP_WORD_SIZE);
    } else if (key == KEY_KIND) {
        known = spelling_choose(value, run_kind_names, RUN_KIND_COUNT, "kind", &choice, why);
        reader->replay->kind = (RunKind)choice;
    } else if (key == KEY_RESULT) {
        known =
            spelling_choose(value, result_names, COUNT_OF(result_names), "result", &choice, why);
        claim->won = choice != 0;
    } else if (key == KEY_HASH) {
        known =
            span_hash(value, &claim->hash) || message_set(why, "a hash is 16 hexadecimal digits");
    } else {
        int *count = key == KEY_TICKS  ? &claim->ticks
                     : key == KEY_GEMS ? &claim->gems
                                       : &claim->deaths;
        known =
            span_whole(value, 0, MAX_RUN_TICKS, count) ||
            message_set(why, "%s must be a whole number up to %d", key_names[key], MAX_RUN_TICKS);
    }
    return known;
}

static bool opens(const Lines *lines, const char *part)
{
    Span words = lines->line;
    return span_is(span_word(&words), part);
}

/* Moves to the next line, unless that opens the named part. */
static bool next_before(Lines *lines, const char *part, const Faults *faults)
{
    return !faults->dropped && lines_next(lines) && !opens(lines, part);
}

/* The map, or the theme or the music that may follow it. */
static void read_part(Level *level, Lines *lines, Faults *faults)
{
    const int above = lines->number;
    const bool is_theme = opens(lines, "theme");
    const bool is_music = opens(lines, "music");
    Buffer text = {0};
    Faults inner = {0};
    while (next_before(lines, "script", faults) &&
           (is_music || (!opens(lines, "music") && (is_theme || !opens(lines, "theme"))))) {
        const Span line = span_trim(lines->line);
        if (line.length > 0 && line.at[0] == '|')
            buffer_printf(&text, "%.*s\n", (int)line.length - 1, line.at + 1);
        else if (span_uncommented(line).length > 0)
            fault_at(faults, lines, line, "each line of a replay's map starts with '|'");
    }
    if (!is_theme && !is_music)
        level_parse(level, span_of_buffer(&text), &inner);
    else if (is_theme && theme_parse(&(Theme){0}, span_of_buffer(&text), &inner))
        level->theme_text = buffer_copy(&text);
    else if (is_music && music_parse(&(Music){0}, span_of_buffer(&text), &inner))
        level->music_text = buffer_copy(&text);
    for (int i = 0; i < inner.count; i++)
        fault_add(faults, inner.list[i].line + above, inner.list[i].column + 1, "%s",
                  inner.list[i].message.text);
    faults_free(&inner);
    buffer_free(&text);
}

/* Finds the last line, and leaves `lines` to run up to it. */
static bool read_seal(Replay *replay, Span text, Lines *lines, Faults *faults)
{
    Lines last = *lines;
    for (Lines next = last; lines_next(&next);)
        if (span_uncommented(next.line).length > 0)
            last = next;
    Span words = span_uncommented(last.line);
    uint64_t sum = 0;
    if (!span_is(span_word(&words), "end") || !span_hash(words, &sum))
        return fault_add(
            faults, last.number, 1,
            "the replay is cut short: it should end with 'end' and a checksum; get a whole copy");
    if (sum != checksum((Span){text.at, (size_t)(last.line.at - text.at)}))
        replay->seal_line = last.number;
    lines->rest.length = (size_t)(last.line.at - lines->rest.at);
    return true;
}

FileHealth replay_parse(Replay *replay, Span text, Faults *faults)
{
    const int before = faults->count;
    Lines lines = lines_of(text);
    Reader reader = {.replay = replay};
    *replay = (Replay){0};
    const FileHealth health = fields_open(&lines, &replay_format, faults);
    if (health != FILE_SOUND)
        return health;
    if (!read_seal(replay, text, &lines, faults))
        return FILE_DAMAGED;

    while (next_before(&lines, "map", faults))
        fields_read_line(&lines, read_field, &reader, faults);
    for (int key = 0; key < KEY_COUNT; key++)
        if (!(reader.keys_seen >> key & 1))
            fault_add(faults, lines.number, 1,
                      "the replay has been edited: its '%s:' line is missing", key_names[key]);
    read_part(&replay->level, &lines, faults);
    if (!faults->dropped && opens(&lines, "theme"))
        read_part(&replay->level, &lines, faults);
    if (!faults->dropped && opens(&lines, "music"))
        read_part(&replay->level, &lines, faults);
    Tuning tuning = preset_base();
    tuning.is_for_two = replay->level.map.is_for_two;
    while (!faults->dropped && lines_next(&lines))
        script_parse_line(&lines, &replay->script, &tuning, faults);
    return faults->count == before ? FILE_SOUND : FILE_DAMAGED;
}

void replay_free(Replay *replay)
{
    level_free(&replay->level);
    script_free(&replay->script);
}

static bool same_count(const char *what, int claimed, int found, Faults *faults)
{
    return claimed == found ||
           fault_add(faults, 0, 0, "it claims %d %s, but running it gives %d; it has been edited",
                     claimed, what, found);
}

static Outcome run(const Map *map, const Script *script)
{
    Playback playback = playback_start_recorded(map, script);
    playback_finish(&playback, script);
    return replay_outcome(&playback);
}

/*
 * Version 1.0 started every replay under the base tuning, and a run that changed its physics before
 * the first tick may depend on that. If this one does, its script is made to say so.
 */
static bool start_as_released(Replay *replay)
{
    Script script = {0};
    script_mark_start(&script);
    script.lines = memory_reserve(script.lines, &script.capacity, replay->script.count + 1,
                                  sizeof(ScriptLine));
    for (size_t i = 0; i < replay->script.count; i++)
        script.lines[script.count++] = replay->script.lines[i];
    script.ticks = replay->script.ticks;
    const bool fits = run(&replay->level.map, &script).hash == replay->claim.hash;
    script_free(fits ? &replay->script : &script);
    if (fits)
        replay->script = script;
    return fits;
}

bool replay_verify(Replay *replay, Faults *faults)
{
    const Outcome claim = replay->claim;
    Outcome found = run(&replay->level.map, &replay->script);
    if (found.hash != claim.hash && !replay->seal_line && start_as_released(replay))
        found = run(&replay->level.map, &replay->script);

    if (claim.won != found.won)
        return fault_add(faults, 0, 0,
                         "it claims the result '%s', but running it gives '%s'; it has been edited",
                         result_names[claim.won], result_names[found.won]);
    if (!same_count("ticks", claim.ticks, found.ticks, faults) ||
        !same_count("deaths", claim.deaths, found.deaths, faults) ||
        !same_count("gems", claim.gems, found.gems, faults))
        return false;
    if (claim.hash != found.hash)
        return fault_add(faults, 0, 0,
                         "it claims the hash %016" PRIx64 ", but running it gives %016" PRIx64
                         "; it has been edited",
                         claim.hash, found.hash);
    return !replay->seal_line ||
           fault_add(faults, replay->seal_line, 1,
                     "the checksum does not match; the replay has been edited");
}

bool replay_sets_time(const Replay *replay, Revision revision)
{
    if (replay->kind != RUN_FAIR || !replay->claim.won || replay->level.revision != revision)
        return false;
    const Tuning own = level_own_tuning(&replay->level);
    Tuning tuning = preset_base();
    tuning.is_for_two = own.is_for_two;
    bool retuned = true;
    for (const ScriptLine *line = replay->script.lines; line != script_end(&replay->script);
         line++) {
        if (line->ticks > 0 && retuned && !tuning_competes(tuning, &own))
            return false;
        retuned = line->ticks == 0;
        script_line_retune(line, &tuning);
    }
    return true;
}

Span replay_map_part(const Buffer *text)
{
    const char *start = strstr(buffer_text(text), "\nmap");
    const char *end = start ? strstr(start, "\nscript\n") : NULL;
    return end ? (Span){start + 1, (size_t)(end - start - 1)} : (Span){buffer_text(text), 0};
}

Script replay_script_part(const char *text)
{
    static const char heading[] = "\nscript\n";
    const char *start = strstr(text, heading);
    const char *end = start ? strstr(start, "\n\nend ") : NULL;
    Faults faults = {0};
    if (!end || end < start + strlen(heading))
        return (Script){0};
    start += strlen(heading);
    Tuning tuning = preset_base();
    tuning.is_for_two = true; /* which allows the most */
    const Script script = script_parse((Span){start, (size_t)(end - start)}, tuning, &faults);
    faults_free(&faults);
    return script;
}

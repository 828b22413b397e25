#include <stdio.h>

#include "cli/commands.h"
#include "cli/open.h"
#include "format/music.h"
#include "format/theme_reader.h"
#include "game/level_warnings.h"
#include "store/pack_listing.h"

static void warn(const PackLevel *loaded)
{
    Document document;
    Faults warnings = {0};
    document_parse(&document, span_of_buffer(&loaded->level.text), &warnings);
    level_warnings(&loaded->level, &document, &warnings);
    report_faults(loaded->file.text[0] ? loaded->file.text : loaded->played_as, &warnings);
    document_free(&document);
}

/* A level plays without its route, so what is wrong with that is only a warning. */
static void warn_of_route(const PackLevel *loaded)
{
    Faults faults = {0};
    Faults warnings = {0};
    Script route =
        route_file_load(&loaded->level, loaded->file.text, loaded->pack->folder.text, &faults);
    if (faults.count > 0)
        fault_add(&warnings, faults.list[0].line, faults.list[0].column, "warning: %s",
                  faults.list[0].message.text);
    report_faults(route_file_path(loaded->file.text).text, &warnings);
    faults_free(&faults);
    script_free(&route);
}

static bool check_pack(const char *folder)
{
    Pack pack;
    PackReport found;
    bool sound = open_pack(folder, false, &pack, &found) == STATUS_OK && found.faults.length == 0;
    for (int i = 0; i < pack.count; i++) {
        PackLevel loaded;
        Faults faults = {0};
        if (pack_load(&pack, i, &loaded, &faults)) {
            warn(&loaded);
            warn_of_route(&loaded);
        }
        sound &= report_faults(loaded.file.text, &faults) == STATUS_OK;
        level_free(&loaded.level);
    }
    Buffer warnings = {0};
    if (pack.count > 0)
        pack_listing_warn(&warnings, pack.folder.text);
    fputs(buffer_text(&warnings), stderr);
    buffer_free(&warnings);
    pack_report_free(&found);
    pack_free(&pack);
    return sound;
}

static bool check_map(const char *map)
{
    PackLevel loaded;
    const bool sound = open_level(map, &loaded) == STATUS_OK;
    if (sound)
        warn(&loaded);
    level_free(&loaded.level);
    return sound;
}

static bool check_theme_or_music(const char *path)
{
    Buffer text = {0};
    Faults faults = {0};
    const bool is_read = file_read_stored(path, &text, &faults);
    if (is_read && span_ends(span_of(path), MUSIC_SUFFIX))
        music_parse(&(Music){0}, span_of_buffer(&text), &faults);
    else if (is_read)
        theme_parse(&(Theme){0}, span_of_buffer(&text), &faults);
    buffer_free(&text);
    return report_faults(path, &faults) == STATUS_OK;
}

Status command_check(const Options *options)
{
    bool sound = true;
    for (int i = 0; i < options->word_count; i++) {
        const char *word = options->words[i];
        sound &= names_a_pack(word) ? check_pack(word)
                 : span_ends(span_of(word), MUSIC_SUFFIX) || span_ends(span_of(word), THEME_SUFFIX)
                     ? check_theme_or_music(word)
                     : check_map(word);
    }
    return sound ? STATUS_OK : STATUS_FAILED;
}

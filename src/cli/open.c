#include "cli/open.h"

#include <stdio.h>

#include "game/random_level.h"
#include "store/catalogue.h"

Status open_level(const char *map, PackLevel *loaded)
{
    const Home home = home_of_user();
    Faults faults = {0};
    Buffer warnings = {0};
    if (campaign_find_map(&home, map, loaded, &faults))
        pack_warn_of_encoding(&warnings, loaded);
    fputs(buffer_text(&warnings), stderr);
    buffer_free(&warnings);
    return report_faults(loaded->file.text[0] ? loaded->file.text : map, &faults);
}

bool names_a_pack(const char *word)
{
    const Home home = home_of_user();
    return file_is_folder(word) && !shipped_pack_with(word) &&
           !file_exists(home_map(&home, word).text);
}

Status open_pack(const char *folder, bool may_index, Pack *pack, PackReport *found)
{
    const Home home = home_of_user();
    const bool opens =
        pack_folder_open(folder, KEY_BY_IDENTITY, may_index ? &home.data : NULL, pack, found);
    fputs(buffer_text(&found->faults), stderr);
    fputs(buffer_text(&found->warnings), stderr);
    if (!opens)
        report("%s: %s", folder, found->refusal.text);
    return opens ? STATUS_OK : STATUS_FAILED;
}

Status open_tuning(const Level *level, const Options *options, Tuning *tuning)
{
    Message why;
    if (!level_tuning(level, &options->rules, tuning, &why)) {
        report("--set: %s", why.text);
        return STATUS_USAGE;
    }
    Tuning preset = preset_tuning(level_preset(level, &options->rules));
    preset.is_for_two = tuning->is_for_two;
    if (!rules_apply(&level->rules, &preset, &why))
        report("a line of the map's header is skipped: %s", why.text);
    return STATUS_OK;
}

Status open_replay(const char *path, Replay *replay)
{
    Buffer text;
    Faults faults = {0};
    *replay = (Replay){0};
    if (file_read(path, &text, &faults) &&
        replay_parse(replay, span_of_buffer(&text), &faults) == FILE_SOUND)
        replay_verify(replay, &faults);
    buffer_free(&text);
    return report_faults(path, &faults);
}

Status open_level_to_win(const Options *options, PackLevel *loaded, Tuning *tuning)
{
    Status status = open_level(options->words[0], loaded);
    if (status == STATUS_OK)
        status = open_tuning(&loaded->level, options, tuning);
    if (status != STATUS_OK || loaded->level.map.goal != GOAL_NONE)
        return status;
    report("%s: this is a playground (goal: none), so there is nothing to win", options->words[0]);
    return STATUS_FAILED;
}

Buffer generate_with_progress(Seed seed)
{
    Generator *generator = generator_new(seed);
    Message shown = {""};
    while (generator_run(generator))
        report_progress(&shown, random_level_progress(generator).text);
    report_progress(&shown, "");
    const Buffer text = buffer_copy(&generator->text);
    generator_free(generator);
    return text;
}

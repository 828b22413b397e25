#include "cli/commands.h"
#include "cli/open.h"
#include "cli/session.h"
#include "scenes/duo/duo_menu.h"
#include "scenes/menus/pack_menu.h"
#include "scenes/menus/title.h"
#include "scenes/modes/modes.h"

static Status open_ghost(const char *path, const Level *level, Replay *ghost)
{
    if (level->map.is_for_two) {
        report("a level for two has no ghost, since its & is the partner");
        return STATUS_USAGE;
    }
    if (open_replay(path, ghost) != STATUS_OK)
        return STATUS_FAILED;
    if (ghost->level.grid_hash == level->grid_hash)
        return STATUS_OK;
    report("%s is a run of another map (%s), so it cannot be raced here", path, ghost->played_as);
    return STATUS_FAILED;
}

static Status check_choices(const Options *options, const Level *level, const Path *file,
                            Replay *ghost)
{
    const char *record = options->values[OPTION_RECORD];
    Tuning tuning;
    Message why;
    if (open_tuning(level, options, &tuning) != STATUS_OK)
        return STATUS_USAGE;
    if (options->values[OPTION_WATCH] && !file->text[0]) {
        report("--watch needs a file; `grapnel edit %s` makes a copy of this level",
               options->words[0]);
        return STATUS_USAGE;
    }
    /* Now, rather than after the run has been played. */
    if (record && !file_can_write(record, &why)) {
        report("%s", why.text);
        return STATUS_FAILED;
    }
    return options->values[OPTION_GHOST] ? open_ghost(options->values[OPTION_GHOST], level, ghost)
                                         : STATUS_OK;
}

static Status play_pack(const Options *options)
{
    Session session;
    Pack pack = {0};
    PackReport found = {0};
    Tuning tuning;
    if (options->values[OPTION_RECORD] || options->values[OPTION_GHOST] ||
        options->values[OPTION_WATCH]) {
        report("--record, --ghost and --watch need one map, and %s is a folder", options->words[0]);
        return STATUS_USAGE;
    }
    if (open_tuning(&(Level){0}, options, &tuning) != STATUS_OK)
        return STATUS_USAGE;
    Status status = session_start(&session, options, home_of_user());
    if (status == STATUS_OK)
        status = open_pack(options->words[0], true, &pack, &found);
    if (status == STATUS_OK) {
        title_open(&session.scenes, &session.play, &session.printout);
        pack_menu_enter(&session.scenes, &session.play, &pack, &found);
    }
    status = session_run(&session, status);
    pack_report_free(&found);
    pack_free(&pack);
    return status;
}

static Status play_map(const Options *options, bool is_for_two)
{
    Session session;
    PackLevel loaded = {0};
    Replay ghost = {0};
    Status status = session_start(&session, options, home_of_user());
    if (status == STATUS_OK)
        status = open_level(options->words[0], &loaded);
    if (status == STATUS_OK && is_for_two && !loaded.level.map.is_for_two) {
        report("%s is for one climber; a map for two has the line 'climbers: 2'",
               options->words[0]);
        status = STATUS_USAGE;
    }
    if (status == STATUS_OK)
        status = check_choices(options, &loaded.level, &loaded.file, &ghost);
    if (status == STATUS_OK) {
        title_open(&session.scenes, &session.play, &session.printout);
        const PlayOptions asked = {options->values[OPTION_GHOST] ? &ghost.script : NULL,
                                   &session.recording};
        if (options->values[OPTION_WATCH])
            live_file_open(&session.scenes, &session.play, &loaded, asked);
        else
            play_open(&session.scenes, &session.play, &loaded, &campaign_mode, NULL, asked);
    }
    replay_free(&ghost);
    level_free(&loaded.level);
    return session_run(&session, status);
}

Status command_play(const Options *options)
{
    return names_a_pack(options->words[0]) ? play_pack(options) : play_map(options, false);
}

Status command_duo(const Options *options)
{
    if (options->word_count > 0)
        return play_map(options, true);
    if (options->values[OPTION_RECORD] || options->values[OPTION_WATCH]) {
        report("--record and --watch need a map");
        return STATUS_USAGE;
    }
    Session session;
    Tuning tuning;
    if (open_tuning(&(Level){.map.is_for_two = true}, options, &tuning) != STATUS_OK)
        return STATUS_USAGE;
    const Status status = session_start(&session, options, home_of_user());
    if (status == STATUS_OK) {
        title_open(&session.scenes, &session.play, &session.printout);
        duo_menu_open(&session.scenes, &session.play);
    }
    return session_run(&session, status);
}

#include "scenes/play.h"
#include "cli/commands.h"
#include "cli/open.h"
#include "cli/session.h"
#include "scenes/title.h"

static Status open_ghost(const char *path, const Level *level, Replay *ghost)
{
    if (open_replay(path, ghost) != STATUS_OK)
        return STATUS_FAILED;
    if (map_fingerprint(&ghost->level.map) == map_fingerprint(&level->map))
        return STATUS_OK;
    report("%s is a run of another map (%s), so it cannot be raced here", path, ghost->level_id);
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

Status command_play(const Options *options)
{
    const Home home = home_of_user();
    App app;
    Level level = {0};
    Replay ghost = {0};
    Path file;
    Status status = session_start(&app, options, &home);
    if (status == STATUS_OK)
        status = open_level(options->words[0], &level, &file);
    if (status == STATUS_OK)
        status = check_choices(options, &level, &file, &ghost);
    if (status == STATUS_OK) {
        title_open(&app);
        Play *play = play_open(&app, &level, options->words[0]);
        play->record = options->values[OPTION_RECORD];
        if (options->values[OPTION_GHOST])
            play_race(play, &ghost.script);
        if (options->values[OPTION_WATCH])
            play_watch(play, file.text);
    }
    replay_free(&ghost);
    level_free(&level);
    return session_end(&app, status, 0);
}

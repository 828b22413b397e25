/*
 * One player's settings and progress. A change counts at once, and reaches the disk at the next
 * profile_save.
 */
#pragma once

#include "game/settings_file.h"
#include "store/pack.h"
#include "store/progress.h"
#include "store/replay_files.h"

typedef struct {
    Home home;
    size_t most_run_bytes; /* of a kept run, less its map; or 0 for no limit */
    Settings settings;     /* in force, with the command line's changes */
    Progress progress;
    Progress since_death; /* the fair wins of this visit, since the last death */

    Progress unsaved_progress;
    ReplayQueue unsaved_replays;
    SettingLines unsaved_settings;
    bool changed;      /* since the last try at saving */
    Message failure;   /* why that try left something unsaved; empty if it did not */
    bool run_too_long; /* a guest's latest run was not kept */
    Message notice;    /* for the player; whoever shows it empties it */
    Buffer parting;    /* lines to print once the terminal is handed back */
} Profile;

Profile profile_load(const Home *home);
/* Returns whether everything is now on the disk. What is not stays for the next try. */
bool profile_save(Profile *profile);
void profile_free(Profile *profile);

void profile_add_notice(Profile *profile, const char *text);

void profile_set(Profile *profile, SettingId id, int value);
void profile_set_bindings(Profile *profile, const Bindings *bindings);
void profile_set_pad_bindings(Profile *profile, const Bindings *bindings);
void profile_add_progress(Profile *profile, const Record *change);
void profile_add_replay(Profile *profile, const ReplayJob *job);
void profile_add_seen(Profile *profile, StoryScene scene);
void profile_add_day(Profile *profile, Day day);
void profile_add_timed(Profile *profile, TimedRecord change);

/*
 * As replay_files_load, but it sees what has yet to be written. A missing file is sound and empty.
 */
FileHealth profile_load_replay(const Profile *profile, const Path *path, Replay *replay,
                               Message *why);
/*
 * The best fair run, and the run that the setting asks to race. Each has no ticks if there is none.
 */
Script profile_best_run(const Profile *profile, const PackLevel *level);
Script profile_ghost(const Profile *profile, const PackLevel *level);

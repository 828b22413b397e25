#include "game/profile.h"

#include <string.h>

#include "store/progress_file.h"
#include "store/upgrade/progress_v1.h"

void profile_add_notice(Profile *profile, const char *text)
{
    const Message before = profile->notice;
    message_set(&profile->notice, "%s%s%s", before.text, before.text[0] && *text ? " " : "", text);
}

Profile profile_load(const Home *home)
{
    Profile profile = {.home = *home};
    Message why = {""};
    profile.settings = settings_file_load(home, &profile.notice);
    profile.progress = progress_file_load(home, &why);
    profile_add_notice(&profile, why.text);
    return profile;
}

static bool has_lines(const SettingLines *lines)
{
    return lines->values || lines->verbs || lines->pad_verbs;
}

bool profile_save(Profile *profile)
{
    SettingLines *lines = &profile->unsaved_settings;
    Progress *changes = &profile->unsaved_progress;
    Message why = {""};
    /* The replays first: a best time is only a replay that verifies. */
    bool saved = replay_queue_run(&profile->unsaved_replays, &profile->home, &why);
    if (!progress_is_empty(changes) &&
        progress_file_add(&profile->home, changes, &profile->progress, &why))
        progress_free(changes);
    if (has_lines(lines) && settings_file_save(&profile->home, &profile->settings, *lines, &why))
        *lines = (SettingLines){0};
    saved = saved && progress_is_empty(changes) && !has_lines(lines);

    const bool had_failed = profile->failure.text[0];
    if (saved == had_failed)
        profile_add_notice(profile, saved ? "Everything is saved now." : "Not saved:");
    if (saved || !had_failed)
        profile_add_notice(profile, why.text);
    profile->failure = saved ? (Message){""} : why;
    profile->changed = false;
    return saved;
}

void profile_free(Profile *profile)
{
    progress_free(&profile->progress);
    progress_free(&profile->since_death);
    progress_free(&profile->unsaved_progress);
    replay_queue_free(&profile->unsaved_replays);
    buffer_free(&profile->parting);
}

void profile_set(Profile *profile, SettingId id, int value)
{
    profile->settings.values[id] = value;
    profile->unsaved_settings.values |= 1U << id;
    profile->changed = true;
}

/* Returns a bit for each verb that has changed. */
static unsigned rebind(Bindings *old, const Bindings *bindings)
{
    unsigned verbs = 0;
    for (int verb = 0; verb < VERB_COUNT; verb++)
        if (memcmp(bindings->keys[verb], old->keys[verb], sizeof bindings->keys[verb]) != 0)
            verbs |= 1U << verb;
    *old = *bindings;
    return verbs;
}

void profile_set_bindings(Profile *profile, const Bindings *bindings)
{
    profile->unsaved_settings.verbs |= rebind(&profile->settings.bindings, bindings);
    profile->changed = true;
}

void profile_set_pad_bindings(Profile *profile, const Bindings *bindings)
{
    profile->unsaved_settings.pad_verbs |= rebind(&profile->settings.pad_bindings, bindings);
    profile->changed = true;
}

void profile_add_progress(Profile *profile, const Record *change)
{
    progress_add(&profile->progress, change);
    progress_add(&profile->unsaved_progress, change);
    profile->changed = true;
}

void profile_add_replay(Profile *profile, const ReplayJob *job)
{
    replay_queue_add(&profile->unsaved_replays, job);
    profile->changed = true;
}

void profile_add_seen(Profile *profile, StoryScene scene)
{
    profile->progress.seen |= 1U << scene;
    profile->unsaved_progress.seen |= 1U << scene;
    profile->changed = true;
}

void profile_add_day(Profile *profile, Day day)
{
    progress_add_day(&profile->progress, day);
    progress_add_day(&profile->unsaved_progress, day);
    profile->changed = true;
}

void profile_add_timed(Profile *profile, TimedRecord change)
{
    progress_add_timed(&profile->progress, change);
    progress_add_timed(&profile->unsaved_progress, change);
    profile->changed = true;
}

FileHealth profile_load_replay(const Profile *profile, const Path *path, Replay *replay,
                               Message *why)
{
    const ReplayJob *job = replay_queue_find(&profile->unsaved_replays, path);
    *replay = (Replay){0};
    if (!job)
        return file_exists(path->text) ? replay_files_load(&profile->home, path, replay, why)
                                       : FILE_SOUND;
    Faults faults = {0};
    const FileHealth health = replay_parse(replay, span_of_buffer(&job->text), &faults);
    save_file_describe(path, &faults, why);
    return health;
}

Script profile_best_run(const Profile *profile, const PackLevel *level)
{
    Path best = replay_files_path(&profile->home, &level->entry.id, REPLAY_BEST);
    if (level->entry.id.origin == ORIGIN_PACK && !file_exists(best.text) &&
        !replay_queue_find(&profile->unsaved_replays, &best))
        best = progress_v1_best_path(&profile->home, &level->level);
    Script script = {0};
    Replay replay = {0};
    Message ignored;
    if (profile_load_replay(profile, &best, &replay, &ignored) == FILE_SOUND &&
        replay_sets_time(&replay, level->level.revision))
        script = script_copy(&replay.script);
    replay_free(&replay);
    return script;
}

Script profile_ghost(const Profile *profile, const PackLevel *level)
{
    const GhostChoice choice = (GhostChoice)profile->settings.values[SETTING_GHOST];
    return choice == GHOST_BEST  ? profile_best_run(profile, level)
           : choice == GHOST_PAR ? pack_route(level)
                                 : (Script){0};
}

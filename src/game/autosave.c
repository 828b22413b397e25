#include "game/autosave.h"

#include "game/timed_run.h"

static const LevelId *id_of(const Attempt *attempt)
{
    return &attempt->played.entry.id;
}

static bool can_continue(const Attempt *attempt, SaveScope scope)
{
    return scope == SAVE_PLACE && id_of(attempt)->origin == ORIGIN_CAMPAIGN &&
           attempt->played.entry.chapter > 0 && !attempt_level(attempt)->map.is_for_two;
}

/* False if the run is too long to keep. */
static bool save_run(Profile *profile, Attempt *attempt, JobKind kind, Path path)
{
    ReplayJob job = {kind, path, *id_of(attempt), attempt_replay(attempt),
                     attempt_world(attempt)->tick};
    const bool fits =
        !profile->most_run_bytes ||
        job.text.length - replay_map_part(&job.text).length <= profile->most_run_bytes;
    profile->run_too_long = !fits;
    if (fits)
        profile_add_replay(profile, &job);
    else
        message_set(&profile->notice,
                    "Sorry: this run is too long to keep here (the limit is %zu KiB).",
                    profile->most_run_bytes >> 10);
    buffer_free(&job.text);
    return fits;
}

static void save_as_last(Profile *profile, Attempt *attempt)
{
    save_run(profile, attempt, JOB_WRITE,
             replay_files_path(&profile->home, id_of(attempt), REPLAY_LAST));
}

static void save_to_continue(Profile *profile, Attempt *attempt, SaveScope scope)
{
    if (can_continue(attempt, scope))
        save_run(profile, attempt, JOB_WRITE, replay_files_resume_path(&profile->home));
}

static void forget_saved_run(Profile *profile, const Attempt *attempt, SaveScope scope)
{
    if (can_continue(attempt, scope))
        profile_add_replay(profile, &(ReplayJob){.kind = JOB_DELETE,
                                                 .path = replay_files_resume_path(&profile->home),
                                                 .level = *id_of(attempt)});
}

/* Returns the time that it sets, or 0. */
static int save_win(Profile *profile, Attempt *attempt, SaveScope scope)
{
    const LevelId *id = id_of(attempt);
    const bool timed =
        attempt->kind == RUN_FAIR && save_run(profile, attempt, JOB_OFFER_BEST,
                                              replay_files_path(&profile->home, id, REPLAY_BEST));
    save_as_last(profile, attempt);
    forget_saved_run(profile, attempt, scope);
    return timed ? attempt_world(attempt)->tick : 0;
}

void autosave_after_step(Profile *profile, Attempt *attempt, SaveScope scope, unsigned events)
{
    if (scope == SAVE_NOTHING || attempt_level(attempt)->map.goal == GOAL_NONE)
        return;
    Record change = {.id = *id_of(attempt),
                     .wins = (events & DID_WIN) != 0,
                     .deaths = (events & DID_DIE) != 0,
                     .gems = attempt_world(attempt)->gem_count,
                     .has_secret = attempt_world(attempt)->has_secret,
                     .found = attempt_world(attempt)->gems_taken};
    if (events & DID_WIN)
        change.best_ticks = save_win(profile, attempt, scope);
    else if (events & DID_CHECKPOINT)
        save_to_continue(profile, attempt, scope);
    change.medal = pack_medal_for(&attempt->played.entry, change.best_ticks);
    timed_run_watch_for_flawless(profile, attempt, events);
    if (events & (DID_WIN | DID_DIE | DID_GEM | DID_SECRET))
        profile_add_progress(profile, &change);
}

static bool is_under_way(const Attempt *attempt, SaveScope scope)
{
    return scope != SAVE_NOTHING && attempt->begun && !attempt_world(attempt)->won;
}

void autosave_on_leaving(Profile *profile, Attempt *attempt, SaveScope scope)
{
    if (!is_under_way(attempt, scope))
        return;
    attempt_leave(attempt);
    save_to_continue(profile, attempt, scope);
    save_as_last(profile, attempt);
}

void autosave_on_restart(Profile *profile, Attempt *attempt, SaveScope scope)
{
    if (is_under_way(attempt, scope))
        save_as_last(profile, attempt);
    forget_saved_run(profile, attempt, scope);
}

static bool write_unsaved(Recording *recording, Message *why)
{
    if (recording->unsaved.length &&
        !file_write(recording->path, span_of_buffer(&recording->unsaved), why))
        return false;
    buffer_free(&recording->unsaved);
    return true;
}

void recording_take(Recording *recording, Attempt *attempt)
{
    Message later;
    if (!recording->path || recording->won)
        return;
    buffer_free(&recording->unsaved);
    recording->unsaved = attempt_replay(attempt);
    recording->won = attempt_world(attempt)->won;
    write_unsaved(recording, &later);
}

bool recording_end(Recording *recording, Message *why)
{
    const bool written = write_unsaved(recording, why);
    buffer_free(&recording->unsaved);
    return written;
}

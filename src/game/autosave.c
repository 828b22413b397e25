#include "game/autosave.h"

/* A guest's runs are kept only up to this size, which bounds the host's disk. */
enum { GUEST_REPLAY_BYTES = 128 << 10 };

static const LevelKey *key_of(const Attempt *attempt)
{
    return &attempt->played.entry.key;
}

static bool can_continue(const Attempt *attempt)
{
    return attempt->played.entry.chapter > 0 && pack_is_campaign(attempt->played.pack) &&
           !attempt->taken_over && !attempt->is_race;
}

/* False if the run is too long to keep. */
static bool save_run(Profile *profile, Attempt *attempt, JobKind kind, Path path)
{
    ReplayJob job = {kind, path, *key_of(attempt), attempt_replay(attempt),
                     attempt_world(attempt)->tick};
    const bool fits = !profile->arcade || job.text.length <= GUEST_REPLAY_BYTES;
    profile->run_too_long = !fits;
    if (fits)
        profile_add_replay(profile, &job);
    else
        message_set(&profile->notice,
                    "Sorry: this run is too long to keep here (the limit is %d KiB).",
                    GUEST_REPLAY_BYTES >> 10);
    buffer_free(&job.text);
    return fits;
}

static void save_as_last(Profile *profile, Attempt *attempt)
{
    save_run(profile, attempt, JOB_WRITE,
             replay_files_path(&profile->home, key_of(attempt), REPLAY_LAST));
}

static void save_to_continue(Profile *profile, Attempt *attempt)
{
    if (can_continue(attempt))
        save_run(profile, attempt, JOB_WRITE, replay_files_resume_path(&profile->home));
}

static void forget_saved_run(Profile *profile, const Attempt *attempt)
{
    if (can_continue(attempt))
        profile_add_replay(profile, &(ReplayJob){.kind = JOB_DELETE,
                                                 .path = replay_files_resume_path(&profile->home),
                                                 .level = *key_of(attempt)});
}

/* Returns the time that it sets, or 0. */
static int save_win(Profile *profile, Attempt *attempt)
{
    const LevelKey *key = key_of(attempt);
    const bool timed =
        attempt->kind == RUN_FAIR && save_run(profile, attempt, JOB_OFFER_BEST,
                                              replay_files_path(&profile->home, key, REPLAY_BEST));
    save_as_last(profile, attempt);
    forget_saved_run(profile, attempt);
    return timed ? attempt_world(attempt)->tick : 0;
}

void autosave_after_step(Profile *profile, Attempt *attempt, unsigned events)
{
    if (attempt->playtest || attempt_level(attempt)->map.goal == GOAL_NONE)
        return;
    Record change = {.key = *key_of(attempt),
                     .wins = (events & DID_WIN) != 0,
                     .deaths = (events & DID_DIE) != 0,
                     .gems = attempt_world(attempt)->gem_count,
                     .has_secret = attempt_world(attempt)->has_secret,
                     .found = attempt_world(attempt)->gems_taken};
    if (events & DID_WIN)
        change.best_ticks = save_win(profile, attempt);
    else if (events & DID_CHECKPOINT)
        save_to_continue(profile, attempt);
    if (events & (DID_WIN | DID_DIE | DID_GEM | DID_SECRET))
        profile_add_progress(profile, &change);
}

static bool is_under_way(const Attempt *attempt)
{
    return !attempt->playtest && attempt->begun && !attempt_world(attempt)->won;
}

void autosave_on_leaving(Profile *profile, Attempt *attempt)
{
    if (!is_under_way(attempt))
        return;
    attempt_leave(attempt);
    save_to_continue(profile, attempt);
    save_as_last(profile, attempt);
}

void autosave_on_restart(Profile *profile, Attempt *attempt)
{
    if (is_under_way(attempt))
        save_as_last(profile, attempt);
    forget_saved_run(profile, attempt);
}

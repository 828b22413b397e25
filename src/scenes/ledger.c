#include "scenes/ledger.h"

#include <string.h>
#include <unistd.h>

#include "store/campaign.h"

/* A guest's runs are kept only up to this size, which bounds the host's disk. */
enum { GUEST_REPLAY_BYTES = 128 << 10 };

static void note_progress(const Attempt *attempt, App *app, Record change)
{
    Message why = {""};
    memcpy(change.key, attempt->key, sizeof change.key);
    change.gems = attempt_world(attempt)->gem_count;
    app_saved(app, progress_add(&app->progress, &app->home, &change, &why), &why);
}

static void save_run(App *app, Path path, const Buffer *text)
{
    Message why = {""};
    if (app_is_guest(app) && text->length > GUEST_REPLAY_BYTES)
        app_notice(app, "Sorry: this run is too long to keep here (the limit is %d KiB).",
                   GUEST_REPLAY_BYTES >> 10);
    else
        app_saved(app, replay_files_save(&path, text, &why), &why);
}

static void forget_resume(const Attempt *attempt, const App *app)
{
    const Path path = replay_files_resume_path(&app->home);
    Replay replay;
    Message ignored;
    if (attempt->index < 0 || attempt->borrowed || attempt->trial)
        return;
    if (replay_files_load(&path, &replay, &ignored) == FILE_SOUND &&
        campaign_find(replay.level_id) == attempt->index)
        unlink(path.text);
    replay_free(&replay);
}

static void save_win(Attempt *attempt, App *app)
{
    const bool fair = attempt->kind == RUN_FAIR;
    const Path best = replay_files_path(&app->home, attempt->key, "best");

    Message why = {""};
    Buffer text = attempt_replay(attempt);
    const bool fits = !app_is_guest(app) || text.length <= GUEST_REPLAY_BYTES;

    /* The replay first: a best time is only a replay that verifies. */
    if (fair && fits)
        app_saved(app, replay_files_offer_best(&best, &attempt->level, &text, &why), &why);
    if (fair && fits && app_is_guest(app) && attempt->index >= 0) {
        const Path score = scoreboard_score_path(app->host, attempt->key, app->player);
        app_saved(app, replay_files_offer_best(&score, &attempt->level, &text, &why), &why);
    }
    note_progress(
        attempt, app,
        (Record){.wins = 1, .best_ticks = fair && fits ? attempt_world(attempt)->tick : 0});
    save_run(app, replay_files_path(&app->home, attempt->key, "last"), &text);
    forget_resume(attempt, app);
    buffer_free(&text);
}

/* Saves the run so far as the one to continue, as the level's last, or as both. */
static void save_place(Attempt *attempt, App *app, bool to_continue, bool as_last)
{
    Buffer text = attempt_replay(attempt);
    if (to_continue && attempt->index >= 0 && !attempt->borrowed)
        save_run(app, replay_files_resume_path(&app->home), &text);
    if (as_last)
        save_run(app, replay_files_path(&app->home, attempt->key, "last"), &text);
    buffer_free(&text);
}

static bool is_under_way(const Attempt *attempt)
{
    return !attempt->trial && attempt->begun && !attempt_world(attempt)->won;
}

void ledger_put_down(Attempt *attempt, App *app)
{
    if (is_under_way(attempt))
        save_place(attempt, app, true, true);
}

void ledger_abandon(Attempt *attempt, App *app)
{
    if (is_under_way(attempt))
        save_place(attempt, app, false, true);
    forget_resume(attempt, app);
}

void ledger_note(Attempt *attempt, App *app, unsigned events)
{
    if (attempt->trial || attempt->level.map.goal == GOAL_NONE)
        return;

    if (events & DID_WIN)
        save_win(attempt, app);
    else if (events & DID_DIE ||
             (events & DID_GEM &&
              attempt_world(attempt)->gem_count > progress_of(&app->progress, attempt->key).gems))
        note_progress(attempt, app, (Record){.deaths = events & DID_DIE ? 1 : 0});
    if (events & DID_CHECKPOINT && !(events & DID_WIN) && attempt->index >= 0)
        save_place(attempt, app, true, false);
}

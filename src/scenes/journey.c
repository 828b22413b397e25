#include "scenes/journey.h"

#include "scenes/pause.h"
#include "store/campaign.h"

Play *journey_open(App *app, int index)
{
    Level level;
    campaign_load(index, &level);
    Play *play = play_open(app, &level, shipped[index].id);
    level_free(&level);
    return play;
}

void journey_continue(App *app)
{
    const Path path = replay_files_resume_path(&app->home);
    Replay replay = {0};
    Message why = {""};
    const FileHealth health =
        file_exists(path.text) ? replay_files_load(&path, &replay, &why) : FILE_SOUND;
    if (health == FILE_SOUND && !script_is_empty(&replay.script) && !replay.claim.won) {
        Play *play = play_open(app, &replay.level, replay.level_id);
        play_resume(play, &replay.script, replay.claim.ticks, replay.kind);
        /* If the level has changed since, the old one is played out, and counts for it no more. */
        if (play->attempt.index < 0)
            play->attempt.index = campaign_find(replay.level_id);
        pause_open(app, play);
    } else {
        app_saved(app, save_file_make_way(&path, health, &why), &why);
        journey_open(app, progress_next_level(&app->progress));
    }
    replay_free(&replay);
}

void journey_go_on(Play *play, App *app)
{
    const int index = play->attempt.index + 1;
    Level level;
    campaign_load(index, &level);
    play_change_level(play, app, &level, shipped[index].id);
    if (shipped[index].world != shipped[index - 1].world)
        app_notice(app, "World %d: %s", shipped[index].world,
                   campaign_world_name(shipped[index].world));
    level_free(&level);
}

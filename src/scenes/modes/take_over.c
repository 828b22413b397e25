#include "scenes/modes/modes.h"
#include "scenes/replay/viewer.h"

typedef struct {
    Viewer viewer;
    const PlaySetup *setup;
    Recording *recording;
} TakeOver;

/* Only the run that was taken over is kept from Continue. What follows it is the player's own. */
static void become_campaign(Play *play)
{
    play_change_mode(play, &campaign_mode);
}

static void take_over(Viewer *viewer)
{
    static const Mode mode = {
        .saves = SAVE_RESULTS, .after_cheer = become_campaign, .on_restart = become_campaign};
    const TakeOver *taking = (const TakeOver *)viewer;
    const World *world = &viewer->timeline.now.world;
    Play *play = play_open(viewer->scene.stack, taking->setup, &viewer->watched, &mode, NULL,
                           (PlayOptions){.recording = taking->recording});
    play_resume(play, &viewer->timeline.script, world->tick - world->won, RUN_PRACTICE);
    play->scene.ticking = viewer->scene.ticking = false;
}

void take_over_watch(SceneStack *stack, const PlaySetup *setup, const Replay *replay,
                     Recording *recording)
{
    PackLevel level = catalogue_level_of_replay(setup->catalogue, replay);
    TakeOver *taking = (TakeOver *)viewer_open(stack, &level, &replay->script, sizeof *taking);
    taking->viewer.take_over = take_over;
    taking->setup = setup;
    taking->recording = recording;
    level_free(&level.level);
}

void take_over_watch_file(SceneStack *stack, const PlaySetup *setup, const Path *path)
{
    Replay replay;
    Message why;
    if (replay_files_load(&setup->profile->home, path, &replay, &why) == FILE_SOUND)
        take_over_watch(stack, setup, &replay, NULL);
    else
        scenes_notify(stack, "%s", why.text);
    replay_free(&replay);
}

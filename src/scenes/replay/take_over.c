#include "scenes/replay/take_over.h"

#include "scenes/replay/viewer.h"

typedef struct {
    Viewer viewer;
    const PlaySetup *setup;
    Recording *recording;
} TakeOver;

static void take_over(Viewer *viewer)
{
    const TakeOver *taking = (const TakeOver *)viewer;
    const World *world = &viewer->timeline.now.world;
    Play *play = play_open(viewer->scene.stack, taking->setup, &viewer->watched);
    play_resume(play, &viewer->timeline.script, world->tick - world->won, RUN_PRACTICE);
    play->recording = taking->recording;
    play->attempt.taken_over = true;
    play->scene.ticking = viewer->scene.ticking = false;
}

void take_over_watch(SceneStack *stack, const PlaySetup *setup, const Replay *replay,
                     Recording *recording)
{
    PackLevel level = pack_level_of_replay(setup->campaign, replay);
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
    if (replay_files_load(path, &replay, &why) == FILE_SOUND)
        take_over_watch(stack, setup, &replay, NULL);
    else
        scenes_notify(stack, "%s", why.text);
    replay_free(&replay);
}

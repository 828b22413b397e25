#include "scenes/play/start_level.h"

#include "game/unlocks.h"

Play *start_level(SceneStack *stack, const PlaySetup *setup, const Pack *pack, int index)
{
    PackLevel level;
    Faults faults = {0};
    Message why;
    Play *play = pack_load(pack, index, &level, &faults) ? play_open(stack, setup, &level) : NULL;
    save_file_describe(&level.file, &faults, &why);
    if (!play)
        scenes_notify(stack, "%s", why.text);
    level_free(&level.level);
    return play;
}

void start_saved_run(SceneStack *stack, const PlaySetup *setup)
{
    const Pack *campaign = setup->campaign;
    const Path path = replay_files_resume_path(&setup->profile->home);
    Replay replay;
    Message why = {""};
    const FileHealth health = profile_load_replay(setup->profile, &path, &replay, &why);
    const bool saved = health == FILE_SOUND && replay.script.count > 0 && !replay.claim.won;
    const int index = saved ? pack_find(campaign, replay.level_id) : -1;
    if (index >= 0 && campaign->entries[index].key.revision != replay.level.revision) {
        start_level(stack, setup, campaign, index);
        scenes_notify(stack, "This level has changed since you left it, so it starts afresh.");
    } else if (saved) {
        PackLevel level = pack_level_of_replay(campaign, &replay);
        Play *play = play_open(stack, setup, &level);
        play_resume(play, &replay.script, replay.claim.ticks, replay.kind);
        play_pause(play);
        level_free(&level.level);
    } else {
        save_file_prepare_to_write(&path, health, &why);
        profile_add_notice(setup->profile, why.text);
        start_level(stack, setup, campaign,
                    unlocks_next_level(&setup->profile->progress, campaign));
    }
    replay_free(&replay);
}

#include "game/unlocks.h"
#include "scenes/menus/ending.h"
#include "scenes/modes/modes.h"
#include "scenes/play/win_panel.h"

enum { REQUEST_NEXT_LEVEL = REQUEST_OF_MODE, REQUEST_UNWON_LEVEL, REQUEST_ENDING };

static void add_way_on(Menu *menu, const Play *play)
{
    if (play->attempt.played.entry.chapter == 0)
        return;
    const Progress *progress = &play->setup->profile->progress;
    const Pack *pack = play->attempt.played.pack;
    const int index = play_index_in_pack(play);
    const int left =
        unlocks_is_finale(pack, index) ? unlocks_levels_left(progress, pack, index) : 0;
    const bool is_last = index + 1 == pack_length(pack);
    const int wanted = is_last ? 0 : unlocks_gems_wanted(progress, pack, index + 1);
    if (unlocks_earns_ending(progress, pack, index))
        menu_add(menu, REQUEST_ENDING, pack_is_campaign(pack) ? "Step outside" : "See your totals",
                 "");
    if (left > 0) {
        buffer_printf(&menu->panel.text, "\n%d more level%s to the end", left,
                      left == 1 ? "" : "s");
        if (progress_of(progress, &pack->entries[unlocks_next_level(progress, pack)].id).wins == 0)
            menu_add(menu, REQUEST_UNWON_LEVEL, "Next level not yet won", "");
    } else if (wanted > 0) {
        buffer_printf(&menu->panel.text, "\n%d more gem%s to go on", wanted,
                      wanted == 1 ? "" : "s");
    } else if (!is_last) {
        menu_add(menu, REQUEST_NEXT_LEVEL, "Next level", "");
    }
}

static void go_on(Play *play, int request)
{
    const Progress *progress = &play->setup->profile->progress;
    const Pack *pack = play->attempt.played.pack;
    if (request == REQUEST_NEXT_LEVEL)
        play_go_to(play, play_index_in_pack(play) + 1);
    else if (request == REQUEST_UNWON_LEVEL)
        play_go_to(play, unlocks_next_level(progress, pack));
    else
        ending_open(&play->scene, pack, progress);
}

const Mode campaign_mode = {.saves = SAVE_PLACE,
                            .on_win = play_rank,
                            .after_cheer = win_panel_open,
                            .add_to_win_panel = add_way_on,
                            .on_request = go_on};

void campaign_continue(SceneStack *stack, const PlaySetup *setup)
{
    const Pack *campaign = setup->catalogue->campaign;
    const Path path = replay_files_resume_path(&setup->profile->home);
    Replay replay;
    Message why = {""};
    const FileHealth health = profile_load_replay(setup->profile, &path, &replay, &why);
    const bool saved = health == FILE_SOUND && replay.script.count > 0 && !replay.claim.won;
    const int index = saved ? pack_find(campaign, replay.played_as) : -1;
    if (index >= 0 && campaign->entries[index].id.revision != replay.level.revision) {
        play_open_in_pack(stack, setup, campaign, index, &campaign_mode, NULL);
        scenes_notify(stack, "This level has changed since you left it, so it starts afresh.");
    } else if (saved) {
        PackLevel level = catalogue_level_of_replay(setup->catalogue, &replay);
        Play *play = play_open(stack, setup, &level, &campaign_mode, NULL, (PlayOptions){0});
        play_resume(play, &replay.script, replay.claim.ticks, replay.kind);
        play_pause(play);
        level_free(&level.level);
    } else {
        save_file_prepare_to_write(&path, health, &why);
        profile_add_notice(setup->profile, why.text);
        play_open_in_pack(stack, setup, campaign,
                          unlocks_next_level(&setup->profile->progress, campaign), &campaign_mode,
                          NULL);
    }
    replay_free(&replay);
}

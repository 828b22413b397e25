#include "game/unlocks.h"
#include "scenes/menus/ending.h"
#include "scenes/modes/modes.h"
#include "scenes/play/win_panel.h"
#include "scenes/story/cutscene.h"
#include "view/art/speaker_art.h"

enum {
    REQUEST_NEXT_LEVEL = REQUEST_OF_MODE,
    REQUEST_UNWON_LEVEL,
    REQUEST_ENDING,
    REQUEST_SIDE_LEVEL /* and its index */
};

typedef struct {
    Speaker speaker; /* with no sprite, there is none */
    Spot place;
    const char *words;
} Campaign;

/* They are offered where the path leaves their world; a hard side, where its secret is too. */
static void add_side_levels(Menu *menu, const Progress *progress, const Pack *pack, int index)
{
    const PackEntry *won = &pack->entries[index];
    const int next = unlocks_level_after(pack, index);
    const bool is_leaving = next < 0 || pack->entries[next].chapter != won->chapter ||
                            pack->entries[next].role == LEVEL_FINALE;
    for (int i = index + 1; i < pack->count && pack->entries[i].chapter == won->chapter; i++) {
        const PackEntry *side = &pack->entries[i];
        const bool is_hard = side->role == LEVEL_HARD_SIDE;
        if ((is_hard ? is_leaving || won->has_secret : is_leaving && side->role == LEVEL_OPEN) &&
            !unlocks_is_locked(progress, pack, i) && progress_of(progress, &side->id).wins == 0)
            menu_add(menu, REQUEST_SIDE_LEVEL + i, side->title,
                     is_hard ? "hard side" : "open ground");
    }
}

static void add_way_on(Menu *menu, const Play *play)
{
    if (play->attempt.played.entry.chapter == 0)
        return;
    const Progress *progress = &play->setup->profile->progress;
    const Pack *pack = play->attempt.played.pack;
    const int index = play_index_in_pack(play);
    const int left =
        unlocks_is_finale(pack, index) ? unlocks_levels_left(progress, pack, index) : 0;
    const bool is_last = unlocks_level_after(pack, index) < 0;
    const int wanted =
        is_last ? 0 : unlocks_gems_wanted(progress, pack, unlocks_level_after(pack, index));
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
    add_side_levels(menu, progress, pack, index);
}

/* Whoever knew the ending before there was a finale still has it follow their first win there. */
static bool tells_story(const Play *play)
{
    const Progress *progress = &play->setup->profile->progress;
    const PackEntry *level = &play->attempt.played.entry;
    return !progress_has_seen(progress, STORY_ENDING) ||
           (level->role == LEVEL_FINALE && progress_of(progress, &level->id).wins == 1);
}

static void go_on(Play *play, int request)
{
    const Progress *progress = &play->setup->profile->progress;
    const Pack *pack = play->attempt.played.pack;
    if (request == REQUEST_NEXT_LEVEL)
        play_go_to(play, unlocks_level_after(pack, play_index_in_pack(play)));
    else if (request == REQUEST_UNWON_LEVEL)
        play_go_to(play, unlocks_next_level(progress, pack));
    else if (request >= REQUEST_SIDE_LEVEL)
        play_go_to(play, request - REQUEST_SIDE_LEVEL);
    else
        ending_open(&play->scene, play->setup, pack, tells_story(play));
    if (request != REQUEST_ENDING && !play->scene.closed)
        cutscene_open_before(play->scene.stack, play->setup, &play->attempt.played);
}

/* The world's speaker has a word for the hero until the first move in a level. */
static void draw_speaker(const Play *play, Canvas *canvas)
{
    const Campaign *state = play->state;
    const Painter painter = level_view_painter(&play->view, canvas);
    const bool speaks =
        !play->attempt.begun && play->tries.failed == 0 && scene_is_on_top(&play->scene);
    if (state->speaker.sprite)
        speaker_art_draw(&painter, &state->speaker, state->place,
                         level_view_player_cell(&play->view, &play->shown),
                         speaks ? state->words : NULL);
}

static void meet_speaker(Play *play)
{
    Campaign *state = play->state;
    const PackEntry *entry = &play->attempt.played.entry;
    const Speaker *speaker = &state->speaker;
    *state = (Campaign){speaker_of_world(entry->id.origin == ORIGIN_CAMPAIGN ? entry->chapter : 0),
                        speaker_art_place(play_world(play)->map), NULL};
    if (!speaker->sprite)
        return;
    const Progress *progress = &play->setup->profile->progress;
    state->words =
        progress_has_seen(progress, STORY_ENDING) && progress_of(progress, &entry->id).wins > 0
            ? speaker->after
            : speaker->lines[min_int(entry->number, speaker->line_count) - 1];
}

const Mode campaign_mode = {.state_size = sizeof(Campaign),
                            .saves = SAVE_PLACE,
                            .on_level = meet_speaker,
                            .on_win = play_rank,
                            .after_cheer = win_panel_open,
                            .add_to_win_panel = add_way_on,
                            .on_request = go_on,
                            .draw = draw_speaker};

void campaign_open(SceneStack *stack, const PlaySetup *setup, const Pack *pack, int index)
{
    const Play *play = play_open_in_pack(stack, setup, pack, index, &campaign_mode, NULL);
    if (play)
        cutscene_open_before(stack, setup, &play->attempt.played);
}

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
        campaign_open(stack, setup, campaign,
                      unlocks_next_level(&setup->profile->progress, campaign));
    }
    replay_free(&replay);
}

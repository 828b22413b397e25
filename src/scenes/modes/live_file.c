#include "scenes/modes/modes.h"

#include "scenes/play/win_panel.h"

typedef struct {
    uint64_t stamp; /* of the map's file and its theme's, when they were last read */
    Message fault;
} LiveFile;

static uint64_t stamp_of(const PackLevel *level)
{
    return file_stamp(level->file.text) +
           sidecar_theme_stamp(&level->level, level->file.text, NULL);
}

/* A map with a fault leaves the last good one running. */
static bool reload(Play *play)
{
    LiveFile *live = play->state;
    const Path file = play->attempt.played.file;
    const uint64_t stamp = stamp_of(&play->attempt.played);
    PackLevel level;
    Faults faults = {0};
    if (stamp == live->stamp || !file_is_ordinary(file.text))
        return false;
    *live = (LiveFile){.stamp = stamp};
    if (pack_load_file(file.text, &level, &faults)) {
        if (play_world(play)->won || scenes_are_ticking(play->scene.stack))
            scene_close_above(&play->scene);
        play->request = REQUEST_NONE;
        play_change_level(play, &level);
        live->stamp = stamp_of(&level);
    }
    save_file_describe(&file, &faults, &live->fault);
    level_free(&level.level);
    return true;
}

static void write_fault(const Play *play, ModeHud *hud)
{
    hud->caption = ((const LiveFile *)play->state)->fault;
}

void live_file_open(SceneStack *stack, const PlaySetup *setup, const PackLevel *level,
                    PlayOptions options)
{
    static const Mode mode = {.state_size = sizeof(LiveFile),
                              .saves = SAVE_RESULTS,
                              .after_cheer = win_panel_open,
                              .poll = reload,
                              .write_hud = write_fault};
    play_open(stack, setup, level, &mode, &(LiveFile){.stamp = stamp_of(level)}, options);
}

#include "scenes/modes/modes.h"
#include "scenes/play/win_panel.h"

static void offer_editor_first(Menu *menu, const Play *play)
{
    menu_add(menu, REQUEST_LEAVE, play_leave_label(play), "");
}

static void show_win(Play *play)
{
    win_panel_open(play, offer_editor_first);
}

void playtest_open(SceneStack *stack, const PlaySetup *setup, const PackLevel *level)
{
    static const Mode mode = {
        .saves = SAVE_NOTHING, .leave_label = "Back to the editor", .after_cheer = show_win};
    play_open(stack, setup, level, &mode, NULL, (PlayOptions){.ghost = &(Script){0}});
}

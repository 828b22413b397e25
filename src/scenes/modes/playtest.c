#include "scenes/modes/modes.h"

#include "scenes/play/win_panel.h"

static void offer_editor_first(Menu *menu, const Play *play)
{
    menu_add(menu, REQUEST_LEAVE, play_leave_label(play), "");
}

void playtest_open(SceneStack *stack, const PlaySetup *setup, const PackLevel *level)
{
    static const Mode mode = {.saves = SAVE_NOTHING,
                              .leave_label = "Back to the editor",
                              .after_cheer = win_panel_open,
                              .add_to_win_panel = offer_editor_first};
    play_open(stack, setup, level, &mode, NULL, (PlayOptions){.ghost = &(Script){0}});
}

#include "scenes/play/timed_run_panel.h"

#include "format/units.h"
#include "ui/menu.h"

void timed_run_panel_open(SceneStack *stack, const TimedRun *run, int best_ticks,
                          PlayRequest *request)
{
    Buffer text = {0};
    char clock[CLOCK_SIZE];
    buffer_printf(&text, "%s\n\nTime    %s%s\n",
                  run->chapter == WHOLE_GAME ? "The whole game"
                                             : run->pack->entries[run->first].chapter_name,
                  time_text(run->ticks, clock), run->is_fair ? "" : "  practice");
    if (best_ticks)
        buffer_printf(&text, "Best    %s%s\n", time_text(best_ticks, clock),
                      run->is_fair && run->ticks < best_ticks ? "  beaten!" : "");
    buffer_printf(&text, "Deaths  %d", run->deaths);
    menu_tell(stack, "Timed run complete!", buffer_text(&text));
    *request = run->chapter == WHOLE_GAME ? REQUEST_ENDING : REQUEST_LEAVE;
    buffer_free(&text);
}

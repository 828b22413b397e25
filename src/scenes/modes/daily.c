#include "game/daily.h"
#include "scenes/modes/modes.h"
#include "scenes/play/win_panel.h"

static void count_win(Play *play)
{
    play_rank(play);
    daily_run_win(play->state, &play->attempt, play->setup->profile, wall_clock_ms());
}

static void write_streak(Menu *menu, const Play *play)
{
    const int streak =
        daily_streak(&play->setup->profile->progress, play->attempt.played.entry.id.day);
    if (((const DailyRun *)play->state)->is_on_its_day)
        buffer_printf(&menu->panel.text, "\nStreak  %d day%s", streak, streak == 1 ? "" : "s");
    buffer_puts(&menu->panel.text, "\nQuit for a line to share");
}

const Mode daily_mode = {.state_size = sizeof(DailyRun),
                         .saves = SAVE_RESULTS,
                         .on_win = count_win,
                         .after_cheer = win_panel_open,
                         .add_to_win_panel = write_streak};

#include "format/units.h"
#include "scenes/menus/ending.h"
#include "scenes/modes/modes.h"
#include "ui/menu.h"

static void count_attempt(Play *play)
{
    timed_run_add(play->state, &play->attempt);
}

static void tell_result(SceneStack *stack, const TimedRun *run, int best_ticks)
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
    buffer_free(&text);
}

static void go_on(Play *play)
{
    TimedRun *run = play->state;
    Profile *profile = play->setup->profile;
    const int next = timed_run_next(run, play_index_in_pack(play));
    count_attempt(play);
    if (next < run->end) {
        play_go_to(play, next);
        return;
    }
    tell_result(play->scene.stack, run, timed_run_best(run, &profile->progress));
    timed_run_finish(run, profile);
    run->ticks -= play_world(play)->tick; /* which the clock adds */
    play->request = run->chapter == WHOLE_GAME ? REQUEST_OF_MODE : REQUEST_LEAVE;
}

static void show_ending(Play *play, int request)
{
    (void)request;
    ending_open(&play->scene, play->setup, play->attempt.played.pack, false);
}

static void write_hud(const Play *play, ModeHud *hud)
{
    buffer_puts(&hud->note, "timed run  ");
    hud->earlier_ticks = ((const TimedRun *)play->state)->ticks;
}

const Mode timed_run_mode = {.state_size = sizeof(TimedRun),
                             .saves = SAVE_PLACE,
                             .on_win = play_rank,
                             .after_cheer = go_on,
                             .on_restart = count_attempt,
                             .on_request = show_ending,
                             .write_hud = write_hud};

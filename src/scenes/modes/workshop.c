#include "arcade/workshop.h"
#include "format/units.h"
#include "scenes/modes/modes.h"
#include "scenes/play/win_panel.h"
#include "scenes/workshop/opinion_menu.h"

enum { REQUEST_OPINION = REQUEST_OF_MODE, REQUEST_LIKE, REQUEST_SOMETHING_NEW };

static const Work *work_of(const Play *play)
{
    return play->state;
}

static bool is_anothers(const Play *play)
{
    return work_of(play)->author != play->setup->guest->player.id;
}

static void find_work(Play *play)
{
    const Shelf shelf = guest_shelf(play->setup->guest);
    *(Work *)play->state = works_find(&shelf, work_code_of(play->attempt.played.entry.id.name));
}

static void write_hud(const Play *play, ModeHud *hud)
{
    const Work *work = work_of(play);
    char clock[CLOCK_SIZE];
    buffer_printf(&hud->note, "beat %s  ", time_text(work->ticks, clock));
    if (play_world(play)->tick == 0 && !attempt_level(&play->attempt)->hint[0])
        message_set(&hud->caption, "%s, by %s, who took %s.", work->code.text, work->author_name,
                    clock);
}

static void add_choices(Menu *menu, const Play *play)
{
    const Work *work = work_of(play);
    char clock[CLOCK_SIZE];
    buffer_printf(
        &menu->panel.text, "\nAuthor  %s%s", time_text(work->ticks, clock),
        play->attempt.kind == RUN_FAIR && play_world(play)->tick < work->ticks ? "  beaten!" : "");
    menu_add(menu, REQUEST_SOMETHING_NEW, "Play something new", "");
    if (is_anothers(play))
        menu_add(menu, REQUEST_LIKE, "Like it",
                 workshop_opinion(play->setup->guest, work->code).likes ? "liked" : "");
}

static const char *pause_choice(const Play *play)
{
    return is_anothers(play) ? "Like or report it" : NULL;
}

/* The level must be freed either way. */
static bool load_something_new(SceneStack *stack, Guest *guest, PackLevel *level)
{
    const Shelf shelf = guest_shelf(guest);
    guest_save_play_notes(guest);
    const Work work = works_something_new(&shelf);
    *level = (PackLevel){0};
    if (work.code.text[0] && works_load(&guest->database, &work, level))
        return true;
    scenes_notify(stack, "There is no level here that you have not played. Why not make one?");
    return false;
}

static void on_request(Play *play, int request)
{
    SceneStack *stack = play->scene.stack;
    Guest *guest = play->setup->guest;
    PackLevel next = {0};
    if (request == REQUEST_OPINION)
        opinion_menu_open(stack, guest, work_of(play)->code);
    else if (request == REQUEST_LIKE)
        opinion_toggle_like(stack, guest, work_of(play)->code);
    else if (load_something_new(stack, guest, &next))
        play_change_level(play, &next);
    level_free(&next.level);
}

const Mode workshop_mode = {.state_size = sizeof(Work),
                            .saves = SAVE_RESULTS,
                            .on_level = find_work,
                            .on_win = play_rank,
                            .after_cheer = win_panel_open,
                            .add_to_win_panel = add_choices,
                            .pause_choice = pause_choice,
                            .on_request = on_request,
                            .write_hud = write_hud};

void workshop_play(SceneStack *stack, const PlaySetup *setup, WorkCode code)
{
    PackLevel level;
    if (catalogue_load(setup->catalogue, (LevelId[]){level_id_of_work(code)}, &level))
        play_open(stack, setup, &level, &workshop_mode, NULL, (PlayOptions){0});
    else
        scenes_notify(stack, "%s is no longer listed.", code.text);
    level_free(&level.level);
}

void workshop_play_something_new(SceneStack *stack, const PlaySetup *setup)
{
    PackLevel level;
    if (load_something_new(stack, setup->guest, &level))
        play_open(stack, setup, &level, &workshop_mode, NULL, (PlayOptions){0});
    level_free(&level.level);
}

#include "scenes/finish.h"

#include "format/time_text.h"
#include "scenes/journey.h"
#include "scenes/menu.h"
#include "scenes/title.h"
#include "scenes/viewer.h"
#include "store/campaign.h"

typedef enum { NEXT, ENDING, AGAIN, WATCH, LEAVE } Choice;

static void write_results(Buffer *text, const Play *play)
{
    const Attempt *attempt = &play->attempt;
    const World *world = attempt_world(attempt);
    const int par_ticks = attempt->level.par_ticks;
    const bool fair = attempt->kind == RUN_FAIR;
    char clock[CLOCK_SIZE];
    buffer_printf(text, "Time    %s  %s\n", time_text(world->tick, clock),
                  fair ? medal_names[medal_for(world->tick, par_ticks)]
                       : run_kind_names[attempt->kind]);
    if (par_ticks)
        buffer_printf(text, "Par     %s\n", time_text(par_ticks, clock));
    if (attempt->best_ticks)
        buffer_printf(text, "Best    %s%s\n", time_text(attempt->best_ticks, clock),
                      fair && world->tick < attempt->best_ticks ? "  beaten!" : "");
    if (play->ghost && play->ghost->wins)
        buffer_printf(text, "Ghost   %+.2f s\n", (double)play->ghost->gap_ticks / TICKS_PER_SECOND);
    if (world->map->gem_count)
        buffer_printf(text, "Gems    %d of %d\n", world->gem_count, world->map->gem_count);
    buffer_printf(text, "Deaths  %d", world->deaths);
}

static void build(Menu *menu, App *app)
{
    const Play *play = menu->owner;
    const int index = play->attempt.index;
    menu_title(menu, "Level complete!");
    write_results(&menu->text, play);
    if (play->attempt.trial)
        menu_add(menu, LEAVE, "Back to the editor", "");
    else if (index >= 0)
        menu_add(menu, index + 1 < campaign_length() ? NEXT : ENDING,
                 index + 1 < campaign_length() ? "Next level" : "Step outside", "");
    menu_add(menu, AGAIN, "Play again", "");
    menu_add(menu, WATCH, "Watch the replay", "");
    if (!play->attempt.trial)
        menu_add(menu, LEAVE, "Leave the level", "");
    (void)app;
}

static void choose(Menu *menu, App *app, int id, int way)
{
    Play *play = menu->owner;
    const Attempt *attempt = &play->attempt;
    menu->scene.closed = id == NEXT || id == AGAIN;
    if (id == NEXT)
        journey_go_on(play, app);
    else if (id == ENDING)
        title_open_ending(app, &play->scene);
    else if (id == AGAIN)
        play_restart(play, app);
    else if (id == WATCH)
        viewer_open(app, &attempt->level, attempt->id, &attempt->timeline.script)->may_take_over =
            false;
    else
        play->scene.closed = true;
    (void)way;
}

static bool on_event(Menu *menu, App *app, const Event *event)
{
    const Verb verb = event_is_press(event) ? app_verb(app, event) : VERB_NONE;
    const bool leaves = verb == VERB_PAUSE || verb == VERB_QUIT ||
                        (event_is_press(event) && event->key == KEYCODE_ESCAPE);
    if (verb == VERB_RESTART || leaves)
        choose(menu, app, leaves ? LEAVE : AGAIN, 0);
    return verb == VERB_RESTART || leaves;
}

void finish_open(App *app, Play *play)
{
    static const MenuKind kind = {.build = build, .choose = choose, .event = on_event};
    menu_open(app, &kind, play, 0);
}

#include "scenes/workshop/workshop_menu.h"

#include "arcade/workshop.h"
#include "scenes/editor/editor.h"
#include "scenes/modes/modes.h"
#include "scenes/workshop/browser.h"
#include "scenes/workshop/own_levels.h"
#include "ui/prompt.h"

typedef enum { SOMETHING_NEW, BROWSE, BY_CODE, MAKE, OWN } Choice;

typedef struct {
    Menu menu;
    const PlaySetup *setup;
    WorkCode wanted; /* to be opened, once the question that found it has closed */
    bool is_new;
} WorkshopMenu;

bool workshop_menu_open_code(SceneStack *stack, const PlaySetup *setup, const char *code,
                             Message *why)
{
    Work work;
    if (!workshop_find(setup->guest, code, &work, why))
        return false;
    const bool is_own = work.author == setup->guest->player.id;
    if (is_own)
        own_levels_open_page(stack, setup, work.code);
    if (is_own && (work.state != WORK_LISTED || workshop_has_changed(setup->guest, work.code)))
        editor_play_work(stack, setup, work.code);
    else
        workshop_play(stack, setup, work.code);
    return true;
}

static void open_wanted(WorkshopMenu *workshop)
{
    SceneStack *stack = workshop->menu.scene.stack;
    const WorkCode code = workshop->wanted;
    workshop->wanted = (WorkCode){""};
    if (code.text[0] && workshop->is_new) {
        own_levels_open_page(stack, workshop->setup, code);
        editor_open_work(stack, workshop->setup, code);
    } else if (code.text[0]) {
        workshop_menu_open_code(stack, workshop->setup, code.text, &(Message){""});
    }
}

static void add_counted(Menu *menu, Choice id, const char *label, WorkList list)
{
    const Shelf shelf = guest_shelf(((WorkshopMenu *)menu)->setup->guest);
    char count[16];
    menu_add(menu, (int)id, label,
             text_printf(count, sizeof count, "%d", works_count(&shelf, list)));
}

static void build(Menu *menu)
{
    menu_title(menu, "The workshop");
    menu_add(menu, SOMETHING_NEW, "Play something new", "")->help =
        "The least played level that you have not tried.";
    add_counted(menu, BROWSE, "Browse the levels", LIST_NEW);
    menu_add(menu, BY_CODE, "Type a level's code", "");
    menu_add(menu, MAKE, "Make a level", "")->help = "Draw it, win it, and publish it.";
    add_counted(menu, OWN, "Your levels", LIST_OWN);
    open_wanted((WorkshopMenu *)menu);
}

static bool answer_code(void *context, const char *text, Message *why)
{
    WorkshopMenu *workshop = context;
    Work work;
    workshop->is_new = false;
    if (!workshop_find(workshop->setup->guest, text, &work, why))
        return false;
    workshop->wanted = work.code;
    return true;
}

static bool answer_name(void *context, const char *text, Message *why)
{
    WorkshopMenu *workshop = context;
    const Span name = span_trim(span_of(text));
    workshop->is_new = true;
    if (name.length == 0 || name.length >= NAME_SIZE)
        return message_set(why, "Give it a short name. You can change it later.");
    return editor_start_work(workshop->setup->guest, name, &workshop->wanted, why);
}

static void choose(Menu *menu, int id)
{
    static void (*const ways[])(SceneStack *,
                                const PlaySetup *) = {[SOMETHING_NEW] = workshop_play_something_new,
                                                      [BROWSE] = browser_open,
                                                      [OWN] = own_levels_open};
    SceneStack *stack = menu->scene.stack;
    if (id == BY_CODE)
        prompt_open(
            stack,
            (Question){"A level's code", "Six letters and digits.", answer_code, menu, false},
            span_of(""));
    else if (id == MAKE)
        prompt_open(stack,
                    (Question){"A new level", "What is it called?", answer_name, menu, false},
                    span_of(""));
    else
        ways[id](stack, ((WorkshopMenu *)menu)->setup);
}

void workshop_menu_open(SceneStack *stack, const PlaySetup *setup)
{
    static const MenuKind kind = {.size = sizeof(WorkshopMenu), .build = build, .choose = choose};
    Message why;
    if (workshop_is_on(setup->guest, &why))
        menu_open(stack, &kind, &(WorkshopMenu){.setup = setup});
    else
        scenes_notify(stack, "%s", why.text);
}

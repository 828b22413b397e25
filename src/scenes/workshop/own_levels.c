#include "scenes/workshop/own_levels.h"

#include "arcade/workshop.h"
#include "scenes/editor/editor.h"
#include "scenes/menus/score_table.h"
#include "scenes/modes/modes.h"
#include "scenes/workshop/browser.h"
#include "scenes/workshop/death_map.h"

typedef enum { EDIT, PLAY, TIMES, DEATHS, WITHDRAW, DELETE } Choice;

typedef struct {
    Menu menu;
    const PlaySetup *setup;
    Work work;
} Page;

static void build_page(Menu *menu)
{
    static const char *const states[WORK_STATE_COUNT] = {
        [WORK_DRAFT] = "is a draft. To publish it, press P in the editor and win it.",
        [WORK_WAITING] = "is waiting for the host to approve it.",
        [WORK_LISTED] = "is listed. To update it, edit it, press P, and win it again.",
        [WORK_WITHDRAWN] = "is withdrawn, so only you can open it.",
        [WORK_HIDDEN] = "has been hidden by the host."};
    Page *page = (Page *)menu;
    const Shelf shelf = guest_shelf(page->setup->guest);
    page->work = works_find(&shelf, page->work.code);
    const Work *work = &page->work;
    menu->scene.closed = !work->code.text[0];
    menu_title(menu, work->title);
    buffer_printf(&menu->panel.text, "%s %s", work->code.text, states[work->state]);
    menu_add(menu, EDIT, "Edit it",
             work->state != WORK_DRAFT && workshop_has_changed(page->setup->guest, work->code)
                 ? "changed since"
                 : "");
    if (work->state == WORK_LISTED) {
        menu_add(menu, PLAY, "Play it", "");
        menu_add(menu, TIMES, "Its times", "");
    }
    if (work->state != WORK_DRAFT) {
        char deaths[16];
        buffer_printf(&menu->panel.text, "\n%s.", browser_figures(work).text);
        menu_add(menu, DEATHS, "Where people die",
                 text_printf(deaths, sizeof deaths, "%d", work->deaths));
    }
    if (work->state != WORK_DRAFT && work->state != WORK_HIDDEN)
        menu_add(menu, WITHDRAW, work->state == WORK_WITHDRAWN ? "Put it back" : "Withdraw it", "");
    menu_add(menu, DELETE, "Delete it", "");
}

static void delete_work(void *context)
{
    const Page *page = context;
    Message why;
    if (!workshop_delete(page->setup->guest, page->work.code, &why))
        scenes_notify(page->menu.scene.stack, "%s", why.text);
}

static void choose_on_page(Menu *menu, int id)
{
    const Page *page = (Page *)menu;
    const WorkCode code = page->work.code;
    SceneStack *stack = menu->scene.stack;
    Message why;
    if (id == EDIT)
        editor_open_work(stack, page->setup, code);
    else if (id == PLAY)
        workshop_play(stack, page->setup, code);
    else if (id == TIMES)
        score_table_open(stack, page->setup, (LevelId[]){level_id_of_work(code)});
    else if (id == DEATHS)
        death_map_open(stack, page->setup->guest, &page->work);
    else if (id == DELETE)
        menu_confirm(stack, "Its draft, its code, its plays and its likes go for good.",
                     "Delete it", delete_work, menu);
    else if (!workshop_set_withdrawn(page->setup->guest, code, page->work.state != WORK_WITHDRAWN,
                                     &why))
        scenes_notify(stack, "%s", why.text);
}

void own_levels_open_page(SceneStack *stack, const PlaySetup *setup, WorkCode code)
{
    static const MenuKind kind = {
        .size = sizeof(Page), .build = build_page, .choose = choose_on_page};
    menu_open(stack, &kind, &(Page){.setup = setup, .work.code = code});
}

/* A merge of two players may leave one with more than the limits. */
typedef struct {
    Menu menu;
    const PlaySetup *setup;
    Work works[2 * (MOST_DRAFTS + MOST_LEVELS)];
} OwnLevels;

static void build_list(Menu *menu)
{
    OwnLevels *own = (OwnLevels *)menu;
    const Shelf shelf = guest_shelf(own->setup->guest);
    const int count = works_list(&shelf, LIST_OWN, 0, COUNT_OF(own->works), own->works);
    menu_title(menu, "Your levels");
    if (count == 0)
        buffer_puts(&menu->panel.text, "You have none yet.");
    for (int i = 0; i < count; i++) {
        const Work *work = &own->works[i];
        menu_add(menu, i, work_short_title(work).text,
                 work->state == WORK_LISTED ? browser_figures(work).text
                                            : work_state_names[work->state]);
    }
}

static void open_chosen(Menu *menu, int id)
{
    own_levels_open_page(menu->scene.stack, ((OwnLevels *)menu)->setup,
                         ((OwnLevels *)menu)->works[id].code);
}

void own_levels_open(SceneStack *stack, const PlaySetup *setup)
{
    static const MenuKind kind = {
        .size = sizeof(OwnLevels), .build = build_list, .choose = open_chosen};
    menu_open(stack, &kind, &(OwnLevels){.setup = setup});
}

#include "scenes/workshop/opinion_menu.h"

#include "arcade/workshop.h"
#include "ui/menu.h"

typedef enum { LIKE, REPORT } Choice;

typedef struct {
    Menu menu;
    Guest *guest;
    WorkCode code;
} OpinionMenu;

void opinion_toggle_like(SceneStack *stack, Guest *guest, WorkCode code)
{
    Message why;
    if (!workshop_set_like(guest, code, !workshop_opinion(guest, code).likes, &why))
        scenes_notify(stack, "%s", why.text);
}

static void build_reasons(Menu *menu)
{
    menu_title(menu, "Report it to the host");
    buffer_puts(&menu->panel.text, "The host sees your name and your reason. Its author does not.");
    menu_add(menu, REPORT_REASON_COUNT, "Cancel", "");
    for (int i = 0; i < REPORT_REASON_COUNT; i++)
        menu_add(menu, i, report_reasons[i], "");
}

static void send_report(Menu *menu, int reason)
{
    const OpinionMenu *opinion = (OpinionMenu *)menu;
    Message why;
    menu->scene.closed = true;
    if (reason < REPORT_REASON_COUNT)
        scenes_notify(menu->scene.stack, "%s",
                      workshop_report(opinion->guest, opinion->code, reason, &why)
                          ? "Thank you. The host will see it."
                          : why.text);
}

void opinion_menu_open_report(SceneStack *stack, Guest *guest, WorkCode code)
{
    static const MenuKind kind = {
        .size = sizeof(OpinionMenu), .build = build_reasons, .choose = send_report};
    menu_open(stack, &kind, &(OpinionMenu){.guest = guest, .code = code});
}

static void build(Menu *menu)
{
    const OpinionMenu *asked = (OpinionMenu *)menu;
    const Opinion opinion = workshop_opinion(asked->guest, asked->code);
    menu_title(menu, asked->code.text);
    menu_add(menu, LIKE, "Like it", opinion.likes ? "liked" : "");
    menu_add(menu, REPORT, "Report it", opinion.has_reported ? "reported" : "");
}

static void choose(Menu *menu, int id)
{
    const OpinionMenu *asked = (OpinionMenu *)menu;
    (id == LIKE ? opinion_toggle_like : opinion_menu_open_report)(menu->scene.stack, asked->guest,
                                                                  asked->code);
}

void opinion_menu_open(SceneStack *stack, Guest *guest, WorkCode code)
{
    static const MenuKind kind = {.size = sizeof(OpinionMenu), .build = build, .choose = choose};
    menu_open(stack, &kind, &(OpinionMenu){.guest = guest, .code = code});
}

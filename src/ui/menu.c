#include "ui/menu.h"

#include <stdlib.h>

#include "base/day.h"
#include "base/memory.h"

enum { PAGE_ITEMS = 8, DESCRIBING_MS = 30 };

MenuItem *menu_add(Menu *menu, int id, const char *label, const char *value)
{
    Panel *panel = &menu->panel;
    panel->items =
        memory_reserve(panel->items, &panel->capacity, (size_t)panel->count + 1, sizeof(MenuItem));
    MenuItem *item = &panel->items[panel->count++];
    *item = (MenuItem){.id = id};
    span_copy(span_of(label), item->label, sizeof item->label);
    span_copy(span_of(value), item->value, sizeof item->value);
    return item;
}

void menu_title(Menu *menu, const char *title)
{
    span_copy(span_of(title), menu->panel.title, sizeof menu->panel.title);
}

void menu_select(Menu *menu, int id)
{
    for (int i = 0; i < menu->panel.count; i++)
        if (menu->panel.items[i].id == id)
            menu->panel.chosen = i;
}

int menu_chosen(const Menu *menu)
{
    return menu->panel.count ? menu->panel.items[menu->panel.chosen].id : MENU_HEADING;
}

static void move(Panel *panel, int way)
{
    for (int i = 1; i <= panel->count; i++) {
        const int next = wrap_int(panel->chosen + i * way, panel->count);
        if (panel->items[next].id != MENU_HEADING) {
            panel->chosen = next;
            return;
        }
    }
    panel->first_shown += way;
}

static void rebuild(Scene *scene)
{
    Menu *menu = (Menu *)scene;
    Panel *panel = &menu->panel;
    if (!menu->kind->build || scene->closed || !scene_is_on_top(scene))
        return;
    panel->count = 0;
    buffer_truncate(&panel->text, 0);
    menu->kind->build(menu);
    panel->chosen = clamp_int(panel->chosen, 0, panel->count - 1);
    if (menu_chosen(menu) == MENU_HEADING) {
        move(panel, 1);
        panel->first_shown = 0;
    }
}

static void choose(Menu *menu, int way)
{
    const int id = menu_chosen(menu);
    if (id == MENU_HEADING)
        menu->scene.closed |= way == 0;
    else if (menu->panel.items[menu->panel.chosen].adjustable)
        menu->kind->adjust(menu, id, way);
    else if (way == 0)
        menu->kind->choose(menu, id);
    else
        return;
    rebuild(&menu->scene);
}

static void on_mouse(Menu *menu, const Event *event)
{
    Panel *panel = &menu->panel;
    const int index = event->at.row - panel->list.row + panel->first_shown;
    if (event->button >= BUTTON_WHEEL_UP) {
        move(panel, menu_way(event).row);
    } else if (event_is_click(event) && rect_holds(panel->list, event->at) &&
               index < panel->count && panel->items[index].id != MENU_HEADING) {
        panel->chosen = index;
        choose(menu, 0);
    }
}

/* The arrows, Enter and Esc always work, whatever has been rebound. */
Spot menu_way(const Event *event)
{
    static const Verb arrows[] = {VERB_UP, VERB_DOWN, VERB_LEFT, VERB_RIGHT};
    const uint32_t key = event_key(event);
    if (event->type == EVENT_MOUSE)
        return (Spot){0, (event->button == BUTTON_WHEEL_DOWN) - (event->button == BUTTON_WHEEL_UP)};
    const Verb verb = key >= KEYCODE_UP && key <= KEYCODE_RIGHT ? arrows[key - KEYCODE_UP]
                      : key == ' '                              ? VERB_NONE
                                                                : event_verb(event);
    return (Spot){(verb == VERB_RIGHT) - (verb == VERB_LEFT),
                  (verb == VERB_DOWN) - (verb == VERB_UP)};
}

static void on_key(Menu *menu, const Event *event)
{
    const uint32_t key = event->key;
    const Spot way = menu_way(event);
    const Verb verb = way.col || way.row ? VERB_NONE : event->verb;
    const bool fresh = event->stroke == STROKE_PRESS;
    if (key == KEYCODE_ENTER || (key == ' ' && !event->is_held)) {
        if (fresh)
            choose(menu, 0);
    } else if (key == KEYCODE_ESCAPE || verb == VERB_PAUSE ||
               (verb == VERB_HELP && menu_chosen(menu) == MENU_HEADING)) {
        menu->scene.closed |= fresh;
    } else if (way.row) {
        move(&menu->panel, way.row);
    } else if (way.col) {
        choose(menu, way.col);
    } else if (key == KEYCODE_PAGE_UP || key == KEYCODE_PAGE_DOWN) {
        for (int i = 0; i < PAGE_ITEMS; i++)
            move(&menu->panel, key == KEYCODE_PAGE_UP ? -1 : 1);
    }
}

static void on_event(Scene *scene, const Event *event)
{
    Menu *menu = (Menu *)scene;
    if ((menu->kind->event && menu->kind->event(menu, event)) || event_verb(event) == VERB_SOUND)
        rebuild(scene);
    else if (event->type == EVENT_MOUSE)
        on_mouse(menu, event);
    else if (event_is_press(event))
        on_key(menu, event);
}

/* For a frame's time at most. Returns whether any that are in view are left. */
static bool describe_shown(Menu *menu)
{
    Panel *panel = &menu->panel;
    const int64_t end_ms = wall_clock_ms() + DESCRIBING_MS;
    for (int i = 0; i < panel->list.rows; i++) {
        MenuItem *item = &panel->items[panel->first_shown + i];
        if (item->is_described || item->id == MENU_HEADING)
            continue;
        if (wall_clock_ms() > end_ms)
            return true;
        menu->kind->describe(menu, item);
        item->is_described = true;
    }
    return false;
}

static void layout(Scene *scene)
{
    Menu *menu = (Menu *)scene;
    const Rect screen = scene->stack->display.screen;
    const Rect room = menu->kind->room ? menu->kind->room(screen) : screen;
    if (menu->kind->layout)
        menu->kind->layout(menu);
    panel_layout(&menu->panel, room, scene->stack->keep_clear);
    if (menu->kind->describe && scene_is_on_top(scene)) {
        scene->ticking = describe_shown(menu); /* for the sake of more frames */
        panel_layout(&menu->panel, room, scene->stack->keep_clear);
    }
}

static void draw(const Scene *scene, Canvas *canvas)
{
    const Menu *menu = (const Menu *)scene;
    if (menu->kind->background)
        menu->kind->background(menu, canvas);
    if (scene_is_on_top(scene))
        panel_draw(&menu->panel, canvas);
}

static void on_tick(Scene *scene, int64_t now_ms)
{
    if (((Menu *)scene)->kind->tick)
        ((Menu *)scene)->kind->tick((Menu *)scene);
    (void)now_ms;
}

static bool on_poll(Scene *scene, int64_t now_ms)
{
    const bool changed = scene_is_on_top(scene) && ((Menu *)scene)->kind->poll((Menu *)scene);
    if (changed)
        rebuild(scene);
    (void)now_ms;
    return changed;
}

static void on_close(Scene *scene)
{
    Menu *menu = (Menu *)scene;
    if (menu->kind->close)
        menu->kind->close(menu);
    buffer_free(&menu->panel.text);
    free(menu->panel.items);
}

Menu *menu_open(SceneStack *stack, const MenuKind *kind, const void *initial)
{
    static const SceneKind scene_kind = {.event = on_event,
                                         .tick = on_tick,
                                         .poll = on_poll,
                                         .layout = layout,
                                         .draw = draw,
                                         .uncover = rebuild,
                                         .close = on_close};
    Menu *menu = scene_push(stack, &scene_kind, kind->size);
    memcpy(menu + 1, (const Menu *)initial + 1, kind->size - sizeof *menu);
    menu->scene.overlay = !kind->background;
    menu->scene.ticking = kind->tick != NULL;
    menu->scene.polling = kind->poll != NULL;
    menu->kind = kind;
    rebuild(&menu->scene);
    return menu;
}

void menu_tell(SceneStack *stack, const char *title, const char *text)
{
    static const MenuKind kind = {.size = sizeof(Menu)};
    Menu *menu = menu_open(stack, &kind, &(Menu){0});
    menu->panel.wide = true;
    menu_title(menu, title);
    buffer_puts(&menu->panel.text, text);
}

typedef struct {
    Menu menu;
    void (*act)(void *context);
    void *context;
} Confirmation;

static void on_confirmed(Menu *menu, int is_sure)
{
    menu->scene.closed = true;
    if (is_sure)
        ((Confirmation *)menu)->act(((Confirmation *)menu)->context);
}

void menu_confirm(SceneStack *stack, const char *text, const char *label,
                  void (*act)(void *context), void *context)
{
    static const MenuKind kind = {.size = sizeof(Confirmation), .choose = on_confirmed};
    Menu *menu = menu_open(stack, &kind, &(Confirmation){.act = act, .context = context});
    buffer_puts(&menu->panel.text, text);
    menu_add(menu, false, "Cancel", "");
    menu_add(menu, true, label, "");
}

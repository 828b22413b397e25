#include "scenes/menu.h"

#include <stdlib.h>

#include "base/memory.h"
#include "scenes/menu_panel.h"

enum { PAGE_ITEMS = 8 };

MenuItem *menu_add(Menu *menu, int id, const char *label, const char *value)
{
    menu->items =
        memory_reserve(menu->items, &menu->capacity, (size_t)menu->count + 1, sizeof(MenuItem));
    MenuItem *item = &menu->items[menu->count++];
    *item = (MenuItem){.id = id};
    span_copy(span_of(label), item->label, sizeof item->label);
    span_copy(span_of(value), item->value, sizeof item->value);
    return item;
}

void menu_title(Menu *menu, const char *title)
{
    span_copy(span_of(title), menu->title, sizeof menu->title);
}

void menu_select(Menu *menu, int id)
{
    for (int i = 0; i < menu->count; i++)
        if (menu->items[i].id == id)
            menu->chosen = i;
}

/* A menu with no items is a page of text, which scrolls. */
static void move(Menu *menu, int way)
{
    for (int i = 1; i <= menu->count; i++) {
        const int next = wrap_int(menu->chosen + i * way, menu->count);
        if (menu->items[next].id != MENU_HEADING) {
            menu->chosen = next;
            return;
        }
    }
    menu->first_shown += way;
}

static void rebuild(Scene *scene, App *app)
{
    Menu *menu = (Menu *)scene;
    if (!menu->kind->build)
        return;
    menu->count = 0;
    buffer_truncate(&menu->text, 0);
    menu->kind->build(menu, app);
    menu->chosen = clamp_int(menu->chosen, 0, menu->count - 1);
    if (!menu_has_choice(menu)) {
        move(menu, 1);
        menu->first_shown = 0;
    }
}

static void choose(Menu *menu, App *app, int way)
{
    if (!menu_has_choice(menu)) {
        menu->scene.closed |= way == 0;
    } else if (way == 0 || menu->items[menu->chosen].adjustable) {
        menu->kind->choose(menu, app, menu->items[menu->chosen].id, way);
        if (!menu->scene.closed && app_is_on_top(app, &menu->scene))
            rebuild(&menu->scene, app);
    }
}

static void on_mouse(Menu *menu, App *app, const Event *event)
{
    const int index = event->at.row - menu->list.row + menu->first_shown;
    if (event->button >= BUTTON_WHEEL_UP) {
        move(menu, event->button == BUTTON_WHEEL_UP ? -1 : 1);
    } else if (event_is_click(event) && rect_holds(menu->list, event->at) && index < menu->count &&
               menu->items[index].id != MENU_HEADING) {
        menu->chosen = index;
        choose(menu, app, 0);
    }
}

/* The arrows, Enter and Esc always work, whatever has been rebound. */
static void on_key(Menu *menu, App *app, const Event *event)
{
    const Verb verb = app_verb(app, event);
    const uint32_t key = event->key;
    const bool fresh = event->stroke == STROKE_PRESS;
    if (key == KEYCODE_ENTER || (key == ' ' && app->controls.timing.kind != PRESS_REPEAT)) {
        if (fresh)
            choose(menu, app, 0);
    } else if (key == KEYCODE_ESCAPE || verb == VERB_PAUSE ||
               (verb == VERB_HELP && !menu_has_choice(menu))) {
        menu->scene.closed |= fresh;
    } else if (key == KEYCODE_UP || key == KEYCODE_DOWN || verb == VERB_UP || verb == VERB_DOWN) {
        move(menu, key == KEYCODE_UP || (key != KEYCODE_DOWN && verb == VERB_UP) ? -1 : 1);
    } else if (key == KEYCODE_LEFT || key == KEYCODE_RIGHT || verb == VERB_LEFT ||
               verb == VERB_RIGHT) {
        choose(menu, app,
               key == KEYCODE_LEFT || (key != KEYCODE_RIGHT && verb == VERB_LEFT) ? -1 : 1);
    } else if (key == KEYCODE_PAGE_UP || key == KEYCODE_PAGE_DOWN) {
        for (int i = 0; i < PAGE_ITEMS; i++)
            move(menu, key == KEYCODE_PAGE_UP ? -1 : 1);
    }
}

static void on_event(Scene *scene, App *app, const Event *event)
{
    Menu *menu = (Menu *)scene;
    if (menu->kind->event && menu->kind->event(menu, app, event)) {
        if (!scene->closed && app_is_on_top(app, scene) && event_is_press(event))
            rebuild(scene, app);
    } else if (event->type == EVENT_MOUSE) {
        on_mouse(menu, app, event);
    } else if (event_is_press(event)) {
        on_key(menu, app, event);
    }
}

static void draw(Scene *scene, App *app, Canvas *canvas)
{
    Menu *menu = (Menu *)scene;
    const Rect room =
        menu->kind->background ? menu->kind->background(menu, app, canvas) : canvas_rect(canvas);
    if (app_is_on_top(app, scene))
        menu_panel_draw(menu, canvas, room);
}

static void on_close(Scene *scene, App *app)
{
    Menu *menu = (Menu *)scene;
    if (menu->kind->close)
        menu->kind->close(menu, app);
    buffer_free(&menu->text);
    free(menu->items);
}

Menu *menu_open(App *app, const MenuKind *kind, void *owner, int number)
{
    static const SceneKind scene_kind = {
        .event = on_event, .draw = draw, .uncover = rebuild, .close = on_close};
    const bool own_keys = app_yields_keys(app);
    Menu *menu = app_push(app, &scene_kind, sizeof *menu);
    menu->scene.overlay = !kind->background;
    menu->scene.own_keys = own_keys;
    menu->kind = kind;
    menu->owner = owner;
    menu->number = number;
    rebuild(&menu->scene, app);
    return menu;
}

void menu_tell(App *app, const char *title, const char *text)
{
    static const MenuKind kind = {0};
    Menu *menu = menu_open(app, &kind, NULL, 0);
    menu_title(menu, title);
    buffer_puts(&menu->text, text);
}

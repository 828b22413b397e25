/* A panel with a title, some words and a list to choose from. Most screens are one. */
#ifndef GRAPNEL_SCENES_MENU_H
#define GRAPNEL_SCENES_MENU_H

#include "scenes/app.h"

enum { MENU_HEADING = -1 };

typedef struct {
    int id; /* MENU_HEADING cannot be chosen */
    char label[80], value[64];
    const char *help; /* shown while it is chosen, or NULL */
    bool adjustable;  /* Left and Right change it */
} MenuItem;

typedef struct Menu Menu;

typedef struct {
    /* Fills an emptied menu. It is called again after anything has been chosen. */
    void (*build)(Menu *menu, App *app);
    /* `way` is 0 for Enter, and -1 or 1 for Left or Right. */
    void (*choose)(Menu *menu, App *app, int id, int way);
    /* The rest may be NULL. `event` sees each first, and returns true to keep it. */
    bool (*event)(Menu *menu, App *app, const Event *event);
    /* Paints the whole screen, and returns the part of it that the panel may use. */
    Rect (*background)(Menu *menu, App *app, Canvas *canvas);
    void (*close)(Menu *menu, App *app);
} MenuKind;

struct Menu {
    Scene scene;
    const MenuKind *kind;
    void *owner; /* whatever its maker wants to find again */
    int number;  /* likewise */
    char title[NAME_SIZE];
    Buffer text;
    MenuItem *items;
    int count;
    size_t capacity;
    int chosen, first_shown;
    Rect list; /* where the items were drawn, for the mouse */
};

Menu *menu_open(App *app, const MenuKind *kind, void *owner, int number);
MenuItem *menu_add(Menu *menu, int id, const char *label, const char *value);
void menu_title(Menu *menu, const char *title);
/* Moves to the item with that id, if there is one. */
void menu_select(Menu *menu, int id);
static inline bool menu_has_choice(const Menu *menu)
{
    return menu->count > 0 && menu->items[menu->chosen].id != MENU_HEADING;
}

/* Words to read, and nothing to choose. */
void menu_tell(App *app, const char *title, const char *text);

#endif

/* A panel as a scene, worked by the keys and the mouse. Most screens are one. */
#pragma once

#include "ui/panel.h"
#include "ui/scene.h"

typedef struct Menu Menu;

typedef struct {
    size_t size; /* of the menu's own struct, whose first member is a Menu */
    /* Fills an emptied menu. It is called again after anything has been chosen. */
    void (*build)(Menu *menu);
    void (*choose)(Menu *menu, int id);

    /* The rest may be NULL. For an adjustable item, `way` is -1 or 1, or 0 for Enter. */
    void (*adjust)(Menu *menu, int id, int way);
    /* Sees each event first, and returns true to keep it. */
    bool (*event)(Menu *menu, const Event *event);
    /* Paints the whole screen, of which `room` gives the part that the panel may use. */
    void (*background)(const Menu *menu, Canvas *canvas);
    Rect (*room)(Rect screen);
    void (*close)(Menu *menu);
    /* For a background that moves: as a scene's are. */
    void (*tick)(Menu *menu);
    void (*layout)(Menu *menu);
    /* As a scene's is, but only while it is on top. Returns true to be built again. */
    bool (*poll)(Menu *menu);
    /* For a long list: fills in an item once it comes into view. It must not add any. */
    void (*describe)(Menu *menu, MenuItem *item);
} MenuKind;

struct Menu {
    Scene scene;
    const MenuKind *kind;
    Panel panel;
};

/* Copies `initial`, which is the menu's own struct with its own fields set. */
Menu *menu_open(SceneStack *stack, const MenuKind *kind, const void *initial);
/* Words to read, and nothing to choose. */
void menu_tell(SceneStack *stack, const char *title, const char *text);

/* Asks before something that cannot be undone. `label` is the choice that calls `act`. */
void menu_confirm(SceneStack *stack, const char *text, const char *label,
                  void (*act)(void *context), void *context);

MenuItem *menu_add(Menu *menu, int id, const char *label, const char *value);
void menu_title(Menu *menu, const char *title);
/* Moves to the item with that id, if there is one. */
void menu_select(Menu *menu, int id);
/* The way that a key or the wheel points; (0, 0) for any other event. */
Spot menu_way(const Event *event);
/* The id of the item under the pointer; MENU_HEADING if there is none. */
int menu_chosen(const Menu *menu);

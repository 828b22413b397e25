/* Laying a menu out and drawing it, at any size of screen. */
#ifndef GRAPNEL_SCENES_MENU_PANEL_H
#define GRAPNEL_SCENES_MENU_PANEL_H

#include "scenes/menu.h"

void menu_panel_draw(Menu *menu, Canvas *canvas, Rect room);
/* An empty framed box with a title. Returns what is inside its margins. */
Rect menu_panel_box(Canvas *canvas, Rect box, const char *title);

#endif

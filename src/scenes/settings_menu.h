/* The settings screen, and the one that rebinds the keys. Each change is saved at once. */
#ifndef GRAPNEL_SCENES_SETTINGS_MENU_H
#define GRAPNEL_SCENES_SETTINGS_MENU_H

#include "scenes/app.h"

void settings_menu_open(App *app);

#endif

/* Choosing a level: the campaign with all its progress, the playground, and the player's own maps.
 */
#ifndef GRAPNEL_SCENES_LEVEL_MENU_H
#define GRAPNEL_SCENES_LEVEL_MENU_H

#include "scenes/app.h"

void level_menu_open(App *app);

#endif

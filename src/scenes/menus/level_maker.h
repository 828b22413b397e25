/* The wait while a level is generated. Esc gives up. */
#pragma once

#include "generate/recipe.h"
#include "ui/menu.h"

/* It may open a scene. Once that closes, the player is back at the menu. */
typedef void MapTaker(Menu *menu, const Buffer *map);

void level_maker_open(Menu *menu, Seed seed, MapTaker *take);

/* The panel after a win. */
#pragma once

#include "scenes/play/play.h"
#include "ui/menu.h"

/* Adds a mode's own lines to the results, and its first choices, whose ids are requests. */
typedef void WinExtras(Menu *menu, const Play *play);

/* `extras` may be NULL. */
void win_panel_open(Play *play, WinExtras *extras);

/* From the settings to a look. */
#pragma once

#include "game/settings.h"
#include "view/look.h"

/* `known` is the depth that `auto` stands for. */
Look chosen_look(const Settings *settings, ColourDepth known);

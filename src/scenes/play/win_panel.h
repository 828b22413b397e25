/* The panel after a win. */
#pragma once

#include "scenes/play/play.h"

void win_panel_open(Play *play);

/* What this terminal can do: each event as it arrives, the repeat timing, and advice. */
#ifndef GRAPNEL_SCENES_KEYS_H
#define GRAPNEL_SCENES_KEYS_H

#include "scenes/app.h"

void keys_open(App *app);

#endif

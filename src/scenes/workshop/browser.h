/* The workshop's lists, as cards with a picture of each level. */
#pragma once

#include "scenes/setup.h"

void browser_open(SceneStack *stack, const PlaySetup *setup);
/* Such as "12 plays, 25% won, 3 likes". */
Message browser_figures(const Work *work);

/* What one climber can say to the other. It is in the world, so both see a count on the same tick,
 * and a replay shows it. */
#pragma once

#include "core/world.h"

/* Once a tick. */
void signal_step(Climber *climber, Actions actions);
/* What is being said; or NULL. */
const char *signal_words(const Climber *climber);

/* Making a level with no screen. */
#pragma once

#include "generate/recipe.h"

/* Returns the map. If standard error is a terminal, it shows how far the work has got. */
Buffer generate_with_progress(Seed seed);

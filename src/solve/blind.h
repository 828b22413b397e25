/* Playing with eyes shut: a direction held, with throws and jumps at fixed periods and phases. */
#pragma once

#include "solve/stretch.h"

enum { BLIND_RHYTHMS = 300 };

/* Whether that rhythm wins within 90 seconds, through any deaths. Most rhythms go `way`. */
bool blind_wins(const World *start, int way, int rhythm);
/* Whether it gets through a stretch within 15 seconds, starting from the stretch's checkpoint. */
bool blind_passes(const Stretch *stretch, int rhythm);

/* The hero's scarf: a short chain that streams out behind with the speed, and hangs at rest. */
#pragma once

#include "core/world.h"

enum { SCARF_KNOTS = 3 };

typedef struct {
    Vec knots[SCARF_KNOTS]; /* in units from the neck */
} Scarf;

/* After each step of the world. */
void scarf_step(Scarf *scarf, const Body *body);

/* A list of tunables that the arrow keys pick from and change. */
#ifndef GRAPNEL_SCENES_DIALS_H
#define GRAPNEL_SCENES_DIALS_H

#include "core/tuning.h"
#include "input/event.h"
#include "view/canvas.h"

/* Zeroed, it is at the first. Only the tunables that a tuning uses are listed. */
typedef struct {
    int chosen; /* an index in `tunables` */
} Dials;

/* True if the event was an arrow key. */
bool dials_event(Dials *dials, Tuning *tuning, const Event *event);
/* The chosen one's meaning and range go at the bottom. A value unlike `usual`'s is starred. */
void dials_draw(Dials *dials, Canvas *canvas, Rect rect, const Tuning *tuning, const Tuning *usual);

#endif

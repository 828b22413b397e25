/* A list of tunables that the arrow keys pick from and change. */
#pragma once

#include "core/tuning.h"
#include "input/event.h"
#include "view/canvas/canvas.h"

/* Zeroed, it is at the first. Only the tunables that a tuning uses are listed. */
typedef struct {
    int chosen; /* an index in `tunables` */
} TunablePanel;

/* The one that is picked, among those that this tuning uses. */
const Tunable *tunable_panel_chosen(const TunablePanel *panel, const Tuning *tuning);
/* True if the event was an arrow key. */
bool tunable_panel_event(TunablePanel *panel, Tuning *tuning, const Event *event);
/* The chosen one's meaning goes at the bottom. A value unlike `usual`'s is starred. */
void tunable_panel_draw(const TunablePanel *panel, Canvas *canvas, Rect rect, const Tuning *tuning,
                        const Tuning *usual);

/* A level's whole screen: its view, the status bar above it and the caption below. */
#pragma once

#include "game/settings.h"
#include "input/controls.h"
#include "run/ghost.h"
#include "ui/scene.h"
#include "view/canvas/bars.h"
#include "view/world/level_view.h"

/* Zeroed, it shows the level's hint with the usual keys. */
typedef struct {
    const Bindings *bindings;
    const char *running;  /* what a hint of "{running}" says */
    const char *note;     /* for the status bar */
    const char *caption;  /* in place of the hint and of any sign */
    const Splits *splits; /* or NULL */
    int earlier_ticks;    /* that the clock has beyond the world's, as in a timed run */
} Hud;

/* The view must have been laid out in bars_frame. */
void hud_draw(const Hud *hud, const LevelView *view, const World *world, Canvas *canvas);
/* How running works with these controls, with {verbs} in place of keys: in all, and what is next.
 */
const char *hud_running_rules(const Controls *controls);
const char *hud_running_hint(const Controls *controls);
/* What to name in hints: a pad's buttons if it was touched last, and no key that the layout lacks.
 */
Bindings hud_keys(const Settings *settings, const Controls *controls);
/* What is to be heard of a scene that shows that world. */
Soundscape hud_listen(const Scene *scene, LevelView *view, const World *world);

/* Watching a recorded run: pause, single steps, speed and seeking. */
#pragma once

#include "run/timeline.h"
#include "store/pack.h"
#include "ui/scene.h"
#include "view/world/level_view.h"

typedef struct Viewer Viewer;
struct Viewer {
    Scene scene;
    PackLevel watched;
    Timeline timeline;
    LevelView view;
    int speed;  /* an index in the table of speeds */
    int credit; /* toward the next tick, in hundredths */
    int first_tick;
    void (*take_over)(Viewer *viewer); /* what Enter does; if NULL, it leaves */
};

/*
 * Copies the level and the script, which must spell out its tuning. `size` is a Viewer's, or that
 * of a struct which begins with one.
 */
Viewer *viewer_open(SceneStack *stack, const PackLevel *level, const Script *script, size_t size);

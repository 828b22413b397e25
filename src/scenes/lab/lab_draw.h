/* The lab's state, and drawing it. */
#pragma once

#include "scenes/lab/charts.h"
#include "scenes/lab/tunable_panel.h"
#include "scenes/player_input.h"
#include "store/home.h"
#include "ui/scene.h"

typedef struct {
    Scene scene;
    const Home *home;
    Buffer *printout; /* NULL if nothing may be exported */
    Tuning tunings[PRESET_COUNT];
    Preset preset;
    TunablePanel panel;
    bool playing; /* which of the two views */

    Chart chart;
    unsigned pinned; /* the presets that stay on the plot */

    Level level;
    World world;
    LevelView view;
    PlayerInput input;
    bool paused, slow;
    int slow_ticks; /* since the last step, in slow motion */
} Lab;

void lab_layout(Scene *scene);
void lab_draw(const Scene *scene, Canvas *canvas);

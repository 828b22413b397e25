/* The lab's state, and drawing it. */
#ifndef GRAPNEL_SCENES_LAB_DISPLAY_H
#define GRAPNEL_SCENES_LAB_DISPLAY_H

#include "scenes/dials.h"
#include "scenes/helm.h"
#include "scenes/survey.h"

typedef struct {
    Scene scene;
    Tuning tunings[PRESET_COUNT];
    Preset preset;
    Dials dials;
    bool playing; /* which of the two views */

    Chart chart;
    unsigned pinned; /* the presets that stay on the plot */

    Level level;
    World world;
    Stage stage;
    Helm helm;
    bool paused, slow;
    int beat; /* of slow motion */
} Lab;

void lab_draw(Scene *scene, App *app, Canvas *canvas);

#endif

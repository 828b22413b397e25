/* Watching a recorded run: pause, single steps, speed, seeking, and taking over. */
#ifndef GRAPNEL_SCENES_VIEWER_H
#define GRAPNEL_SCENES_VIEWER_H

#include "run/timeline.h"
#include "scenes/app.h"

typedef struct {
    Scene scene;
    Level level;
    char id[LEVEL_ID_SIZE];
    Timeline timeline;
    Stage stage;
    int speed;  /* an index in the table of speeds */
    int credit; /* toward the next tick, in hundredths */
    int first_tick;
    bool may_take_over;
    const char *record; /* the file for a run that takes over, or NULL */
} Viewer;

/* Copies the level and the script, which must spell out its tuning. */
Viewer *viewer_open(App *app, const Level *level, const char *id, const Script *script);
/* Shows a notice if the file cannot be watched. */
void viewer_open_file(App *app, const Path *path);

#endif

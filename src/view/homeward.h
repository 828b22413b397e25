/*
 * The way home, for the ending: a long meadow at sunrise, and a hero who swings across it unaided.
 */
#pragma once

#include "view/level_view.h"

/* It points into itself, so it must not be moved. */
typedef struct {
    Level level;
    World world;
    LevelView view;
} Homeward;

void homeward_start(Homeward *homeward);
void homeward_free(Homeward *homeward);
void homeward_step(Homeward *homeward);
/* How much of the way is behind, in percent. */
int homeward_progress(const Homeward *homeward);

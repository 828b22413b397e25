/*
 * The way home, for the ending: a long meadow at sunrise, and a hero who swings across it unaided.
 */
#pragma once

#include "view/world/level_view.h"

/* It points into itself, so it must not be moved. */
typedef struct {
    Level level;
    World world;
    LevelView view;
} EndingArt;

void ending_art_start(EndingArt *ending_art);
void ending_art_free(EndingArt *ending_art);
void ending_art_step(EndingArt *ending_art);
/* How much of the way is behind, in percent. */
int ending_art_progress(const EndingArt *ending_art);

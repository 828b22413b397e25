/*
 * A small world that is only looked at, behind a menu. It fills the screen, and is drawn just as a
 * level is.
 */
#pragma once

#include "view/world/level_view.h"

/* It points into itself, so it must not be moved. */
typedef struct {
    Level level;
    World world;
    LevelView view;
    Rect frame;
    Look look;
} Diorama;

/*
 * An empty map that fills `frame`, with the theme and the hour of `like`. The look must name its
 * zoom. Place tiles in `level.map` in reading order.
 */
Diorama *diorama_new(const Level *like, Rect frame, Look look);
/* A copy of a real level, at its start. */
Diorama *diorama_of_level(const Level *level, Rect frame, Look look);
void diorama_free(Diorama *diorama);
/* Ends the placing, and stands the hero in a tile. The world may then be stepped. */
void diorama_start(Diorama *diorama, Spot start);
/* Returns what it was drawn with, to draw more. */
Painter diorama_draw(Diorama *diorama, Canvas *canvas);

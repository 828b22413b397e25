/*
 * A small picture, drawn anew for each zoom. In a frame, a newline ends a row and a space is
 * nothing. Glyphs between { and } are its body, which is filled with its paper. The rest are thin
 * lines in its ink, and only they may reach beyond the thing's true size.
 */
#pragma once

#include "view/world/painter.h"

enum { MAX_FRAMES = 4 };

typedef struct {
    Ink ink;
    Paper paper;
    int frame_ticks; /* or 0, if whoever draws it chooses the frame */
    const char *frames[MAX_ZOOM][MAX_FRAMES];
    const char *unicode[MAX_ZOOM]; /* in place of them all, where there is one */
} Sprite;

typedef struct {
    Spot foot; /* the bottom left of the cells that it stands in */
    int width; /* of those cells; the frame is centred on them */
    int frame; /* any number: the frames go round */
    Role role;
    bool mirrored;
    bool in_front;    /* its lines may cover other things, but never a wall or harm */
    bool spares_harm; /* not even its body covers that */
    bool is_ghost;    /* it has no body, and its '@' is an '&' */
    Ink ghost_ink;
} Placing;

void sprite_draw(const Painter *painter, const Sprite *sprite, Placing placing);
/* Standing in the tile-sized square that has that top left cell, and moving by the clock. */
Placing sprite_in_square(const Painter *painter, const Sprite *sprite, Spot corner, Role role);

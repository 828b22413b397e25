/* Drawing a sprite, and the names of those that a level needs. */
#pragma once

#include "view/world/painter.h"

typedef enum {
    SPRITE_HERO, /* and one after it for each of the other poses */
    SPRITE_FALLEN_SLAB = SPRITE_HERO + 15,
    SPRITE_OPENING_DOOR,
    SPRITE_OPEN_GATE,
    SPRITE_RISING_FLAG,
    SPRITE_RAISED_FLAG,
    SPRITE_EXIT_ARCH,
    SPRITE_SHUT_EXIT,
    SPRITE_FOUND_GEM,
    SPRITE_RING_MARK,
    SPRITE_ROCK_MARK,
    SPRITE_HELD_RING,
    SPRITE_CREATURE,                                  /* add a MoverKind */
    SPRITE_TILE = SPRITE_CREATURE + MOVER_KIND_COUNT, /* add a Tile */
    SPRITE_COUNT = SPRITE_TILE + TILE_COUNT,
} SpriteId;

typedef struct {
    Spot foot; /* the bottom left of the cells that it stands in */
    int width; /* of those cells; the frame is centred on them */
    int frame; /* any number: the frames go round */
    Role role;
    bool mirrored;
    bool in_front; /* what reaches beyond those cells may cover other things, but no wall or harm */
    bool is_mark;  /* its solid cells cover anything but harm */
    bool is_ghost; /* it is all thin lines, and its '@' is an '&' */
    bool is_partner; /* it has an '&' too, and a colour of its own but for what is red */
    Ink ghost_ink;
} Placing;

/* NULL for a wall, and for a tile or a mover that has none. */
const Sprite *sprite_of(int id);
void sprite_draw(const Painter *painter, const Sprite *sprite, Placing placing);
/* Standing in the tile-sized square that has that top left cell, and moving by the clock. */
Placing sprite_in_square(const Painter *painter, const Sprite *sprite, Spot corner, Role role);
/* Of a solid colour. With no colours, a light one is reversed. */
Pen sprite_pen(const ArtColour *colour, ColourDepth depth);

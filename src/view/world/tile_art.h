/* The sprites of the tiles and the creatures. */
#pragma once

#include "view/world/sprite.h"

/* Walls are materials, and have none. Nor has anything that is not seen, or that moves. */
const Sprite *tile_sprite(Tile tile);
const Sprite *creature_sprite(MoverKind kind);

extern const Sprite sprite_flag_rising, sprite_flag_raised, sprite_exit_arch, sprite_fallen_slab,
    sprite_opening_door, sprite_open_gate, sprite_found_gem;

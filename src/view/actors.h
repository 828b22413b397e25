/* Drawing what moves: platforms, rings, creatures, the player, and the marks that guide them. */
#pragma once

#include "view/camera.h"
#include "view/look.h"

void actors_draw_movers(Canvas *canvas, const Camera *camera, const World *world, Look look);
/* What the rope key would hook, and the rings that are just off the screen. */
void actors_draw_anchors(Canvas *canvas, const Camera *camera, const World *world);
void actors_draw_ghost(Canvas *canvas, const Camera *camera, const Map *map, Vec at);
void actors_draw_player(Canvas *canvas, const Camera *camera, const World *world);

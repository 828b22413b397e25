/* The sky and the distance. It is paper and faint dots, so it never looks like anything solid. */
#pragma once

#include "view/camera.h"
#include "view/look.h"

/* Fills the camera's frame. */
void backdrop_draw(Canvas *canvas, const Camera *camera, Look look);

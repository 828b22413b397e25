/* Drawing the editor. Tiles are shown as they are written, character for character. */
#pragma once

#include "scenes/editor/state.h"

void editor_layout(Scene *scene);
void editor_draw(const Scene *scene, Canvas *canvas);

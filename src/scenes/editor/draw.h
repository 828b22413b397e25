/* Drawing the editor. The grid is shown as it is written, character for character. */
#ifndef GRAPNEL_SCENES_EDITOR_DRAW_H
#define GRAPNEL_SCENES_EDITOR_DRAW_H

#include "scenes/editor/state.h"

void editor_layout(Scene *scene);
void editor_draw(const Scene *scene, Canvas *canvas);

#endif

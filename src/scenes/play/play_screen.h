/* What is seen and heard of a level that is being played. The scene is a Play. */
#pragma once

#include "scenes/play/play_state.h"

void play_screen_layout(Scene *scene);
void play_screen_draw(const Scene *scene, Canvas *canvas);
Soundscape play_screen_listen(Scene *scene);

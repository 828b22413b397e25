/* Asking which map to edit. */
#ifndef GRAPNEL_SCENES_EDITOR_CHOOSER_H
#define GRAPNEL_SCENES_EDITOR_CHOOSER_H

#include "scenes/play/play.h"

void chooser_open(SceneStack *stack, const PlaySetup *setup);

#endif

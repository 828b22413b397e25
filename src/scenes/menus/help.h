/* The keys in force, and what the things on the screen are. */
#ifndef GRAPNEL_SCENES_MENUS_HELP_H
#define GRAPNEL_SCENES_MENUS_HELP_H

#include "input/controls.h"
#include "ui/scene.h"

void help_open(SceneStack *stack, const Bindings *bindings, const Controls *controls);

#endif

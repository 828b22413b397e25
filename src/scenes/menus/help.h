/* The keys in force, and what the things on the screen are. */
#pragma once

#include "input/controls.h"
#include "ui/scene.h"

void help_open(SceneStack *stack, const Bindings *bindings, const Controls *controls);

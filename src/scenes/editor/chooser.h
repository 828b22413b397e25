/* Asking which map to edit. */
#pragma once

#include "scenes/setup.h"

void chooser_open(SceneStack *stack, const PlaySetup *setup);

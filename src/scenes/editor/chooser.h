/* Asking which map to edit. */
#pragma once

#include "scenes/play/play.h"

void chooser_open(SceneStack *stack, const PlaySetup *setup);

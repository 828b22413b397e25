/* A guest's own drafts and levels: the list of them, and a page for each. */
#pragma once

#include "scenes/setup.h"

void own_levels_open(SceneStack *stack, const PlaySetup *setup);
void own_levels_open_page(SceneStack *stack, const PlaySetup *setup, WorkCode code);

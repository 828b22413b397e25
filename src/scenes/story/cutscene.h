/* The story's scenes on the screen. Any key skips one. */
#pragma once

#include "scenes/setup.h"

/* Plays it, with any that follow from it, and notes that it has been seen. */
void cutscene_open(SceneStack *stack, const PlaySetup *setup, StoryScene which);
/* Plays the one that leads into that level's world, if there is one and it has not been seen. */
void cutscene_open_before(SceneStack *stack, const PlaySetup *setup, const PackLevel *level);
/* A menu of those that have been seen. */
void cutscene_menu_open(SceneStack *stack, const PlaySetup *setup);

/* The screen after a pack's last level. */
#pragma once

#include "scenes/setup.h"

/* Leaving it closes `parent` too. With `tells_story`, the campaign's ending plays first. */
void ending_open(Scene *parent, const PlaySetup *setup, const Pack *pack, bool tells_story);

/* The screen after a pack's last level. */
#pragma once

#include "store/pack.h"
#include "store/progress.h"
#include "ui/scene.h"

/* Leaving it closes `parent` too. */
void ending_open(Scene *parent, const Pack *pack, const Progress *progress);

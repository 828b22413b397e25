/* The pages that open over the lab: its tuning in each form of export, and its keys. */
#pragma once

#include "input/bindings.h"
#include "scenes/lab/lab_draw.h"
#include "ui/scene.h"

/* The form that is showing is saved in the player's folder, and printed when they quit. */
void export_page_open(Lab *lab);

void lab_help_open(SceneStack *stack, const Bindings *bindings, bool can_export);

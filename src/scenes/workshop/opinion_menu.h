/* Liking a level of the workshop, and reporting it. */
#pragma once

#include "arcade/guest.h"
#include "ui/scene.h"

void opinion_menu_open(SceneStack *stack, Guest *guest, WorkCode code);
/* Only the choice of a reason. */
void opinion_menu_open_report(SceneStack *stack, Guest *guest, WorkCode code);
/* Likes it, or takes the like back. A refusal is a notice. */
void opinion_toggle_like(SceneStack *stack, Guest *guest, WorkCode code);

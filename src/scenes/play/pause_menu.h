/* The pause menu. */
#pragma once

#include "game/attempt.h"
#include "game/profile.h"
#include "input/controls.h"
#include "scenes/play/request.h"
#include "ui/scene.h"

/* It may change the physics of the attempt, and the settings. */
void pause_menu_open(SceneStack *stack, Attempt *attempt, Profile *profile,
                     const Controls *controls, PlayRequest *request);

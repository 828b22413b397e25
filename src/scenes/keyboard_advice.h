/* Noticing that the player's keyboard is not the one that the keys were chosen for, and helping. */
#pragma once

#include "scenes/setup.h"

/* Zeroed, nothing has been noticed. */
typedef struct {
    Keymap offered; /* by a notice that Enter accepts; QWERTY for none */
    bool told_of_spare_key;
    bool knows_keys; /* the player has shown that the keys suit them */
    bool quit_from_level;
} KeyboardAdvice;

/* Sees each event before the scenes do. Returns true to keep it from them. */
bool keyboard_advice_event(KeyboardAdvice *advice, SceneStack *stack, Profile *profile,
                           const Controls *controls, const Event *event);
/* For the shell, if Q may have been meant as a move; else NULL. */
const char *keyboard_advice_parting(const KeyboardAdvice *advice, const PlaySetup *setup);

/* Keymaps, which players call layouts: the letters that each has under the left hand, and telling
 * which is in use. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum { KEYMAP_QWERTY, KEYMAP_AZERTY, KEYMAP_DVORAK, KEYMAP_COUNT } Keymap;

extern const char *const keymap_names[KEYMAP_COUNT];

/* What that keymap has where a US keyboard has `us_key`. */
uint32_t keymap_key_at(Keymap keymap, uint32_t us_key);
/* The keymap that has that key in that place, where a US keyboard does not; or else QWERTY. */
Keymap keymap_with(uint32_t key, uint32_t us_key);
bool keymap_is_non_latin(uint32_t character);
/* The key to go by: in a keymap with no Latin letters, the US keyboard's. `us_key` may be 0. */
uint32_t keymap_key(uint32_t key, uint32_t us_key);

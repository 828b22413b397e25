/* Keyboard layouts: the letters that each has under the left hand, and telling which is in use. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum { LAYOUT_QWERTY, LAYOUT_AZERTY, LAYOUT_DVORAK, LAYOUT_COUNT } Layout;

extern const char *const layout_names[LAYOUT_COUNT];

/* What that layout has where a US keyboard has `us_key`. */
uint32_t layout_key_at(Layout layout, uint32_t us_key);
/* The layout that has that key in that place, where a US keyboard does not; or else QWERTY. */
Layout layout_with(uint32_t key, uint32_t us_key);
bool layout_is_non_latin(uint32_t character);
/* The key to go by: in a layout with no Latin letters, the US keyboard's. `us_key` may be 0. */
uint32_t layout_key(uint32_t key, uint32_t us_key);

#include "input/keymap.h"

#include <string.h>

const char *const keymap_names[KEYMAP_COUNT] = {"qwerty", "azerty", "dvorak"};

/* The places of a US keyboard's letters, row by row. */
static const char *const rows[KEYMAP_COUNT] = {
    [KEYMAP_QWERTY] = "qwertyuiopasdfghjklzxcvbnm",
    [KEYMAP_AZERTY] = "azertyuiopqsdfghjklwxcvbn,",
    [KEYMAP_DVORAK] = "',.pyfgcrlaoeuidhtn;qjkxbm",
};

static bool is_letter(uint32_t key)
{
    return key >= 'a' && key <= 'z';
}

uint32_t keymap_key_at(Keymap keymap, uint32_t us_key)
{
    const char *us = rows[KEYMAP_QWERTY];
    return is_letter(us_key) ? (uint32_t)rows[keymap][strchr(us, (int)us_key) - us] : us_key;
}

Keymap keymap_with(uint32_t key, uint32_t us_key)
{
    for (int keymap = KEYMAP_QWERTY; keymap < KEYMAP_COUNT; keymap++)
        if (keymap_key_at((Keymap)keymap, us_key) == key)
            return (Keymap)keymap;
    return KEYMAP_QWERTY;
}

bool keymap_is_non_latin(uint32_t character)
{
    enum {
        GREEK = 0x370,
        MORE_LATIN = 0x1E00,
        END_OF_MORE_LATIN = 0x1F00,
        PUNCTUATION = 0x2000,
        END_OF_SYMBOLS = 0x2C00
    };
    return character >= GREEK && (character < MORE_LATIN || character >= END_OF_MORE_LATIN) &&
           (character < PUNCTUATION || character >= END_OF_SYMBOLS);
}

uint32_t keymap_key(uint32_t key, uint32_t us_key)
{
    /* Greek and Hebrew have punctuation in the places of Q and W. */
    const bool stands_in = key < 0x80 && !is_letter(key) && is_letter(us_key) &&
                           keymap_with(key, us_key) == KEYMAP_QWERTY;
    return us_key && (stands_in || keymap_is_non_latin(key)) ? us_key : key;
}

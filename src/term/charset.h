/*
 * The locale's character set. Loading it takes a twentieth of the game's memory and of its start,
 * and ASCII has no need of it, so it is loaded when it is first needed.
 */
#ifndef GRAPNEL_TERM_CHARSET_H
#define GRAPNEL_TERM_CHARSET_H

#include <stdbool.h>

void charset_load(void);
bool charset_is_utf8(void);

#endif

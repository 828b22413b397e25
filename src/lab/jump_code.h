/* A tuning's jump as a function that stands alone, in C, JavaScript or Lua. */
#pragma once

#include "base/buffer.h"
#include "core/tuning.h"

typedef enum { LANGUAGE_C, LANGUAGE_JAVASCRIPT, LANGUAGE_LUA, LANGUAGE_COUNT } Language;

/* A whole program, which prints the height after each tick. `heading` becomes its first comment. */
void jump_code_write(Buffer *out, Language language, const Tuning *tuning, const char *heading);

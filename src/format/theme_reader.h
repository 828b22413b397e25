/* Reading a theme's file, and finding the themes that are compiled in. */
#pragma once

#include "format/embedded.h"
#include "format/theme.h"

#define THEME_SUFFIX ".theme"
#define DEFAULT_THEME "meadow"

/* Only a theme that was read without a fault may be drawn. */
bool theme_parse(Theme *theme, Span text, Faults *faults);

/* Reading a theme's file, and finding the themes that are compiled in. */
#pragma once

#include "format/theme.h"

#define THEME_SUFFIX ".theme"
#define DEFAULT_THEME "meadow"

/* maps/embed.sh writes the list, which ends with a NULL name. */
typedef struct {
    const char *name, *text;
} EmbeddedTheme;
extern const EmbeddedTheme embedded_themes[];

/* NULL, with advice in `why`, if none has that name. */
const EmbeddedTheme *theme_find(Span name, Message *why);
/* Only a theme that was read without a fault may be drawn. */
bool theme_parse(Theme *theme, Span text, Faults *faults);

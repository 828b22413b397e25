/* The data files that are compiled in. maps/embed.sh writes each list, which ends with a NULL name.
 */
#pragma once

#include "format/fault.h"

typedef struct {
    const char *name, *text;
} Embedded;

extern const Embedded embedded_themes[], embedded_music[], embedded_sprites[], embedded_scenes[],
    embedded_speakers[];

/* The text of the one with that name; or NULL. */
const char *embedded_text(const Embedded *list, const char *name);
/* Whether there is one. If not, `why` has advice about that kind of thing. */
bool embedded_has(const Embedded *list, const char *kind, Span name, Message *why);

/* The meaning of a map's header lines. */
#pragma once

#include "format/level.h"

typedef struct {
    const char *name;
    bool (*read)(Level *level, Span value, Message *why);
    size_t offset, size; /* with no `read`: where its text goes, in which ';' starts no comment */
    const char *meaning;
} HeaderKey;

/* The keys other than tunables and markers. */
extern const HeaderKey header_keys[];
extern const int header_key_count;

void header_read(Level *level, Span header, Faults *faults);

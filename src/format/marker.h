/* The header line of a digit: a sign, something that moves, or a zone. */
#pragma once

#include "format/level.h"

bool marker_parse(Marker *marker, Span value, Message *why);
/* For one that is no sign: the same words whatever its spelling. Revisions are hashed from them. */
void marker_write(Buffer *out, const Marker *marker);

const char *marker_mover_name(MoverKind kind);

static inline bool marker_has_target(const Marker *marker)
{
    return marker->kind == MARKER_MOVER || marker->kind == MARKER_ZONE;
}

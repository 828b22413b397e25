/* The header line of a digit or a letter: a sign, something that moves, or a zone. */
#pragma once

#include "core/mover.h"
#include "core/zone.h"
#include "format/fault.h"

enum { MAX_MARKERS = 1024, SENTENCE_SIZE = 512 };

typedef enum {
    MARKER_PLACE, /* it has no line, and is only where others go */
    MARKER_SIGN,
    MARKER_MOVER,
    MARKER_RIDER, /* a mover that is carried by its target */
    MARKER_ZONE,
    MARKER_FAULTY,
} MarkerKind;

typedef struct {
    uint32_t symbol;
    MarkerKind kind;
    int line;
    bool is_target;            /* of any marker */
    char words[SENTENCE_SIZE]; /* a sign's, or the name of a zone's gravity */
    MoverKind mover;
    Course course; /* but for where its legs end */
    Zone zone;     /* but for its area */
    int target_count;
    /* The symbol at the end of each leg, or 0 for a wait; the carrier's; or the far corner's. */
    uint32_t targets[MAX_COURSE_LEGS];
} Marker;

/* In the order of their symbols. */
typedef struct {
    Marker *list;
    int count;
} Markers;

/* A digit; or any other character, one cell wide, that is a letter or not ASCII, and no tile. */
bool marker_is_symbol(uint32_t symbol);
/* Whether the word is one such character. */
bool marker_symbol_of(Span word, uint32_t *symbol);
/* A string of that one character. */
typedef struct {
    char text[8];
} SymbolText;
SymbolText marker_symbol_text(uint32_t symbol);

const char *marker_mover_name(MoverKind kind);
/* Its first word, such as "platform" or "wind". */
const char *marker_name(const Marker *marker);
/* Such as "left". */
const char *marker_way_name(Spot way);
/* For one that has targets: the same words whatever its spelling. Revisions are hashed from them.
 */
void marker_write(Buffer *out, const Marker *marker);

/* Reads that symbol's line, and adds its targets too. */
bool markers_read(Markers *markers, uint32_t symbol, Span value, int line, Message *why);
/* NULL if there is none. */
const Marker *markers_find(const Markers *markers, uint32_t symbol);
Markers markers_copy(const Markers *markers);
void markers_free(Markers *markers);

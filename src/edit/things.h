/*
 * Signs, movers and zones, as things that are drawn. Each is a marker and its line, and one that is
 * placed here has symbols of its own, so that it never takes another's end for its own.
 */
#pragma once

#include "edit/draft.h"
#include "format/level.h"

/* The step in which a mover's times are chosen. */
enum { QUARTER_SECOND = TICKS_PER_SECOND / 4 };

/* One of them, in a level that is up to date with its document. */
typedef struct {
    const Marker *marker; /* NULL for none */
    Spot at, end;         /* its own cell, or the leftmost; and its first stop, or its far corner */
    const Mover *mover;   /* or NULL */
    const Zone *zone;     /* or NULL */
} Thing;

/* The movers, and then the zones. A creature that is only a tile has no marker. */
int things_count(const Level *level);
Thing things_get(const Level *level, const Document *document, int number);
/* That whose symbol or end is there; or else, with `or_within`, the smallest zone round that air.
 */
Thing things_at(const Level *level, const Document *document, Spot spot, bool or_within);
/* A sentence for its maker. */
Message thing_describe(const Thing *thing);
/* Whether its line is one that things_set_line can write. */
bool thing_is_simple(const Marker *marker);
/* The fewest ticks in which a mover may go that far, in quarters of a second. */
int things_least_ticks(Spot from, Spot to);

/* The next after that one that the map does not use. Start from 0. */
uint32_t things_free_symbol(const Document *document, uint32_t after);
/* Whether a marker of that kind may be written there without taking a tile's place. */
bool things_fit(const Document *document, MarkerKind kind, Spot spot, Message *why);
/* `pattern` gives its kind and a sign's words. Its time, or its direction, follows from its ends.
 */
bool things_place(Draft *draft, Marker pattern, Spot at, Spot end, Message *why);
void things_set_line(Draft *draft, const Marker *marker);
bool things_move_end(Draft *draft, const Level *level, const Thing *thing, Spot end, Message *why);
void things_set_width(Draft *draft, const Thing *platform, int width);
void things_remove(Draft *draft, const Level *level, const Thing *thing);

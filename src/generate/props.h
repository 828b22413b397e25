/* Tiles and digits that are to be written over the terrain, in order. */
#pragma once

#include "format/document.h"

typedef struct {
    Spot spot;
    char symbol;
    bool is_linked; /* to the next: that is the end of its path or its zone, or its gate */
} Prop;

/* A zeroed list is empty. */
typedef struct {
    Prop *list;
    int count;
    size_t capacity;
} Props;

/* Where a part that was made from left to right goes in a larger grid. */
typedef struct {
    Spot origin;
    int way; /* -1 mirrors it */
} Placement;

static inline Spot placed(Placement placement, Spot spot)
{
    return (Spot){placement.origin.col + placement.way * spot.col, placement.origin.row + spot.row};
}

void props_free(Props *props);
void props_add(Props *props, Spot spot, char symbol);
void props_fill(Props *props, Area area, char symbol);
void props_link(Props *props, Spot from, char symbol, Spot to, char end_symbol);
/* Lines of tiles, with the last one's left end at `foot`. A space leaves what is there. */
void props_stamp(Props *props, Spot foot, const char *picture);
void props_append(Props *props, const Props *more, Placement placement);
/* Those that fall outside the grid are left out. */
void props_write(const Props *props, Document *document);
/* A map joins each thing to the nearest end. False if that is ever another's. */
bool props_links_hold(const Props *props);

/* The columns and rows of a picture. */
Spot picture_size(const char *picture);

#include "generate/props.h"

#include <stdlib.h>

#include "base/memory.h"

void props_free(Props *props)
{
    free(props->list);
    *props = (Props){0};
}

void props_add(Props *props, Spot spot, char symbol)
{
    props->list = memory_reserve(props->list, &props->capacity, (size_t)props->count + 1,
                                 sizeof *props->list);
    props->list[props->count++] = (Prop){spot, symbol, false};
}

void props_fill(Props *props, Area area, char symbol)
{
    for (Spot spot = area.first; spot.row <= area.last.row; spot.row++)
        for (spot.col = area.first.col; spot.col <= area.last.col; spot.col++)
            props_add(props, spot, symbol);
}

void props_link(Props *props, Spot from, char symbol, Spot to, char end_symbol)
{
    props_add(props, from, symbol);
    props->list[props->count - 1].is_linked = true;
    props_add(props, to, end_symbol);
}

Spot picture_size(const char *picture)
{
    Spot size = {0, 0};
    for (Lines lines = lines_of(span_of(picture)); lines_next(&lines);)
        size = (Spot){max_int(size.col, (int)lines.line.length), lines.number};
    return size;
}

void props_stamp(Props *props, Spot foot, const char *picture)
{
    const int above = foot.row - picture_size(picture).row;
    for (Lines lines = lines_of(span_of(picture)); lines_next(&lines);)
        for (int col = 0; col < (int)lines.line.length; col++)
            if (lines.line.at[col] != ' ')
                props_add(props, (Spot){foot.col + col, above + lines.number}, lines.line.at[col]);
}

void props_append(Props *props, const Props *more, Placement placement)
{
    for (int i = 0; i < more->count; i++) {
        props_add(props, placed(placement, more->list[i].spot), more->list[i].symbol);
        props->list[props->count - 1].is_linked = more->list[i].is_linked;
    }
}

void props_write(const Props *props, Document *document)
{
    for (int i = 0; i < props->count; i++)
        if (document_holds(document, props->list[i].spot))
            *document_cell(document, props->list[i].spot) = (uint32_t)props->list[i].symbol;
}

static float distance(const Prop *a, const Prop *b)
{
    return vec_distance(spot_centre(a->spot), spot_centre(b->spot));
}

bool props_links_hold(const Props *props)
{
    const Prop *list = props->list;
    for (int own = 0; own < props->count; own++) {
        for (int other = 0; list[own].is_linked && other < props->count; other++) {
            if (other != own && list[other].is_linked && list[other].symbol == list[own].symbol &&
                distance(&list[own], &list[other + 1]) <= distance(&list[own], &list[own + 1]))
                return false;
        }
    }
    return true;
}

#include "format/placer.h"

#define FAULT(placer, spot, ...)                                                          \
    fault_add((placer)->faults, (placer)->level->first_line + (spot).row, (spot).col + 1, \
              __VA_ARGS__)

static bool stands_at(const Placer *placer, uint32_t symbol, Spot spot)
{
    return document_holds(placer->document, spot) &&
           *document_cell(placer->document, spot) == symbol;
}

static bool add_mover(Placer *placer, Spot spot, const Marker *marker)
{
    Map *map = &placer->level->map;
    Mover mover = {.kind = marker->mover, .from = spot, .width = 1, .course = marker->course};
    while (mover.kind == MOVER_PLATFORM &&
           stands_at(placer, marker->symbol, (Spot){spot.col + mover.width, spot.row}))
        mover.width++;
    if (!map_add_mover(map, mover))
        return false;
    placer->of_mover[map->mover_count - 1] = marker;
    return true;
}

static void add_zone(Placer *placer, Spot spot, const Marker *marker)
{
    Map *map = &placer->level->map;
    Zone zone = marker->zone;
    zone.area = (Area){spot, spot};
    if (map_add_zone(map, zone))
        placer->of_zone[map->zone_count - 1] = marker;
    else
        FAULT(placer, spot, "too many zones: the limit is %d, of which %d may be chases", MAX_ZONES,
              MAX_CHASES);
}

bool placer_add(Placer *placer, Spot spot, const Marker *marker)
{
    Level *level = placer->level;
    const bool starts_run = !stands_at(placer, marker->symbol, (Spot){spot.col - 1, spot.row});
    if (marker->is_target && starts_run && placer->target_count == MAX_TARGETS)
        FAULT(placer, spot, "too many ends of paths: the limit is %d", MAX_TARGETS);
    else if (marker->is_target && starts_run)
        placer->targets[placer->target_count++] = spot;

    if (marker->kind == MARKER_SIGN)
        map_add_sign(&level->map, spot, (int)(marker - level->markers.list));
    else if (marker->kind == MARKER_ZONE)
        add_zone(placer, spot, marker);
    else if (marker->kind == MARKER_MOVER || marker->kind == MARKER_RIDER)
        return (marker->mover == MOVER_PLATFORM && !starts_run) || add_mover(placer, spot, marker);
    return true;
}

static bool is_among(Spot spot, const Spot *spots, int count)
{
    for (int i = 0; i < count; i++)
        if (spot_equal(spot, spots[i]))
            return true;
    return false;
}

/* Moves `spot` to the nearest of that symbol that is not one of those passed, if there is any. */
static bool go_to_nearest(const Placer *placer, Spot *spot, uint32_t symbol, const Spot *passed,
                          int passed_count)
{
    const Vec from = spot_centre(*spot);
    float nearest = INFINITY;
    for (int i = 0; i < placer->target_count; i++) {
        const Spot target = placer->targets[i];
        const float distance = vec_distance(spot_centre(target), from);
        if (distance < nearest && stands_at(placer, symbol, target) &&
            !is_among(target, passed, passed_count)) {
            nearest = distance;
            *spot = target;
        }
    }
    return nearest < INFINITY;
}

static void complain_of_target(const Placer *placer, const Marker *marker, uint32_t target)
{
    const Faults *faults = placer->faults;
    const SymbolText name = marker_symbol_text(target);
    for (int i = 0; i < faults->count; i++)
        if (faults->list[i].line == marker->line)
            return;
    fault_add(placer->faults, marker->line, 1,
              marker->kind == MARKER_RIDER
                  ? "marker %s rides on %s, but no %s in the grid moves by itself"
                  : "marker %s moves to %s, which is not in the grid; put a %s where it should go",
              marker_symbol_text(marker->symbol).text, name.text, name.text);
}

/* A zone's corner, or a stop of the bird's, that is written inside a wall leaves no hole in it. */
static void fill_hole(Map *map, Spot spot)
{
    const Tile left = map_tile(map, (Spot){spot.col + (spot.col > 0 ? -1 : 1), spot.row});
    const Tile right =
        map_tile(map, (Spot){spot.col + (spot.col < map->cols - 1 ? 1 : -1), spot.row});
    if (tile_has(left, TRAIT_WALL) && tile_has(right, TRAIT_WALL))
        map_place(map, spot, left);
}

/* A path passes each place once, unless it has no other of that symbol to go to. */
static void lay_course(Placer *placer, Mover *mover, const Marker *marker)
{
    Spot stops[MAX_COURSE_LEGS];
    Spot at = mover->from;
    for (int i = 0; i < mover->course.leg_count; i++) {
        CourseLeg *leg = &mover->course.legs[i];
        const uint32_t target = marker->targets[i];
        const Spot before = at;
        if (target == marker->symbol)
            at = mover->from;
        else if (target && !go_to_nearest(placer, &at, target, stops, i) &&
                 !go_to_nearest(placer, &at, target, NULL, 0))
            complain_of_target(placer, marker, target);
        stops[i] = at;
        if (mover->kind == MOVER_BIRD)
            fill_hole(&placer->level->map, at);
        leg->end = (Spot){at.col - mover->from.col, at.row - mover->from.row};

        const float distance = vec_distance(spot_centre(at), spot_centre(before));
        if (distance > (float)(MAX_MOVER_SPEED * (leg->end_tick - (i ? leg[-1].end_tick : 0))))
            FAULT(placer, before,
                  "this moves faster than %d units a tick; give it at least %d ticks",
                  MAX_MOVER_SPEED, ceil_int(distance / (float)MAX_MOVER_SPEED));
    }
}

static void mount(Placer *placer, Mover *rider, const Marker *marker)
{
    const Map *map = &placer->level->map;
    float nearest = INFINITY;
    for (int i = 0; i < map->mover_count; i++) {
        const Marker *other = placer->of_mover[i];
        const float distance =
            vec_distance(spot_centre(map->movers[i].from), spot_centre(rider->from));
        if (other && other->symbol == marker->targets[0] && other->kind == MARKER_MOVER &&
            other->mover != MOVER_RAIL && distance < nearest) {
            nearest = distance;
            rider->course = map->movers[i].course;
        }
    }
    if (nearest == INFINITY)
        complain_of_target(placer, marker, marker->targets[0]);
}

static void stretch_zone(Placer *placer, Area *area, const Marker *marker)
{
    Spot far = area->first;
    if (!go_to_nearest(placer, &far, marker->targets[0], NULL, 0))
        complain_of_target(placer, marker, marker->targets[0]);
    fill_hole(&placer->level->map, area->first);
    fill_hole(&placer->level->map, far);
    *area = area_between(area->first, far);
}

void placer_finish(Placer *placer)
{
    Map *map = &placer->level->map;
    int birds = 0;
    for (int i = 0; i < map->mover_count; i++) {
        if (placer->of_mover[i])
            lay_course(placer, &map->movers[i], placer->of_mover[i]);
        if (map->movers[i].kind == MOVER_BIRD && birds++)
            FAULT(placer, map->movers[i].from, "a second bird; a map may have only one");
    }
    for (int i = 0; i < map->mover_count; i++)
        if (placer->of_mover[i] && placer->of_mover[i]->kind == MARKER_RIDER)
            mount(placer, &map->movers[i], placer->of_mover[i]);
    for (int i = 0; i < map->zone_count; i++)
        stretch_zone(placer, &map->zones[i].area, placer->of_zone[i]);
}

#include "edit/things.h"

#include "format/rules.h"

enum { USUAL_PLATFORM_COLS = 5 };

/* In units a tick. Only a strong updraught lifts a body. */
static const float usual_speed = 1.5F, updraught_speed = 4;

static uint32_t symbol_at(const Document *document, Spot spot)
{
    const uint32_t symbol = document_symbol(document, spot);
    return symbol == '.' ? ' ' : symbol;
}

int things_count(const Level *level)
{
    return level->map.mover_count + level->map.zone_count;
}

static Thing thing_of_zone(const Level *level, const Document *document, const Zone *zone)
{
    const Spot corners[] = {zone->area.first, zone->area.last};
    for (int i = 0; i < 4; i++) {
        const Spot at = {corners[i % 2].col, corners[i / 2].row};
        const Spot end = {corners[!(i % 2)].col, corners[!(i / 2)].row};
        const Marker *marker = markers_find(&level->markers, symbol_at(document, at));
        if (marker && marker->kind == MARKER_ZONE && marker->zone.kind == zone->kind &&
            (spot_equal(at, end) || symbol_at(document, end) == marker->targets[0]))
            return (Thing){marker, at, end, .zone = zone};
    }
    return (Thing){.zone = zone};
}

Thing things_get(const Level *level, const Document *document, int number)
{
    const Map *map = &level->map;
    if (number >= map->mover_count)
        return thing_of_zone(level, document, &map->zones[number - map->mover_count]);
    const Mover *mover = &map->movers[number];
    return (Thing){markers_find(&level->markers, symbol_at(document, mover->from)), mover->from,
                   mover->course.leg_count ? mover_stop(mover, 0) : mover->from, .mover = mover};
}

static bool is_own_cell(const Thing *thing, Spot spot)
{
    return spot.row == thing->at.row && spot.col >= thing->at.col &&
           spot.col < thing->at.col + (thing->mover ? thing->mover->width : 1);
}

/* A rider's stops are only those of what carries it. */
static bool is_an_end(const Thing *thing, Spot spot)
{
    for (int leg = 0; thing->marker->kind == MARKER_MOVER && leg < thing->mover->course.leg_count;
         leg++)
        if (spot_equal(mover_stop(thing->mover, leg), spot))
            return true;
    return thing->zone && spot_equal(thing->end, spot);
}

Thing things_at(const Level *level, const Document *document, Spot spot, bool or_within)
{
    const Marker *marker = markers_find(&level->markers, symbol_at(document, spot));
    Thing found = {0};
    if (marker && marker->kind == MARKER_SIGN)
        return (Thing){.marker = marker, .at = spot, .end = spot};
    for (int i = 0; i < things_count(level); i++) {
        const Thing thing = things_get(level, document, i);
        if (thing.marker && is_own_cell(&thing, spot))
            return thing;
        if (thing.marker && (marker ? is_an_end(&thing, spot)
                                    : or_within && symbol_at(document, spot) == ' ' && thing.zone &&
                                          area_holds(thing.zone->area, spot) &&
                                          (!found.zone || area_cells(thing.zone->area) <
                                                              area_cells(found.zone->area))))
            found = thing;
    }
    return found;
}

bool thing_is_simple(const Marker *marker)
{
    return marker->kind == MARKER_ZONE ||
           (marker->kind == MARKER_MOVER && marker->mover != MOVER_BIRD &&
            marker->course.leg_count == 1 && marker->targets[0]);
}

Message thing_describe(const Thing *thing)
{
    const Marker *marker = thing->marker;
    const Zone *zone = &marker->zone;
    const Spot end = {thing->end.col + 1, thing->end.row + 1};
    const char *name = marker_name(marker);
    const char *article = marker->kind != MARKER_ZONE && marker->mover == MOVER_URCHIN ? "An" : "A";
    Message words;
    if (marker->kind == MARKER_SIGN)
        message_set(&words, "A sign that says \"%.*s\".", SPAN_SHOWN(span_of(marker->words)));
    else if (marker->kind == MARKER_ZONE && zone->kind == ZONE_GRAVITY)
        message_set(&words, "Another gravity: %s.", marker->words);
    else if (marker->kind == MARKER_ZONE)
        message_set(&words, "%s %s at %g, where a run is 2.5.",
                    zone->kind == ZONE_WIND ? "A wind that blows" : "A wall of harm that comes",
                    marker_way_name(zone->way), (double)zone->speed);
    else if (marker->kind == MARKER_RIDER)
        message_set(&words, "%s %s that another thing carries.", article, name);
    else if (marker->mover == MOVER_RAIL)
        message_set(&words, "A ring that slides along a rail to %d,%d.", end.col, end.row);
    else if (thing_is_simple(marker))
        message_set(&words, "%s %s that goes to %d,%d in %.3g s, and back.", article, name, end.col,
                    end.row, (double)course_ticks(&marker->course) / TICKS_PER_SECOND);
    else
        message_set(&words, "%s %s on a path of %d legs.", article, name, marker->course.leg_count);
    return words;
}

static int quarters_at(Spot from, Spot to, float speed)
{
    return QUARTER_SECOND * max_int(1, ceil_int(vec_distance(spot_centre(from), spot_centre(to)) /
                                                speed / (float)QUARTER_SECOND));
}

int things_least_ticks(Spot from, Spot to)
{
    return quarters_at(from, to, (float)MAX_MOVER_SPEED);
}

/* Digits, then letters, and then those of other alphabets. */
uint32_t things_free_symbol(const Document *document, uint32_t after)
{
    uint32_t symbol = after ? after + 1 : '1';
    while (!marker_is_symbol(symbol) || (symbol > 'z' && symbol < 0xC0) ||
           document_has_symbol(document, symbol) ||
           document_get(document, marker_symbol_text(symbol).text).length > 0)
        symbol++;
    return symbol;
}

static bool is_wall(const Document *document, Spot spot)
{
    Tile tile = TILE_AIR;
    return tile_from_symbol(symbol_at(document, spot), &tile) && tile_has(tile, TRAIT_WALL);
}

bool things_fit(const Document *document, MarkerKind kind, Spot spot, Message *why)
{
    const bool is_zone = kind == MARKER_ZONE;
    return symbol_at(document, spot) == ' ' ||
           (is_zone && is_wall(document, spot) &&
            is_wall(document, (Spot){spot.col - 1, spot.row}) &&
            is_wall(document, (Spot){spot.col + 1, spot.row})) ||
           message_set(why, "That cell is taken. Choose one of air%s.",
                       is_zone ? ", or one inside a wall" : "");
}

static void add_time(Buffer *line, const char *word, int ticks)
{
    if (ticks % QUARTER_SECOND == 0)
        buffer_printf(line, " %s %gs", word, (double)ticks / TICKS_PER_SECOND);
    else
        buffer_printf(line, " %s %d", word, ticks);
}

void things_set_line(Draft *draft, const Marker *marker)
{
    const Zone *zone = &marker->zone;
    char speed[VALUE_SIZE];
    Buffer line = {0};
    buffer_puts(&line, marker_name(marker));
    if (marker->kind == MARKER_SIGN || (marker->kind == MARKER_ZONE && zone->kind == ZONE_GRAVITY))
        buffer_printf(&line, " %s", marker->words);
    else if (marker->kind == MARKER_ZONE)
        buffer_printf(&line, " %s %s", marker_way_name(zone->way),
                      rules_number_text(zone->speed, speed));
    if (marker->kind != MARKER_SIGN)
        buffer_printf(&line, " to %s", marker_symbol_text(marker->targets[0]).text);
    if (marker->kind == MARKER_MOVER && marker->mover != MOVER_RAIL)
        add_time(&line, "in", course_ticks(&marker->course));
    if (marker->kind == MARKER_MOVER && marker->course.phase)
        add_time(&line, "from", marker->course.phase);
    draft_set_header(draft, marker_symbol_text(marker->symbol).text, buffer_text(&line));
    buffer_free(&line);
}

/* As far as there is air. */
static void lay_platform(Draft *draft, uint32_t symbol, Spot at, int width)
{
    for (int col = at.col; col < at.col + width; col++) {
        const uint32_t old = symbol_at(&draft->document, (Spot){col, at.row});
        if (old != ' ' && old != symbol)
            return;
        draft_put(draft, (Spot){col, at.row}, symbol);
    }
}

bool things_place(Draft *draft, Marker pattern, Spot at, Spot end, Message *why)
{
    const Document *document = &draft->document;
    const Vec gone = vec_sub(spot_centre(end), spot_centre(at));
    const bool has_end = pattern.kind != MARKER_SIGN;
    if (!things_fit(document, pattern.kind, at, why) ||
        !things_fit(document, pattern.kind, end, why))
        return false;
    if (has_end && spot_equal(at, end))
        return message_set(why, "Move to its other end first.");
    pattern.symbol = things_free_symbol(document, 0);
    pattern.targets[0] = things_free_symbol(document, pattern.symbol);
    pattern.course =
        (Course){.leg_count = 1, .legs = {{.end_tick = quarters_at(at, end, usual_speed)}}};
    pattern.zone.way =
        fabsf(gone.x) >= fabsf(gone.y) ? (Spot){sign_of(gone.x), 0} : (Spot){0, sign_of(gone.y)};
    pattern.zone.speed =
        pattern.zone.kind == ZONE_WIND && pattern.zone.way.row < 0 ? updraught_speed : usual_speed;
    things_set_line(draft, &pattern);
    draft_put(draft, at, pattern.symbol);
    if (has_end)
        draft_put(draft, end, pattern.targets[0]);
    if (pattern.kind == MARKER_MOVER && pattern.mover == MOVER_PLATFORM)
        lay_platform(draft, pattern.symbol, at, USUAL_PLATFORM_COLS);
    return true;
}

/* A corner that was written inside a wall gives that back. */
static void rub_out(Draft *draft, const Level *level, Spot spot)
{
    const Tile tile = map_tile(&level->map, spot);
    draft_put(draft, spot, tile_has(tile, TRAIT_WALL) ? (uint32_t)tile_kinds[tile].symbol : ' ');
}

/* Unless it is a thing itself, or another ends there too. */
static void rub_out_end(Draft *draft, const Level *level, const Thing *thing, Spot end)
{
    const Marker *marker = markers_find(&level->markers, symbol_at(&draft->document, end));
    bool is_needed = !marker || marker->kind != MARKER_PLACE;
    for (int i = 0; !is_needed && i < things_count(level); i++) {
        const Thing other = things_get(level, &draft->document, i);
        is_needed = other.marker && !spot_equal(other.at, thing->at) && is_an_end(&other, end);
    }
    if (!is_needed)
        rub_out(draft, level, end);
}

/* It keeps its time if it can. */
bool things_move_end(Draft *draft, const Level *level, const Thing *thing, Spot end, Message *why)
{
    Marker marker = *thing->marker;
    int *ticks = &marker.course.legs[0].end_tick;
    if (spot_equal(end, thing->end))
        return true;
    if (!things_fit(&draft->document, marker.kind, end, why))
        return false;
    rub_out_end(draft, level, thing, thing->end);
    draft_put(draft, end, marker.targets[0]);
    if (thing->mover && *ticks < things_least_ticks(thing->at, end)) {
        *ticks = things_least_ticks(thing->at, end);
        things_set_line(draft, &marker);
    }
    return true;
}

void things_set_width(Draft *draft, const Thing *platform, int width)
{
    for (int col = max_int(1, width); col < platform->mover->width; col++)
        draft_put(draft, (Spot){platform->at.col + col, platform->at.row}, ' ');
    lay_platform(draft, platform->marker->symbol, platform->at, width);
}

void things_remove(Draft *draft, const Level *level, const Thing *thing)
{
    const Marker *marker = thing->marker;
    for (int leg = 0; marker->kind == MARKER_MOVER && leg < thing->mover->course.leg_count; leg++)
        rub_out_end(draft, level, thing, mover_stop(thing->mover, leg));
    if (thing->zone)
        rub_out_end(draft, level, thing, thing->end);
    for (Spot spot = thing->at; is_own_cell(thing, spot); spot.col++)
        rub_out(draft, level, spot);
    if (!document_has_symbol(&draft->document, marker->symbol))
        draft_set_header(draft, marker_symbol_text(marker->symbol).text, "");
}

#include "game/level_warnings.h"

#include <string.h>

#include "core/step.h"
#include "input/bindings.h"
#include "solve/walled_off.h"

enum { LONGEST_FALL_TICKS = 10 * TICKS_PER_SECOND, TIME_TO_REACT_TICKS = 15 };

/* Whether a player who appears there and touches nothing finds no firm ground, or dies at once. */
static bool is_deadly(const Level *level, int checkpoint)
{
    const Tuning tuning = level_own_tuning(level);
    World world = world_start(&level->map, &tuning);
    world.checkpoint = checkpoint;
    world.deaths = checkpoint != NO_CHECKPOINT; /* one comes to a checkpoint by dying */
    world_respawn(&world);
    for (int standing = 0; world_is_live(&world) && standing < TIME_TO_REACT_TICKS &&
                           world.tick < LONGEST_FALL_TICKS;) {
        world_step_team(&world, (TeamActions){0});
        const Spot at = spot_of(world.hero.body.at);
        standing += world.hero.body.grounded &&
                    map_tile(world.map, (Spot){at.col, at.row + 1}) != TILE_CRUMBLE;
    }
    return world.dead_ticks > 0;
}

static void check_arrivals(const Level *level, int first_line, Faults *warnings)
{
    for (int i = NO_CHECKPOINT; i < level->map.checkpoint_count; i++) {
        const Spot spot = i == NO_CHECKPOINT ? level->map.start : level->map.checkpoints[i];
        if (is_deadly(level, i))
            fault_add(
                warnings, first_line + spot.row, spot.col + 1,
                "warning: a player who %s here dies without touching a key; put it on safe ground",
                i == NO_CHECKPOINT ? "starts" : "comes back");
    }
}

static bool is_an_end(const Map *map, Spot spot)
{
    for (int i = 0; i < map->mover_count; i++)
        for (int leg = 0; leg < map->movers[i].course.leg_count; leg++)
            if (spot_equal(mover_stop(&map->movers[i], leg), spot))
                return true;
    for (int i = 0; i < map->zone_count; i++) {
        const Area area = map->zones[i].area;
        if ((spot.col == area.first.col || spot.col == area.last.col) &&
            (spot.row == area.first.row || spot.row == area.last.row))
            return true;
    }
    return false;
}

/* A marker takes the nearest copy of its digit, which may be one that was meant for another. */
static void check_ends(const Level *level, const Document *document, Faults *warnings)
{
    for (Spot spot = {0, 0}; spot.row < document->rows; spot.row++) {
        uint32_t before = ' ';
        for (spot.col = 0; spot.col < document->cols; spot.col++) {
            const uint32_t symbol = *document_cell(document, spot);
            const Marker *marker = symbol != before ? markers_find(&level->markers, symbol) : NULL;
            if (marker && marker->kind == MARKER_PLACE && !is_an_end(&level->map, spot))
                fault_add(warnings, document_first_line(document) + spot.row, spot.col + 1,
                          "warning: nothing ends at this %s, since each marker takes the nearest; "
                          "remove it, or use another digit",
                          marker_symbol_text(symbol).text);
            before = symbol;
        }
    }
}

/* Winds that make a loop must share its corners, so a small overlap is taken to be meant. */
static void check_overlaps(const Map *map, int first_line, Faults *warnings)
{
    for (int i = 1; i < map->zone_count; i++) {
        const Zone *later = &map->zones[i];
        for (const Zone *zone = map->zones; zone < later; zone++) {
            const Area a = zone->area;
            const Area b = later->area;
            const Area both = {
                {max_int(a.first.col, b.first.col), max_int(a.first.row, b.first.row)},
                {min_int(a.last.col, b.last.col), min_int(a.last.row, b.last.row)}};
            if (zone->kind == later->kind && zone->kind != ZONE_CHASE &&
                4 * area_cells(both) >= area_cells(a) &&
                (zone->kind == ZONE_GRAVITY || !spot_equal(zone->way, later->way) ||
                 zone->speed != later->speed))
                fault_add(warnings, first_line + both.first.row, both.first.col + 1,
                          "warning: two %s overlap from here, and only the one whose digit comes "
                          "later in the grid acts; make them meet at an edge",
                          zone->kind == ZONE_WIND ? "winds" : "gravities");
        }
    }
}

/* Themes that have been shared already have these, so they are no faults. */
static void check_theme(const Level *level, Faults *warnings)
{
    Theme theme;
    level_theme(level, &theme);
    if (theme.mote_speed.count != 0 && theme.mote_speed.count != 2)
        fault_add(warnings, level->theme_line, 1,
                  "warning: %s: mote_speed takes two numbers, across and down, and has %d",
                  level->theme, theme.mote_speed.count);
}

static void check_braces(const Lines *lines, Span text, Faults *warnings)
{
    for (Span before; span_cut(&text, '{', &before);) {
        Span rest = text;
        Span word;
        const bool closed = span_cut(&rest, '}', &word) && !memchr(word.at, '{', word.length);
        rest = text;
        word = closed ? word : span_word(&rest);
        Spelling spelling = spelling_of(span_trim(word));
        bool known = false;
        for (int verb = 0; verb < VERB_COUNT; verb++)
            known |= spelling_offer(&spelling, verb_names[verb]);
        Message why = {"'{running}' works only as the whole of a hint"};
        if (!spelling_offer(&spelling, "running"))
            spelling_complain(&spelling, "action", &why);
        if (known)
            message_set(&why, "write '{%s}'", spelling.nearest);

        const bool works = closed && known && spelling.word.length == word.length;
        if (!works && (known || (closed && span_is_made_of(spelling.word, LETTERS_AND_DIGITS "_"))))
            fault_at(warnings, lines, ((Span){text.at - 1, 1}),
                     "warning: this will not show a key: %s", why.text);
    }
}

void level_warnings(const Level *level, const Document *document, Faults *warnings)
{
    for (Lines lines = lines_of(span_of_buffer(&document->header)); lines_next(&lines);) {
        Span key;
        Span value;
        uint32_t symbol = 0;
        if (!document_split(lines.line, &key, &value))
            continue;
        if (span_is(key, "hint")
                ? !span_is(value, "{running}")
                : marker_symbol_of(key, &symbol) && span_is(span_word((Span[]){value}), "sign"))
            check_braces(&lines, (Span){value.at, utf8_fit(value.at, value.length, SENTENCE_SIZE)},
                         warnings);
    }
    check_theme(level, warnings);
    check_ends(level, document, warnings);
    check_overlaps(&level->map, document_first_line(document), warnings);
    Spot goal;
    if (walled_off(&level->map, level->map.start, false, &goal))
        fault_add(warnings, document_first_line(document) + goal.row, goal.col + 1,
                  "warning: the %s is walled off from the start",
                  map_tile(&level->map, goal) == TILE_GEM ? "gem" : "exit");
    check_arrivals(level, document_first_line(document), warnings);
}

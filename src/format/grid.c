#include "format/grid.h"

#include "base/utf8.h"
#include "core/patrol.h"
#include "format/marker.h"

typedef struct {
    Level *level;
    const Document *document;
    Faults *faults;
    int first_line;
    int start_line; /* 0 until there is one */
    bool has_exit;
    bool seen[MARKER_COUNT], is_target[MARKER_COUNT];
    bool over_limit[TILE_COUNT];
    int target_count;
    Spot targets[MAX_MOVERS * 4]; /* where the digits stand that movers go to */
    int mover_digits[MAX_MOVERS]; /* for each mover, its marker or -1 */
    int zone_digits[MAX_ZONES];
    Spot pull_ring; /* the first, if it has any */
    bool has_pull_ring;
} Reader;

#define FAULT(reader, spot, ...) \
    fault_add((reader)->faults, (reader)->first_line + (spot).row, (spot).col + 1, __VA_ARGS__)

static uint32_t symbol_at(const Reader *reader, Spot spot)
{
    return document_holds(reader->document, spot) ? *document_cell(reader->document, spot) : ' ';
}

static void over_limit(Reader *reader, Spot spot, Tile tile)
{
    if (tile == TILE_URCHIN)
        tile = TILE_BEETLE;
    if (reader->over_limit[tile])
        return;
    reader->over_limit[tile] = true;
    const char *things = tile == TILE_BEETLE    ? "creatures and other moving thing"
                         : tile == TILE_CRUMBLE ? "crumbling slab"
                                                : tile_kinds[tile].name;
    FAULT(reader, spot, "too many %ss: the limit is %d, so remove this and those after it", things,
          map_limit(tile));
}

static void read_mover(Reader *reader, Spot spot, int digit)
{
    const Marker *marker = &reader->level->markers[digit];
    const uint32_t symbol = symbol_at(reader, spot);
    Map *map = &reader->level->map;
    Mover mover = {.kind = marker->mover,
                   .from = spot,
                   .to = spot,
                   .width = 1,
                   .ticks = marker->ticks,
                   .phase = marker->phase};
    if (marker->mover == MOVER_PLATFORM) {
        if (symbol_at(reader, (Spot){spot.col - 1, spot.row}) == symbol)
            return;
        while (symbol_at(reader, (Spot){spot.col + mover.width, spot.row}) == symbol)
            mover.width++;
    }
    if (map_add_mover(map, mover))
        reader->mover_digits[map->mover_count - 1] = digit;
    else
        over_limit(reader, spot, TILE_BEETLE);
}

static void read_zone(Reader *reader, Spot spot, int digit)
{
    Map *map = &reader->level->map;
    Zone zone = reader->level->markers[digit].zone;
    zone.area = (Area){spot, spot};
    if (map_add_zone(map, zone))
        reader->zone_digits[map->zone_count - 1] = digit;
    else
        FAULT(reader, spot, "too many zones: the limit is %d, of which %d may be chases", MAX_ZONES,
              MAX_CHASES);
}

static void read_digit(Reader *reader, Spot spot, int digit)
{
    const MarkerKind kind = reader->level->markers[digit].kind;
    const bool starts_run =
        symbol_at(reader, (Spot){spot.col - 1, spot.row}) != symbol_at(reader, spot);
    reader->seen[digit] = true;
    if (reader->is_target[digit] && starts_run) {
        if (reader->target_count < COUNT_OF(reader->targets))
            reader->targets[reader->target_count++] = spot;
        else
            FAULT(reader, spot, "too many ends of paths: the limit is %d",
                  COUNT_OF(reader->targets));
    }
    if (kind == MARKER_SIGN)
        map_add_sign(&reader->level->map, spot, digit);
    else if (kind == MARKER_MOVER)
        read_mover(reader, spot, digit);
    else if (kind == MARKER_ZONE)
        read_zone(reader, spot, digit);
    else if (kind == MARKER_UNUSED && !reader->is_target[digit])
        FAULT(reader, spot, "marker %d is not defined; add a header line such as '%d: sign Hello'",
              digit, digit);
}

static void read_tile(Reader *reader, Spot spot, Tile tile)
{
    if (tile == TILE_START && reader->start_line) {
        FAULT(reader, spot, "a second start '@'; the first is on line %d, so remove one",
              reader->start_line);
        return;
    }
    if (tile == TILE_START)
        reader->start_line = reader->first_line + spot.row;
    reader->has_exit |= tile == TILE_EXIT;
    if (tile == TILE_PULL_RING && !reader->has_pull_ring)
        reader->pull_ring = spot;
    reader->has_pull_ring |= tile == TILE_PULL_RING;
    if (!map_place(&reader->level->map, spot, tile))
        over_limit(reader, spot, tile);
}

static void complain_of_symbol(Reader *reader, Spot spot, uint32_t symbol)
{
    char text[UTF8_MAX + 1] = {0};
    Tile tile;
    char symbols[TILE_WRITTEN_COUNT + 1] = ".";
    utf8_encode(symbol, text);
    for (int i = TILE_AIR + 1; i < TILE_WRITTEN_COUNT; i++)
        symbols[i] = tile_kinds[i].symbol;
    if (symbol == '\t')
        FAULT(reader, spot, "a tab in the grid has no certain width; use spaces");
    else if (symbol == UTF8_REPLACEMENT)
        FAULT(reader, spot, "this byte is not UTF-8; " UTF8_CURE);
    else if (!utf8_is_printable(symbol))
        FAULT(reader, spot, "unknown tile U+%04X, which cannot be shown; remove it",
              (unsigned)symbol);
    else if ((symbol | 0x20) >= 'a' && (symbol | 0x20) <= 'z' &&
             tile_from_symbol(symbol ^ 0x20, &tile))
        FAULT(reader, spot, "unknown tile '%s'; did you mean '%c' (%s)?", text,
              tile_kinds[tile].symbol, tile_kinds[tile].name);
    else
        FAULT(reader, spot, "unknown tile '%s'; use a space, a digit or one of %s", text, symbols);
}

/* A row of prose gets one fault, not one for each letter. */
static bool is_misplaced_line(Reader *reader, int row)
{
    bool has_word = false;
    for (Spot spot = {0, row}; spot.col < reader->document->cols; spot.col++) {
        const uint32_t symbol = symbol_at(reader, spot);
        const bool in_word = symbol == '_' || (symbol >= '0' && symbol <= '9') ||
                             ((symbol | 0x20) >= 'a' && (symbol | 0x20) <= 'z');
        if (symbol == (has_word ? ':' : ';')) {
            FAULT(reader, ((Spot){has_word ? 0 : spot.col, row}),
                  "a %s inside the grid, which began on line %d; move it above that",
                  has_word ? "header line" : "comment", reader->first_line);
            return true;
        }
        if (!in_word && (has_word || symbol != ' '))
            return false;
        has_word |= in_word;
    }
    return false;
}

static bool is_prose(Reader *reader, int row)
{
    int letters = 0;
    int others = 0;
    for (Spot spot = {0, row}; spot.col < reader->document->cols; spot.col++) {
        const uint32_t symbol = symbol_at(reader, spot);
        Tile tile;
        if (symbol >= 'a' && symbol <= 'z' && !tile_from_symbol(symbol, &tile))
            letters++;
        else
            others += symbol != ' ';
    }
    if (letters < 4 || letters < others)
        return false;
    FAULT(reader, ((Spot){0, row}),
          "this looks like words, not tiles; a header line is 'key: value', and a comment starts "
          "with ';'");
    return true;
}

static void read_row(Reader *reader, int row)
{
    for (Spot spot = {0, row}; spot.col < reader->document->cols; spot.col++) {
        const uint32_t symbol = *document_cell(reader->document, spot);
        Tile tile;
        if (symbol == ' ')
            continue;
        if (tile_from_symbol(symbol, &tile))
            read_tile(reader, spot, tile);
        else if (symbol >= '0' && symbol <= '9')
            read_digit(reader, spot, (int)symbol - '0');
        else
            complain_of_symbol(reader, spot, symbol);
    }
}

/* The nearest of the digits that a marker names; `from` itself if there is none. */
static Spot find_target(const Reader *reader, Spot from, const Marker *marker)
{
    Spot end = from;
    float nearest = INFINITY;
    for (int i = 0; i < reader->target_count; i++) {
        const Spot target = reader->targets[i];
        const float distance = vec_distance(spot_centre(target), spot_centre(from));
        if (symbol_at(reader, target) == (uint32_t)('0' + marker->target) && distance < nearest) {
            nearest = distance;
            end = target;
        }
    }
    return end;
}

static void find_end(Reader *reader, Mover *mover, const Marker *marker)
{
    mover->to = find_target(reader, mover->from, marker);
    const float distance = vec_distance(spot_centre(mover->to), spot_centre(mover->from));
    if (distance > (float)(MAX_MOVER_SPEED * mover->ticks))
        FAULT(reader, mover->from,
              "this moves faster than %d units a tick; give it at least %d ticks", MAX_MOVER_SPEED,
              ceil_int(distance / (float)MAX_MOVER_SPEED));
}

/* A zone's corner that is written inside a wall leaves no hole in it. */
static void fill_corner(Reader *reader, Spot corner)
{
    Map *map = &reader->level->map;
    const Tile left = map_tile(map, (Spot){corner.col + (corner.col > 0 ? -1 : 1), corner.row});
    const Tile right =
        map_tile(map, (Spot){corner.col + (corner.col < map->cols - 1 ? 1 : -1), corner.row});
    if (tile_has(left, TRAIT_WALL) && tile_has(right, TRAIT_WALL))
        map_place(map, corner, left);
}

static void check_markers(Reader *reader)
{
    Level *level = reader->level;
    for (int i = 0; i < level->map.mover_count; i++)
        if (reader->mover_digits[i] >= 0)
            find_end(reader, &level->map.movers[i], &level->markers[reader->mover_digits[i]]);
    for (int i = 0; i < level->map.zone_count; i++) {
        Area *area = &level->map.zones[i].area;
        const Spot far = find_target(reader, area->first, &level->markers[reader->zone_digits[i]]);
        fill_corner(reader, area->first);
        fill_corner(reader, far);
        *area = area_between(area->first, far);
    }
    for (int digit = 0; digit < MARKER_COUNT; digit++) {
        const Marker *marker = &level->markers[digit];
        if (marker_has_target(marker) && reader->seen[digit] && !reader->seen[marker->target])
            fault_add(
                reader->faults, marker->line, 1,
                "marker %d moves to %d, which is not in the grid; put a %d where it should go",
                digit, marker->target, marker->target);
    }
}

/* With no start, and fewer tiles than other things, it is no attempt at a map, however small. */
static bool is_unlike_a_map(const Level *level, const Document *document)
{
    int tiles = 0;
    int others = 0;
    for (int i = 0; i < document->cols * document->rows; i++) {
        const uint32_t symbol = document->cells[i];
        const bool is_marker =
            symbol >= '0' && symbol <= '9' && level->markers[symbol - '0'].kind != MARKER_UNUSED;
        Tile tile;
        if (symbol == '@')
            return false;
        if (is_marker || tile_from_symbol(symbol, &tile))
            tiles += symbol != ' ';
        else
            others++;
    }
    return others > tiles;
}

/* A spreadsheet or a picture would otherwise get a fault for each cell. */
static bool is_mostly_junk(const Document *document)
{
    enum { LEAST_JUNK = 24 };
    int starts = 0;
    int junk = 0;
    int written = 0;
    for (int i = 0; i < document->cols * document->rows; i++) {
        const uint32_t symbol = document->cells[i];
        Tile tile;
        starts += symbol == '@';
        written += symbol != ' ';
        junk += (symbol < '0' || symbol > '9') && !tile_from_symbol(symbol, &tile);
    }
    return starts != 1 && junk >= LEAST_JUNK && junk * 5 > written;
}

void grid_read(Level *level, const Document *document, Faults *faults)
{
    Reader reader = {.level = level,
                     .document = document,
                     .faults = faults,
                     .first_line = document_first_line(document)};
    const Spot corner = {0, 0};
    if (document->rows == 0) {
        fault_add(faults, max_int(1, reader.first_line - 1), 1,
                  "the map has no grid; draw one below the header, with a start '@'");
        return;
    }
    if (is_unlike_a_map(level, document) || is_mostly_junk(document)) {
        FAULT(&reader, corner, NOT_A_MAP "much of it is not tiles");
        return;
    }
    for (int i = 0; i < MAX_MOVERS; i++)
        reader.mover_digits[i] = -1;
    for (int digit = 0; digit < MARKER_COUNT; digit++)
        if (marker_has_target(&level->markers[digit]))
            reader.is_target[level->markers[digit].target] = true;

    for (int row = 0; row < document->rows && !faults->dropped; row++)
        if (!is_misplaced_line(&reader, row) && !is_prose(&reader, row))
            read_row(&reader, row);
    check_markers(&reader);
    patrol_find_paths(&level->map);
    map_finish(&level->map);
    if (!reader.start_line)
        FAULT(&reader, corner, "the map has no start; put an '@' in the grid");
    if (reader.has_pull_ring && level->map.gate_count == 0)
        FAULT(&reader, reader.pull_ring,
              "a pull ring works the nearest gate, and there is none; draw one with 'G'");
    if (level->map.goal == GOAL_EXIT && !reader.has_exit)
        FAULT(&reader, corner,
              "the map has no exit; put an 'E' in the grid, or say 'goal: edge' or "
              "'goal: none' in the header");
}

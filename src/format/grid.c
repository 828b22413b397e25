#include "format/grid.h"

#include "base/utf8.h"
#include "core/patrol.h"
#include "format/placer.h"

typedef struct {
    Level *level;
    const Document *document;
    Faults *faults;
    int first_line;
    int start_line; /* 0 until there is one */
    bool has_exit;
    bool over_limit[TILE_COUNT];
    Placer placer;
    Spot pull_ring; /* the first, if it has any */
    bool has_pull_ring;
} Reader;

#define FAULT(reader, spot, ...) \
    fault_add((reader)->faults, (reader)->first_line + (spot).row, (spot).col + 1, __VA_ARGS__)

static bool is_known(const Level *level, uint32_t symbol)
{
    Tile tile;
    return tile_from_symbol(symbol, &tile) || markers_find(&level->markers, symbol);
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
    if (symbol >= '0' && symbol <= '9')
        FAULT(reader, spot, "marker %s is not defined; add a header line such as '%s: sign Hello'",
              text, text);
    else if (symbol == '\t')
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
        FAULT(reader, spot,
              "unknown tile '%s'; use a space, a digit or one of %s, or give it a header line as a "
              "marker",
              text, symbols);
}

/* A row of prose gets one fault, not one for each letter. */
static bool is_misplaced_line(Reader *reader, int row)
{
    bool has_word = false;
    for (Spot spot = {0, row}; spot.col < reader->document->cols; spot.col++) {
        const uint32_t symbol = document_symbol(reader->document, spot);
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
        const uint32_t symbol = document_symbol(reader->document, spot);
        if (symbol >= 'a' && symbol <= 'z' && !is_known(reader->level, symbol))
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

static void read_marker(Reader *reader, Spot spot, uint32_t symbol)
{
    const Marker *marker = markers_find(&reader->level->markers, symbol);
    if (!marker)
        complain_of_symbol(reader, spot, symbol);
    else if (!placer_add(&reader->placer, spot, marker))
        over_limit(reader, spot, TILE_BEETLE);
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
        else
            read_marker(reader, spot, symbol);
    }
}

/* With no start, and fewer tiles than other things, it is no attempt at a map, however small. */
static bool is_unlike_a_map(const Level *level, const Document *document)
{
    int tiles = 0;
    int others = 0;
    if (document_has_symbol(document, '@'))
        return false;
    for (int i = 0; i < document->cols * document->rows; i++) {
        const uint32_t symbol = document->cells[i];
        if (is_known(level, symbol))
            tiles += symbol != ' ';
        else
            others++;
    }
    return others > tiles;
}

/* A spreadsheet or a picture would otherwise get a fault for each cell. */
static bool is_mostly_junk(const Level *level, const Document *document)
{
    enum { LEAST_JUNK = 24 };
    int starts = 0;
    int junk = 0;
    int written = 0;
    for (int i = 0; i < document->cols * document->rows; i++)
        starts += document->cells[i] == '@';
    for (int i = 0; starts != 1 && i < document->cols * document->rows; i++) {
        const uint32_t symbol = document->cells[i];
        written += symbol != ' ';
        junk += (symbol < '0' || symbol > '9') && !is_known(level, symbol);
    }
    return junk >= LEAST_JUNK && junk * 5 > written;
}

static bool bird_has_ring(const Map *map)
{
    for (int i = 0; i < map->mover_count; i++)
        if (map->flying >> i & 1 && mover_is_ring(&map->movers[i]))
            return true;
    return false;
}

void grid_read(Level *level, const Document *document, Faults *faults)
{
    Reader reader = {.level = level,
                     .document = document,
                     .faults = faults,
                     .first_line = document_first_line(document),
                     .placer = {.level = level, .document = document, .faults = faults}};
    const Spot corner = {0, 0};
    if (document->rows == 0) {
        fault_add(faults, max_int(1, reader.first_line - 1), 1,
                  "the map has no grid; draw one below the header, with a start '@'");
        return;
    }
    if (is_unlike_a_map(level, document) || is_mostly_junk(level, document)) {
        FAULT(&reader, corner, NOT_A_MAP "much of it is not tiles");
        return;
    }
    for (int row = 0; row < document->rows && !faults->dropped; row++)
        if (!is_misplaced_line(&reader, row) && !is_prose(&reader, row))
            read_row(&reader, row);
    placer_finish(&reader.placer);
    patrol_find_paths(&level->map);
    map_finish(&level->map);
    if (!reader.start_line)
        FAULT(&reader, corner, "the map has no start; put an '@' in the grid");
    if (reader.has_pull_ring && level->map.gate_count == 0)
        FAULT(&reader, reader.pull_ring,
              "a pull ring works the nearest gate, and there is none; draw one with 'G'");
    if (goal_has_exit(level->map.goal) && !reader.has_exit)
        FAULT(&reader, corner,
              "the map has no exit; put an 'E' in the grid, or say 'goal: edge' or "
              "'goal: none' in the header");
    if (level->map.goal == GOAL_BIRD && map_bird(&level->map) && !bird_has_ring(&level->map))
        FAULT(&reader, map_bird(&level->map)->from,
              "the goal is to hook the bird, who has no ring; add a marker such as '3: ring on 1'");
    if (level->map.goal == GOAL_BIRD && !map_bird(&level->map))
        FAULT(&reader, corner,
              "the goal is the bird, and there is none; add a marker such as '1: bird to 2 in 5s'");
}

#include "format/marker.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "core/tile.h"
#include "format/rules.h"
#include "format/spelling.h"
#include "format/units.h"

enum {
    LONGEST_TRIP = 10 * 60 * TICKS_PER_SECOND,
    FIRST_ZONE = MOVER_KIND_COUNT,
    SIGN = FIRST_ZONE + ZONE_KIND_COUNT
};

/* The movers, the zones and the sign, each in the order of its kind. */
static const char *const names[SIGN + 1] = {"platform", "ring",  "bat",  "urchin",
                                            "beetle",   "rail",  "bird", "wind",
                                            "gravity",  "chase", "sign"};
static const char *const way_names[] = {"left", "right", "up", "down"};
static const Spot ways[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

bool marker_is_symbol(uint32_t symbol)
{
    Tile tile;
    if (symbol < 0x80)
        return symbol && strchr(LETTERS_AND_DIGITS, (int)symbol) &&
               !tile_from_symbol(symbol, &tile);
    return symbol != UTF8_REPLACEMENT && utf8_is_printable(symbol) && utf8_width(symbol) == 1;
}

bool marker_symbol_of(Span word, uint32_t *symbol)
{
    return word.length > 0 && utf8_decode(word.at, word.length, symbol) == word.length &&
           marker_is_symbol(*symbol);
}

SymbolText marker_symbol_text(uint32_t symbol)
{
    SymbolText text = {""};
    utf8_encode(symbol, text.text);
    return text;
}

/* Takes the next word, if it is that one. */
static bool skip(Span *words, const char *word)
{
    Span rest = *words;
    const bool is_next = span_is(span_word(&rest), word);
    *words = is_next ? rest : *words;
    return is_next;
}

static bool read_target(Marker *marker, Span *words, const char *preposition)
{
    return skip(words, preposition) &&
           marker_symbol_of(span_word(words), &marker->targets[marker->target_count++]);
}

static bool read_leg(Marker *marker, Span *words)
{
    Course *course = &marker->course;
    CourseLeg *leg = &course->legs[course->leg_count];
    const bool is_bird = marker->mover == MOVER_BIRD;
    leg->shakes = is_bird && skip(words, "shake");
    if (skip(words, "wait"))
        marker->target_count++;
    else if (!read_target(marker, words, "to") || !skip(words, "in"))
        return false;
    if (!units_parse_ticks(span_word(words), 1, LONGEST_TRIP, &leg->end_tick))
        return false;
    leg->end_tick += course->leg_count++ ? leg[-1].end_tick : 0;
    leg->perches = is_bird && (skip(words, "perch") || words->length == 0);
    return true;
}

static bool read_course(Marker *marker, Span words, Message *why)
{
    Course *course = &marker->course;
    const bool is_bird = marker->mover == MOVER_BIRD;
    bool is_sound = read_leg(marker, &words);
    while (is_sound && words.length > 0) {
        if (!is_bird && skip(&words, "from")) {
            is_sound = units_parse_ticks(words, 0, 2 * LONGEST_TRIP, &course->phase);
            break;
        }
        if (course->leg_count == MAX_COURSE_LEGS)
            return message_set(why, "a path may have up to %d legs", MAX_COURSE_LEGS);
        is_sound = read_leg(marker, &words);
    }
    int last = marker->target_count - 1;
    while (last > 0 && !marker->targets[last])
        last--;
    course->kind = is_bird                                               ? COURSE_FLIGHT
                   : last > 0 && marker->targets[last] == marker->symbol ? COURSE_CIRCUIT
                                                                         : COURSE_TO_AND_FRO;
    return is_sound ||
           message_set(why,
                       "expected '%s to DIGIT in TICKS', with no tile for the digit, 1 to %d "
                       "ticks, and perhaps more "
                       "such legs, 'wait TICKS' or %s",
                       names[marker->mover], LONGEST_TRIP,
                       is_bird ? "'perch'; 'shake' goes before its leg" : "'from TICK' after it");
}

static bool read_mover(Marker *marker, Span words, Message *why)
{
    Span rest = words;
    if (marker->mover == MOVER_RAIL) {
        /* It never goes by itself. */
        marker->course = (Course){.leg_count = 1, .legs = {{.end_tick = LONGEST_TRIP}}};
        return (read_target(marker, &words, "to") && words.length == 0) ||
               message_set(why, "expected 'rail to DIGIT'");
    }
    if (marker->mover == MOVER_BIRD || !skip(&rest, "on"))
        return read_course(marker, words, why);
    return (read_target(marker, &words, "on") && words.length == 0) ||
           message_set(why, "expected '%s on DIGIT', with the digit of what carries it",
                       names[marker->mover]);
}

static bool read_gravity(Marker *marker, Span name, Message *why)
{
    Gravity *gravity = &marker->zone.gravity;
    Spelling spelling = spelling_of(name);
    for (const NamedValue *planet = TUNABLE(planet)->names; planet->name; planet++) {
        if (spelling_offer(&spelling, planet->name)) {
            gravity->share_of_earth = planet->value / preset_base().planet;
            span_copy(span_of(planet->name), marker->words, sizeof marker->words);
            return true;
        }
    }
    for (int preset = 0; preset <= PRESET_CLASSIC; preset++) {
        if (spelling_offer(&spelling, preset_names[preset])) {
            const Tuning tuning = preset_tuning((Preset)preset);
            *gravity = (Gravity){.jump_model = tuning.jump_model,
                                 .jump_speed = tuning.jump_speed,
                                 .gravity = tuning.gravity,
                                 .fall_speed = tuning.fall_speed,
                                 .jump_cut = tuning.jump_cut,
                                 .apex_gravity = tuning.apex_gravity};
            span_copy(span_of(preset_names[preset]), marker->words, sizeof marker->words);
            return true;
        }
    }
    return spelling_complain(&spelling, "planet or kind of jump", why);
}

static bool read_zone(Marker *marker, Span words, Message *why)
{
    Zone *zone = &marker->zone;
    int way = 0;
    double speed = 0;
    if (zone->kind == ZONE_GRAVITY)
        return read_gravity(marker, span_word(&words), why) &&
               ((read_target(marker, &words, "to") && words.length == 0) ||
                message_set(why, "expected 'gravity NAME to DIGIT'"));
    if (!spelling_choose(span_word(&words), way_names, COUNT_OF(way_names), "direction", &way, why))
        return false;
    if (!units_parse(span_word(&words), QUANTITY_SPEED, &speed) || speed < 0.1 ||
        speed > (double)MAX_MOVER_SPEED || !read_target(marker, &words, "to") || words.length > 0)
        return message_set(why,
                           "expected '%s DIRECTION SPEED to DIGIT', with a speed from 0.1 to %d",
                           names[FIRST_ZONE + zone->kind], MAX_MOVER_SPEED);
    zone->way = ways[way];
    zone->speed = (float)speed;
    return true;
}

static bool parse(Marker *marker, Span value, Message *why)
{
    int choice = 0;
    marker->kind = MARKER_FAULTY;
    if (!spelling_choose(span_word(&value), names, COUNT_OF(names), "marker", &choice, why))
        return false;
    if (choice == SIGN) {
        span_copy(value, marker->words, sizeof marker->words);
        marker->kind = MARKER_SIGN;
        return value.length > 0 || message_set(why, "the sign needs some words after 'sign'");
    }
    const bool is_zone = choice >= FIRST_ZONE;
    if (is_zone)
        marker->zone.kind = (ZoneKind)(choice - FIRST_ZONE);
    else
        marker->mover = (MoverKind)choice;
    if (!(is_zone ? read_zone : read_mover)(marker, span_uncommented(value), why))
        return false;
    marker->kind = is_zone ? MARKER_ZONE : marker->course.leg_count ? MARKER_MOVER : MARKER_RIDER;
    return true;
}

const char *marker_mover_name(MoverKind kind)
{
    return names[kind];
}

const char *marker_name(const Marker *marker)
{
    return names[marker->kind == MARKER_SIGN   ? SIGN
                 : marker->kind == MARKER_ZONE ? FIRST_ZONE + (int)marker->zone.kind
                                               : (int)marker->mover];
}

const char *marker_way_name(Spot way)
{
    int i = 0;
    while (i < COUNT_OF(ways) - 1 && !spot_equal(ways[i], way))
        i++;
    return way_names[i];
}

static void write_course(Buffer *out, const Marker *marker)
{
    const Course *course = &marker->course;
    for (int i = 0; i < course->leg_count; i++) {
        const CourseLeg *leg = &course->legs[i];
        buffer_printf(out, "%s to %s in %d%s", leg->shakes ? " shake" : "",
                      marker_symbol_text(marker->targets[i]).text,
                      leg->end_tick - (i ? leg[-1].end_tick : 0), leg->perches ? " perch" : "");
    }
    buffer_printf(out, " from %d", course->phase);
}

void marker_write(Buffer *out, const Marker *marker)
{
    const Zone *zone = &marker->zone;
    const SymbolText target = marker_symbol_text(marker->targets[0]);
    char speed[VALUE_SIZE];
    buffer_puts(out, marker_name(marker));
    if (marker->kind == MARKER_MOVER)
        write_course(out, marker);
    else if (marker->kind == MARKER_RIDER)
        buffer_printf(out, " on %s", target.text);
    else if (zone->kind == ZONE_GRAVITY)
        buffer_printf(out, " %s to %s", marker->words, target.text);
    else
        buffer_printf(out, " %d,%d %s to %s", zone->way.col, zone->way.row,
                      rules_number_text(zone->speed, speed), target.text);
}

/* Where it is in the list, or would go. */
static int place_of(const Markers *markers, uint32_t symbol)
{
    int low = 0;
    for (int high = markers->count; low < high;) {
        const int middle = (low + high) / 2;
        if (markers->list[middle].symbol < symbol)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const Marker *markers_find(const Markers *markers, uint32_t symbol)
{
    const int place = place_of(markers, symbol);
    return place < markers->count && markers->list[place].symbol == symbol ? &markers->list[place]
                                                                           : NULL;
}

static Marker *find_or_add(Markers *markers, uint32_t symbol)
{
    const int place = place_of(markers, symbol);
    if (!markers_find(markers, symbol)) {
        markers->list = memory_resize(markers->list, (size_t)markers->count + 1, sizeof(Marker));
        memmove(markers->list + place + 1, markers->list + place,
                (size_t)(markers->count++ - place) * sizeof(Marker));
        markers->list[place] = (Marker){.symbol = symbol};
    }
    return &markers->list[place];
}

bool markers_read(Markers *markers, uint32_t symbol, Span value, int line, Message *why)
{
    if (markers->count >= MAX_MARKERS)
        return message_set(why, "too many markers: the limit is %d", MAX_MARKERS);
    Marker *listed = find_or_add(markers, symbol);
    listed->line = line;
    if (!parse(listed, value, why)) {
        listed->target_count = 0;
        return false;
    }
    const Marker marker = *listed; /* the list may move */
    for (int i = 0; i < marker.target_count; i++)
        if (marker.targets[i])
            find_or_add(markers, marker.targets[i])->is_target = true;
    return true;
}

Markers markers_copy(const Markers *markers)
{
    return (Markers){memory_copy(markers->list, (size_t)markers->count * sizeof(Marker)),
                     markers->count};
}

void markers_free(Markers *markers)
{
    free(markers->list);
    *markers = (Markers){0};
}

#include "format/marker.h"

#include "format/spelling.h"
#include "format/units.h"

enum {
    LONGEST_TRIP = 10 * 60 * TICKS_PER_SECOND,
    FIRST_ZONE = MOVER_KIND_COUNT,
    SIGN = FIRST_ZONE + ZONE_KIND_COUNT
};

/* The movers, the zones and the sign, each in the order of its kind. */
static const char *const names[SIGN + 1] = {"platform", "ring", "bat",     "urchin", "beetle",
                                            "rail",     "wind", "gravity", "chase",  "sign"};
static const char *const way_names[] = {"left", "right", "up", "down"};
static const Spot ways[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

static bool read_target(Marker *marker, Span *words)
{
    return span_is(span_word(words), "to") &&
           span_whole(span_word(words), 0, MARKER_COUNT - 1, &marker->target);
}

static bool read_path(Marker *marker, Span words, Message *why)
{
    if (marker->mover == MOVER_RAIL) {
        marker->ticks = LONGEST_TRIP; /* it never goes by itself */
        return (read_target(marker, &words) && words.length == 0) ||
               message_set(why, "expected 'rail to DIGIT'");
    }
    return (read_target(marker, &words) && span_is(span_word(&words), "in") &&
            units_parse_ticks(span_word(&words), 1, LONGEST_TRIP, &marker->ticks) &&
            (words.length == 0 ||
             (span_is(span_word(&words), "from") &&
              units_parse_ticks(words, 0, 2 * LONGEST_TRIP, &marker->phase)))) ||
           message_set(why,
                       "expected '%s to DIGIT in TICKS', with 1 to %d ticks, and perhaps 'from "
                       "TICK' after it",
                       names[marker->mover], LONGEST_TRIP);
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
               ((read_target(marker, &words) && words.length == 0) ||
                message_set(why, "expected 'gravity NAME to DIGIT'"));
    if (!spelling_choose(span_word(&words), way_names, COUNT_OF(way_names), "direction", &way, why))
        return false;
    if (!units_parse(span_word(&words), QUANTITY_SPEED, &speed) || speed < 0.1 ||
        speed > (double)MAX_MOVER_SPEED || !read_target(marker, &words) || words.length > 0)
        return message_set(why,
                           "expected '%s DIRECTION SPEED to DIGIT', with a speed from 0.1 to %d",
                           names[FIRST_ZONE + zone->kind], MAX_MOVER_SPEED);
    zone->way = ways[way];
    zone->speed = (float)speed;
    return true;
}

bool marker_parse(Marker *marker, Span value, Message *why)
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
    if (!(is_zone ? read_zone : read_path)(marker, span_uncommented(value), why))
        return false;
    marker->kind = is_zone ? MARKER_ZONE : MARKER_MOVER;
    return true;
}

const char *marker_mover_name(MoverKind kind)
{
    return names[kind];
}

void marker_write(Buffer *out, const Marker *marker)
{
    const Zone *zone = &marker->zone;
    char speed[VALUE_SIZE];
    if (marker->kind == MARKER_MOVER)
        buffer_printf(out, "%s to %d in %d from %d", names[marker->mover], marker->target,
                      marker->ticks, marker->phase);
    else if (zone->kind == ZONE_GRAVITY)
        buffer_printf(out, "gravity %s to %d", marker->words, marker->target);
    else
        buffer_printf(out, "%s %d,%d %s to %d", names[FIRST_ZONE + zone->kind], zone->way.col,
                      zone->way.row, rules_number_text(zone->speed, speed), marker->target);
}

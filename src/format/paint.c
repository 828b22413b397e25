#include "format/paint.h"

#include <stdlib.h>

#include "base/maths.h"
#include "format/spelling.h"

static bool parse_24bit(Span word, Tint *tint, Message *why)
{
    enum { DIGITS = 6 };
    Span opacity = word;
    Span digits = word;
    const bool is_sheer = span_cut(&opacity, '/', &digits);
    if (!is_sheer)
        digits = word;
    if (span_starts(digits, "#"))
        digits = (Span){digits.at + 1, digits.length - 1};
    if (digits.length != DIGITS || !span_is_made_of(digits, "0123456789abcdefABCDEF") ||
        (is_sheer && !span_whole(opacity, 0, OPAQUE, &tint->opacity)))
        return message_set(why,
                           "a 24-bit colour is like 4f9a45, or 4f9a45/30 if it is 30 percent "
                           "opaque; not '%.*s'",
                           SPAN_SHOWN(word));
    char text[DIGITS + 1];
    span_copy(digits, text, sizeof text);
    tint->colour = (Colour)strtoul(text, NULL, 16);
    return true;
}

static bool parse_numbered(Span word, ColourDepth depth, Tint *tint, Message *why)
{
    static const char *const names[] = {
        "black",        "red",           "green",       "yellow",         "blue",
        "magenta",      "cyan",          "white",       "grey",           "bright-red",
        "bright-green", "bright-yellow", "bright-blue", "bright-magenta", "bright-cyan",
        "bright-white"};
    int number = 0;
    if (depth == DEPTH_16 && !spelling_choose(word, names, COUNT_OF(names), "colour", &number, why))
        return false;
    if (depth == DEPTH_256 && !span_whole(word, 0, 255, &number))
        return message_set(why, "one of 256 colours is a number from 0 to 255, not '%.*s'",
                           SPAN_SHOWN(word));
    tint->colour = colour_numbered(number);
    return true;
}

static bool parse_ramp(Ramp *ramp, Span words, ColourDepth depth, Message *why)
{
    for (ramp->count = 0; words.length > 0; ramp->count++) {
        if (ramp->count == MAX_STOPS)
            return message_set(why, "a ramp can have at most %d colours", MAX_STOPS);
        const Span word = span_word(&words);
        Tint *tint = &ramp->stops[ramp->count];
        *tint = (Tint){0, span_is(word, "-") ? 0 : OPAQUE};
        if (tint->opacity && !(depth == DEPTH_24BIT ? parse_24bit(word, tint, why)
                                                    : parse_numbered(word, depth, tint, why)))
            return false;
    }
    return true;
}

bool paint_parse(Paint *paint, Span text, Message *why)
{
    if (paint->hour_count == MAX_HOURS)
        return message_set(why, "colours can be given for at most %d hours", MAX_HOURS);
    for (ColourDepth depth = DEPTH_24BIT; depth >= DEPTH_16; depth--) {
        Span words = text;
        const bool more = span_cut(&text, '|', &words);
        words = span_trim(more ? words : text);
        if (words.length == 0 || more != (depth > DEPTH_16))
            return message_set(why, "give the colours for 24 bits, for 256 and for 16, with '|' "
                                    "between them, such as '4f9a45 | 71 | green'");
        if (!parse_ramp(&paint->ramps[paint->hour_count][depth - DEPTH_16], words, depth, why))
            return false;
    }
    paint->hour_count++;
    return true;
}

static Tint blend(Tint from, Tint to, int percent)
{
    /* What is clear has no colour of its own to give. */
    return (Tint){colour_mix(from.opacity ? from.colour : to.colour,
                             to.opacity ? to.colour : from.colour, percent),
                  from.opacity + (to.opacity - from.opacity) * percent / 100};
}

static Tint blended_at(const Ramp *ramp, int place)
{
    const int percent = (place * (ramp->count - 1) + 5) * 100 / RAMP_END;
    const int stop = percent / 100;
    return blend(ramp->stops[stop], ramp->stops[min_int(stop + 1, ramp->count - 1)], percent % 100);
}

Tint paint_at(const Paint *paint, ColourDepth depth, int hour, int place)
{
    assert(hour >= 0 && hour <= LAST_HOUR && place >= 0 && place <= RAMP_END);
    if (paint->hour_count == 0 || depth == DEPTH_NONE)
        return (Tint){0};
    const int percent = hour * (paint->hour_count - 1) * 100 / LAST_HOUR;
    if (depth != DEPTH_24BIT) {
        const Ramp *ramp = &paint->ramps[(percent + 50) / 100][depth - DEPTH_16];
        return ramp->stops[place * ramp->count / (RAMP_END + 1)];
    }
    const int earlier = percent / 100;
    const int later = min_int(earlier + 1, paint->hour_count - 1);
    return blend(blended_at(&paint->ramps[earlier][depth - DEPTH_16], place),
                 blended_at(&paint->ramps[later][depth - DEPTH_16], place), percent % 100);
}

int paint_stop_count(const Paint *paint, ColourDepth depth)
{
    return depth == DEPTH_NONE ? 0 : paint->ramps[0][depth - DEPTH_16].count;
}

Tint paint_stop(const Paint *paint, ColourDepth depth, int hour, int stop)
{
    const int last = paint_stop_count(paint, depth) - 1;
    return paint_at(paint, depth, hour, last > 0 ? min_int(stop, last) * RAMP_END / last : 0);
}

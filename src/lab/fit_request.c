#include "lab/fit_request.h"

#include <string.h>

#include "format/spelling.h"
#include "format/units.h"

typedef enum { FIGURE_APEX, FIGURE_AIR_TICKS, FIGURE_DISTANCE, FIGURE_COUNT } Figure;

enum { MOST_UNITS = 100000 };

static const char *const figure_names[FIGURE_COUNT] = {"apex", "air_ticks", "distance"};

static bool read_figure(Span name, Span value, FitRequest *request, Message *why)
{
    int figure = 0;
    double length = 0;
    if (!spelling_choose(span_trim(name), figure_names, FIGURE_COUNT, "figure", &figure, why))
        return false;
    float *field = figure == FIGURE_APEX ? &request->apex : &request->distance;
    if (figure == FIGURE_AIR_TICKS ? request->air_ticks > 0 : *field > 0)
        return message_set(why, "%s is given twice", figure_names[figure]);
    if (figure == FIGURE_AIR_TICKS)
        return units_parse_ticks(value, 1, LONGEST_TRACK_TICKS, &request->air_ticks) ||
               message_set(why,
                           "air_ticks must be a whole number from 1 to %d, not '%.*s'; give it %s",
                           LONGEST_TRACK_TICKS, SPAN_SHOWN(value), units_advice(QUANTITY_TIME));
    if (!units_parse(value, QUANTITY_LENGTH, &length) || length < 0.1 ||
        length > (double)MOST_UNITS)
        return message_set(why, "%s must be a number from 0.1 to %d, not '%.*s'; give it %s",
                           figure_names[figure], MOST_UNITS, SPAN_SHOWN(value),
                           units_advice(QUANTITY_LENGTH));
    *field = (float)length;
    return true;
}

bool fit_request_has_figure(Span name)
{
    for (int i = 0; i < FIGURE_COUNT; i++)
        if (span_is(name, figure_names[i]))
            return true;
    return false;
}

static Span without_commas(Span text)
{
    text = span_trim(text);
    while (text.length > 0 && strchr(", ", text.at[text.length - 1]))
        text.length--;
    return text;
}

/* Takes a value off the text. It runs up to the word before the next '=', so it may have spaces. */
static Span take_value(Span *text)
{
    const char *equals = memchr(text->at, '=', text->length);
    Span value = *text;
    if (equals) {
        value = without_commas((Span){text->at, (size_t)(equals - text->at)});
        while (value.length > 0 && !strchr(", ", value.at[value.length - 1]))
            value.length--;
    }
    const char *rest = equals ? value.at + value.length : text->at + text->length;
    *text = (Span){rest, (size_t)(text->at + text->length - rest)};
    return without_commas(value);
}

bool fit_request_parse(Span text, FitRequest *request, Message *why)
{
    *request = (FitRequest){0};
    do {
        Span name;
        if (!span_cut(&text, '=', &name))
            return message_set(why, "expected figures such as " FIT_REQUEST_EXAMPLE ", not '%.*s'",
                               SPAN_SHOWN(text));
        if (!read_figure(name, take_value(&text), request, why))
            return false;
    } while (text.length > 0);
    return true;
}

bool fit_request_grant(FitRequest request, Preset preset, Tuning *tuning, Message *why)
{
    const bool is_met = fit_jump(tuning, request);
    Track track = track_of_jump(tuning, HELD_THROUGHOUT);
    const JumpFigures found = track_figures(&track);
    const bool falls_too_slowly = track.count > 2 && !tuning_uses(tuning, TUNABLE(rise_ticks)) &&
                                  -track.rise_speeds[track.count - 2] >= tuning->fall_speed;
    track_free(&track);
    *why = (Message){""};
    if (!is_met)
        message_set(why,
                    "%s cannot do that. The nearest is apex=%.2f,air_ticks=%d%s,distance=%.2f.%s",
                    preset_names[preset], found.apex, found.air_ticks, found.landed ? "" : "+",
                    found.distance,
                    falls_too_slowly ? " It falls at its fall_speed, so try raising that." : "");
    else if (falls_too_slowly && jump_is_lopsided(found))
        message_set(why,
                    "This jump rises for only %d of its %d ticks. For an even arc, raise "
                    "fall_speed and ask again.",
                    found.apex_tick, found.air_ticks);
    return is_met;
}

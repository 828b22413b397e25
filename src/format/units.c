#include "format/units.h"

#include <string.h>

#include "base/buffer.h"
#include "core/geometry.h"

typedef struct {
    const char *short_name, *name, *plural;
    double size;
} Unit;

static const Unit lengths[] = {
    {"u", "unit", "units", 1},
    {"c", "column", "columns", CELL_WIDTH},
    {"r", "row", "rows", CELL_HEIGHT},
    {0},
};

static const Unit times[] = {
    {"t", "tick", "ticks", 1},
    {"s", "second", "seconds", TICKS_PER_SECOND},
    {"ms", "millisecond", "milliseconds", TICKS_PER_SECOND / 1000.0},
    {0},
};

/* 0 if it is none of them. */
static double size_of(Span word, const Unit *unit)
{
    word = span_trim(word);
    while (unit->name && !span_is(word, unit->short_name) && !span_is(word, unit->name) &&
           !span_is(word, unit->plural))
        unit++;
    return unit->size;
}

/* A length, over as many times as the quantity has: "r/s" is a speed, and "r/s/s" more. */
static double size_of_unit(Span unit, Quantity quantity)
{
    static const int divisions[QUANTITY_COUNT] = {
        [QUANTITY_SPEED] = 1, [QUANTITY_ACCELERATION] = 2};
    if (quantity == QUANTITY_PLAIN || quantity == QUANTITY_TIME)
        return quantity == QUANTITY_TIME ? size_of(unit, times) : 0;
    double size = 1;
    for (int i = 0; i <= divisions[quantity]; i++) {
        Span part = unit;
        if (i < divisions[quantity] && !span_cut(&unit, '/', &part))
            return 0;
        const double part_size = size_of(part, i ? times : lengths);
        if (part_size == 0)
            return 0;
        size = i ? size / part_size : part_size;
    }
    return size;
}

bool units_parse(Span text, Quantity quantity, double *number)
{
    Span digits = {text.at, 0};
    while (digits.length < text.length && strchr("0123456789.eE+-", text.at[digits.length]))
        digits.length++;
    const Span unit = {text.at + digits.length, text.length - digits.length};
    const double size = unit.length ? size_of_unit(unit, quantity) : 1;
    if (size == 0 || !span_number(digits, number))
        return false;
    *number *= size;
    if (quantity == QUANTITY_TIME && size != 1)
        *number = floor(*number + 0.5);
    return isfinite(*number);
}

bool units_parse_ticks(Span text, int low, int high, int *ticks)
{
    double number = 0;
    if (!units_parse(text, QUANTITY_TIME, &number) || number < low || number > high ||
        number != floor(number))
        return false;
    *ticks = (int)number;
    return true;
}

const char *units_advice(Quantity quantity)
{
    static const char *const advice[QUANTITY_COUNT] = {
        [QUANTITY_PLAIN] = "",
        [QUANTITY_LENGTH] =
            "in units, or add r for rows or c for columns (1r is 16 units, 1c is 8)",
        [QUANTITY_TIME] = "in ticks, or add s or ms (1s is 60 ticks)",
        [QUANTITY_SPEED] = "in units a tick, or add r/s, c/s or u/s (15c/s is 2)",
        [QUANTITY_ACCELERATION] = "in units a tick each tick, or add r/s/s, c/s/s or u/s/s",
    };
    return advice[quantity];
}

UnitsText units_text(double number, Quantity quantity)
{
    const char *per = quantity == QUANTITY_SPEED ? "/s" : quantity == QUANTITY_LENGTH ? "" : "/s/s";
    const double units = number * pow(TICKS_PER_SECOND, (double)strlen(per) / 2);
    UnitsText words = {""};
    if (quantity == QUANTITY_TIME)
        text_printf(words.text, sizeof words.text, "%.3gs", number / TICKS_PER_SECOND);
    else if (quantity != QUANTITY_PLAIN)
        text_printf(words.text, sizeof words.text, "%.4gr%s = %.4gc%s", units / CELL_HEIGHT, per,
                    units / CELL_WIDTH, per);
    return words;
}

char *time_text(int ticks, char into[CLOCK_SIZE])
{
    const int seconds = ticks / TICKS_PER_SECOND;
    const int hundredths = ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND;
    if (seconds < 3600)
        return text_printf(into, CLOCK_SIZE, "%d:%02d.%02d", seconds / 60, seconds % 60,
                           hundredths);
    return text_printf(into, CLOCK_SIZE, "%d:%02d:%02d.%02d", seconds / 3600, seconds / 60 % 60,
                       seconds % 60, hundredths);
}

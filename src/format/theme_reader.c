#include "format/theme_reader.h"

#include <string.h>

#include "base/maths.h"
#include "format/fields.h"
#include "format/spelling.h"

/* No glyph that means something in play, such as '@', '#', 'o' or '^', is among them. */
#define SCENERY_GLYPHS ".,:'`\"_-!|/\\()"
#define NOTHING 'x'

typedef enum {
    VALUE_PAINT,
    VALUE_NUMBER,
    VALUE_NUMBERS,
    VALUE_SCATTER,
    VALUE_PICTURE,
    VALUE_EDGE,
    VALUE_KIND,
    VALUE_FIGURE,
    VALUE_ROW,
} ValueType;

typedef struct {
    const char *name;
    ValueType type;
    bool of_layer;
    size_t offset;
    float low, high;
} ThemeKey;

#define OF_THEME(name, type, field, ...)                               \
    {                                                                  \
        name, VALUE_##type, false, offsetof(Theme, field), __VA_ARGS__ \
    }
#define OF_LAYER(name, type, field, ...)                                      \
    {                                                                         \
        name, VALUE_##type, true, offsetof(BackdropLayer, field), __VA_ARGS__ \
    }

static const ThemeKey keys[] = {
    OF_THEME("sky", PAINT, sky, 0, 0),
    OF_THEME("stars", SCATTER, stars, 0, 100),
    OF_THEME("star_colour", PAINT, stars.paint, 0, 0),
    OF_THEME("sun", PAINT, sun.paint, 0, 0),
    OF_THEME("sun_radius", NUMBER, sun.radius, 0, 100),
    OF_THEME("sun_across", NUMBERS, sun_across, 0, 100),
    OF_THEME("sun_height", NUMBERS, sun_height, -100, 100),
    OF_THEME("top", PAINT, top, 0, 0),
    OF_THEME("side", PAINT, side, 0, 0),
    OF_THEME("underside", PAINT, underside, 0, 0),
    OF_THEME("crust", SCATTER, crust, 100, 100),
    OF_THEME("rock", PAINT, rock, 0, 0),
    OF_THEME("grain", SCATTER, grain, 0, 100),
    OF_THEME("grain_colour", PAINT, grain.paint, 0, 0),
    OF_THEME("courses", PICTURE, courses, 0, 0),
    OF_THEME("tufts", SCATTER, tufts, 0, 100),
    OF_THEME("tuft_colour", PAINT, tufts.paint, 0, 0),
    OF_THEME("hangings", SCATTER, hangings, 0, 100),
    OF_THEME("hanging_colour", PAINT, hangings.paint, 0, 0),
    OF_THEME("ornaments", NUMBER, ornaments.percent, 0, 20),
    OF_THEME("ornament_1", PICTURE, ornament[0], 0, 0),
    OF_THEME("ornament_2", PICTURE, ornament[1], 0, 0),
    OF_THEME("ornament_3", PICTURE, ornament[2], 0, 0),
    OF_THEME("ornament_colour", PAINT, ornaments.paint, 0, 0),
    OF_THEME("ornament_light", PAINT, ornament_light.paint, 0, 0),
    OF_THEME("ornament_radius", NUMBER, ornament_light.radius, 0, 10),
    OF_THEME("lantern", PAINT, lantern.paint, 0, 0),
    OF_THEME("lantern_radius", NUMBER, lantern.radius, 0, 40),
    OF_THEME("chase", SCATTER, chase, 0, 100),
    OF_THEME("chase_colour", PAINT, chase.paint, 0, 0),
    OF_THEME("motes", SCATTER, motes, 0, 10),
    OF_THEME("mote_colour", PAINT, motes.paint, 0, 0),
    OF_THEME("mote_speed", NUMBERS, mote_speed, -20, 20),
    OF_LAYER("distance", NUMBER, distance, 1, 1000),
    OF_LAYER("width", NUMBER, width, 1, 4096),
    OF_LAYER("storey", NUMBER, storey, 0, 1024),
    OF_LAYER("drift", NUMBER, drift, -3, 3),
    OF_LAYER("roughness", NUMBER, roughness, 0, 20),
    OF_LAYER("edge", EDGE, edge, 0, 0),
    OF_LAYER("kind", KIND, is_light, 0, 0),
    OF_LAYER("from", NUMBERS, bottom, -100, 1024),
    OF_LAYER("to", NUMBERS, top, -100, 1024),
    OF_LAYER("row", ROW, pattern, 0, 0),
    OF_LAYER("figure", FIGURE, figure, 0, 0),
    OF_LAYER("size", NUMBER, size, 1, 400),
    OF_LAYER("across", NUMBERS, across, -100, 200),
    OF_LAYER("height", NUMBERS, height, -100, 100),
    OF_LAYER("colour", PAINT, paint, 0, 0),
};

static bool read_number(float *number, Span word, const ThemeKey *key, Message *why)
{
    double value = 0;
    if (!span_number(word, &value) || value < key->low || value > key->high)
        return message_set(why, "%s takes a number from %g to %g, not '%.*s'", key->name,
                           (double)key->low, (double)key->high, SPAN_SHOWN(word));
    *number = (float)value;
    return true;
}

static bool read_numbers(Numbers *numbers, Span words, const ThemeKey *key, Message *why)
{
    for (numbers->count = 0; numbers->count == 0 || words.length > 0; numbers->count++) {
        if (numbers->count == MAX_NUMBERS)
            return message_set(why, "%s takes at most %d numbers", key->name, MAX_NUMBERS);
        if (!read_number(&numbers->values[numbers->count], span_word(&words), key, why))
            return false;
    }
    return true;
}

static bool read_glyphs(char glyphs[PICTURE_COLS + 1], Span word, Message *why)
{
    if (word.length > PICTURE_COLS || !span_is_made_of(word, SCENERY_GLYPHS "x"))
        return message_set(why, "expected 1 to %d of the glyphs %s, or %c for none; not '%.*s'",
                           PICTURE_COLS, SCENERY_GLYPHS, NOTHING, SPAN_SHOWN(word));
    span_copy(word, glyphs, PICTURE_COLS + 1);
    for (char *gap = strchr(glyphs, NOTHING); gap; gap = strchr(gap, NOTHING))
        *gap = ' ';
    return true;
}

static bool read_scatter(Scatter *scatter, Span words, const ThemeKey *key, Message *why)
{
    const bool is_everywhere = key->low == key->high;
    scatter->percent = key->high;
    return (is_everywhere || read_number(&scatter->percent, span_word(&words), key, why)) &&
           read_glyphs(scatter->glyphs, words, why);
}

static bool read_picture(Picture *picture, Span words, Message *why)
{
    for (picture->count = 0; picture->count == 0 || words.length > 0; picture->count++) {
        if (picture->count == MAX_PICTURE_ROWS)
            return message_set(why, "a picture can have at most %d rows", MAX_PICTURE_ROWS);
        if (!read_glyphs(picture->rows[picture->count], span_word(&words), why))
            return false;
    }
    return true;
}

static bool read_row(Pattern *pattern, Span word, Message *why)
{
    if (pattern->rows == PATTERN_ROWS || word.length > PATTERN_COLS || !span_is_made_of(word, ".M"))
        return message_set(why, "a layer can have %d rows of up to %d tiles, each M or '.'",
                           PATTERN_ROWS, PATTERN_COLS);
    for (size_t col = 0; col < word.length; col++)
        pattern->bits[pattern->rows] |= (uint64_t)(word.at[col] == 'M') << col;
    pattern->cols = max_int(pattern->cols, (int)word.length);
    pattern->rows++;
    return true;
}

static bool read_value(void *field, Span value, const ThemeKey *key, Message *why)
{
    static const char *const edges[EDGE_COUNT] = {"smooth", "sharp", "steps"};
    static const char *const kinds[] = {"solid", "light"};
    int choice = 0;
    bool sound = false;
    switch (key->type) {
    case VALUE_PAINT:
        return paint_parse(field, value, why);
    case VALUE_NUMBER:
        return read_number(field, value, key, why);
    case VALUE_NUMBERS:
        return read_numbers(field, value, key, why);
    case VALUE_SCATTER:
        return read_scatter(field, value, key, why);
    case VALUE_PICTURE:
        return read_picture(field, value, why);
    case VALUE_ROW:
        return read_row(field, value, why);
    case VALUE_FIGURE:
        return (*(const Figure **)field = figure_find(value, why)) != NULL;
    case VALUE_EDGE:
        sound = spelling_choose(value, edges, EDGE_COUNT, "edge", &choice, why);
        *(EdgeShape *)field = (EdgeShape)choice;
        return sound;
    default:
        sound = spelling_choose(value, kinds, COUNT_OF(kinds), "kind", &choice, why);
        *(bool *)field = choice;
        return sound;
    }
}

static bool add_layer(Theme *theme, Message *why)
{
    if (theme->layer_count == MAX_LAYERS)
        return message_set(why, "a theme can have at most %d layers", MAX_LAYERS);
    theme->layers[theme->layer_count++] = (BackdropLayer){.distance = 4, .width = 80, .size = 30};
    return true;
}

static bool read_field(void *context, Span name, Span value, Message *why)
{
    Theme *theme = context;
    Spelling spelling = spelling_of(name);
    if (spelling_offer(&spelling, "layer"))
        return add_layer(theme, why);
    for (const ThemeKey *key = keys; key < keys + COUNT_OF(keys); key++) {
        if (!spelling_offer(&spelling, key->name))
            continue;
        if (key->of_layer && theme->layer_count == 0)
            return message_set(why, "%s belongs to a layer, so put 'layer: NAME' above it",
                               key->name);
        char *owner =
            key->of_layer ? (char *)&theme->layers[theme->layer_count - 1] : (char *)theme;
        return read_value(owner + key->offset, span_uncommented(value), key, why);
    }
    return spelling_complain(&spelling, "theme key", why);
}

static bool is_opaque(const Paint *paint)
{
    for (int hour = 0; hour < paint->hour_count; hour++)
        for (int depth = 0; depth < COUNT_OF(paint->ramps[hour]); depth++)
            for (int stop = 0; stop < paint->ramps[hour][depth].count; stop++)
                if (paint->ramps[hour][depth].stops[stop].opacity != OPAQUE)
                    return false;
    return paint->hour_count > 0;
}

static void require_opaque(const Paint *paint, const char *name, Faults *faults)
{
    if (!is_opaque(paint))
        fault_add(faults, 0, 0, "a theme needs a line '%s', with no '-' or '/' in its colours",
                  name);
}

/* Its glyph is what shows that it holds, whatever the sky behind it is. */
static void require_surface(const Paint *paint, const char *name, Faults *faults)
{
    bool stands_out = true;
    require_opaque(paint, name, faults);
    for (int i = 0; is_opaque(paint) && i < paint->hour_count * COUNT_OF(paint->ramps[0]); i++) {
        const Ramp *ramp =
            &paint->ramps[i / COUNT_OF(paint->ramps[0])][i % COUNT_OF(paint->ramps[0])];
        stands_out &=
            ramp->count == 2 && colour_contrast(ramp->stops[0].colour, ramp->stops[1].colour) >= 3;
    }
    if (!stands_out)
        fault_add(faults, 0, 0,
                  "'%s' needs two colours at each depth, a background and a glyph, with a contrast "
                  "of 3 to 1",
                  name);
}

bool theme_parse(Theme *theme, Span text, Faults *faults)
{
    static const FileFormat format = {"theme", 2, true};
    const int before = faults->count;
    *theme = (Theme){.crust = {100, "\"", {0}}};
    if (fields_parse(text, &format, read_field, theme, faults) != FILE_SOUND)
        return false;
    require_opaque(&theme->sky, "sky", faults);
    require_surface(&theme->top, "top", faults);
    require_surface(&theme->side, "side", faults);
    require_surface(&theme->underside, "underside", faults);
    require_opaque(&theme->rock, "rock", faults);
    return faults->count == before;
}

#include "format/sprites.h"

#include <assert.h>

#include "base/trig.h"
#include "format/embedded.h"
#include "format/fields.h"
#include "format/paint.h"
#include "format/spelling.h"

typedef struct {
    Art *art;
    uint8_t letters[128]; /* the colour that each stands for in this file */
    Sprite *sprite;       /* these are being read, or are NULL */
    Sheet *sheet;
    Figure *figure;
} Reader;

static bool is_full(int count, int limit, const char *what, Message *why)
{
    return count >= limit && !message_set(why, "there can be at most %d %s", limit, what);
}

static bool read_colour(Reader *reader, Span words, Message *why)
{
    Art *art = reader->art;
    const Span letter = span_word(&words);
    Paint paint = {0};
    if (letter.length != 1 || !span_is_made_of(letter, LETTERS_AND_DIGITS))
        return message_set(why, "a colour starts with the one letter that stands for it");
    if (is_full(art->colour_count + 1, MAX_ART_COLOURS, "colours", why) ||
        !paint_parse(&paint, span_uncommented(words), why))
        return false;
    ArtColour *colour = &art->colours[++art->colour_count];
    *colour = (ArtColour){
        paint_stop(&paint, DEPTH_24BIT, 0, 0).opacity > 0, {COLOUR_DEFAULT}, {COLOUR_DEFAULT}};
    for (int depth = DEPTH_16; depth < DEPTH_COUNT; depth++) {
        if (paint_stop_count(&paint, (ColourDepth)depth) != 2)
            return message_set(why,
                               "give a background, or '-', and a glyph's colour at each depth");
        colour->back[depth] = paint.ramps[0][depth - DEPTH_16].stops[0].colour;
        colour->fore[depth] = paint.ramps[0][depth - DEPTH_16].stops[1].colour;
    }
    reader->letters[(int)letter.at[0]] = (uint8_t)art->colour_count;
    return true;
}

static bool look_up(const Reader *reader, char letter, uint8_t *colour, Message *why)
{
    *colour = reader->letters[letter & 0x7F];
    return *colour || letter == ' ' ||
           message_set(why, "no line 'colour' above gives '%c'", letter);
}

static bool read_sprite(Reader *reader, Span name, Message *why)
{
    Art *art = reader->art;
    if (is_full(art->sprite_count, MAX_SPRITES, "sprites", why))
        return false;
    reader->sprite = &art->sprites[art->sprite_count++];
    reader->sheet = NULL;
    reader->figure = NULL;
    span_copy(name, reader->sprite->name, ART_NAME_SIZE);
    return true;
}

static bool read_figure(Reader *reader, Span name, Message *why)
{
    Art *art = reader->art;
    if (is_full(art->figure_count, MAX_FIGURES, "figures", why))
        return false;
    reader->figure = &art->figures[art->figure_count++];
    reader->figure->first_shape = art->shape_count;
    reader->sprite = NULL;
    reader->sheet = NULL;
    span_copy(name, reader->figure->name, ART_NAME_SIZE);
    return true;
}

static bool read_ticks(Reader *reader, Span value, Message *why)
{
    return ((reader->sprite || reader->figure) &&
            span_whole(value, 1, 600,
                       reader->sprite ? &reader->sprite->frame_ticks
                                      : &reader->figure->cycle_ticks)) ||
           message_set(why, "ticks is from 1 to 600, and belongs to a sprite or a figure");
}

static bool read_zoom(Reader *reader, Span words, Message *why)
{
    int zoom = 1;
    if (!reader->sprite || !span_whole(span_word(&words), 1, MAX_ZOOM, &zoom) ||
        (words.length > 0 && !span_is(words, "unicode")))
        return message_set(
            why, "zoom is from 1 to %d, perhaps with 'unicode', and belongs to a sprite", MAX_ZOOM);
    reader->sheet = &reader->sprite->sheets[words.length > 0][zoom - 1];
    *reader->sheet = (Sheet){.first_cell = reader->art->cell_count};
    return true;
}

static bool take_braces(Span *rest, Span *inside)
{
    return span_cut(rest, '{', inside) && span_cut(rest, '}', inside);
}

static bool read_row(Reader *reader, Span rest, Message *why)
{
    Art *art = reader->art;
    Sheet *sheet = reader->sheet;
    int frames = 0;
    if (!sheet)
        return message_set(why, "a row belongs to a zoom, so put 'zoom: 1' above it");
    for (Span glyphs, letters; take_braces(&rest, &glyphs) && take_braces(&rest, &letters);
         frames++) {
        const char *at = glyphs.at;
        size_t col = 0;
        sheet->cols = sheet->cols ? sheet->cols : (int)letters.length;
        for (; col < letters.length && at < glyphs.at + glyphs.length; col++) {
            if (is_full(art->cell_count, MAX_SPRITE_CELLS, "cells", why) ||
                !look_up(reader, letters.at[col], &art->cells[art->cell_count].colour, why))
                return false;
            art->cells[art->cell_count++].glyph = (uint16_t)utf8_next(&at);
        }
        if ((int)col != sheet->cols || col != letters.length || at != glyphs.at + glyphs.length)
            return message_set(why, "frame %d needs %d glyphs and as many colours", frames + 1,
                               sheet->cols);
    }
    sheet->frames = sheet->rows++ ? sheet->frames : frames;
    return (frames > 0 && frames == sheet->frames) ||
           message_set(why, "each row has {GLYPHS}{COLOURS} for every frame");
}

/* Returns how many there were; or 0 if they are not pairs of numbers, or are too many. */
static int read_corners(Span words, Vec corners[MAX_CORNERS])
{
    int count = 0;
    for (double x = 0, y = 0; words.length > 0; corners[count++] = (Vec){(float)x, (float)y})
        if (count == MAX_CORNERS || !span_number(span_word(&words), &x) ||
            !span_number(span_word(&words), &y))
            return 0;
    return count;
}

static bool read_outline(Reader *reader, Span words, bool is_oval, Message *why)
{
    Art *art = reader->art;
    if (!reader->figure)
        return message_set(why, "a shape belongs to a figure, so put 'figure: NAME' above it");
    if (is_full(art->shape_count, MAX_SHAPES, "shapes", why))
        return false;
    const Span letter = span_word(&words);
    const Span glyph = span_word(&words);
    Polygon *shape = &art->shapes[art->shape_count];
    shape->corner_count = read_corners(words, shape->corners[0]);
    if (is_oval ? shape->corner_count != 2 : shape->corner_count < 3)
        return message_set(why, "give a colour, a glyph or 'none', and %s",
                           is_oval ? "X Y WIDTH HEIGHT from its middle" : "3 to 16 corners");
    const Vec middle = shape->corners[0][0];
    const Vec reach = shape->corners[0][1];
    shape->glyph = (char)(glyph.length == 1 ? glyph.at[0] : ' ');
    shape->corner_count = is_oval ? MAX_CORNERS : shape->corner_count;
    for (int i = 0; i < shape->corner_count; i++) {
        const float angle = 360 * (float)i / MAX_CORNERS;
        if (is_oval)
            shape->corners[0][i] =
                vec_add(middle, (Vec){reach.x * trig_cos(angle), reach.y * trig_sin(angle)});
        shape->corners[1][i] = shape->corners[0][i];
    }
    art->shape_count++;
    reader->figure->shape_count++;
    return look_up(reader, letter.at[0], &shape->colour, why);
}

static bool read_shape(Reader *reader, Span words, Message *why)
{
    return read_outline(reader, words, false, why);
}

static bool read_oval(Reader *reader, Span words, Message *why)
{
    return read_outline(reader, words, true, why);
}

static bool read_moved(Reader *reader, Span words, Message *why)
{
    Polygon *shape = reader->figure && reader->figure->shape_count
                         ? &reader->art->shapes[reader->art->shape_count - 1]
                         : NULL;
    return (shape && read_corners(words, shape->corners[1]) == shape->corner_count) ||
           message_set(why, "moved follows a shape, and has as many corners");
}

static bool read_detail(Reader *reader, Span words, Message *why)
{
    const bool is_read = read_outline(reader, words, false, why);
    if (is_read)
        reader->art->shapes[reader->art->shape_count - 1].is_detail = true;
    return is_read;
}

static bool read_field(void *reader, Span name, Span value, Message *why)
{
    static const struct {
        const char *name;
        bool (*read)(Reader *reader, Span value, Message *why);
    } keys[] = {{"row", read_row},       {"zoom", read_zoom},   {"colour", read_colour},
                {"sprite", read_sprite}, {"ticks", read_ticks}, {"figure", read_figure},
                {"shape", read_shape},   {"oval", read_oval},   {"detail", read_detail},
                {"moved", read_moved}};
    Spelling spelling = spelling_of(name);
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (spelling_offer(&spelling, keys[i].name))
            return keys[i].read(reader, value, why);
    return spelling_complain(&spelling, "sprite key", why);
}

bool art_parse(Art *art, Span text, Faults *faults)
{
    static const FileFormat format = {"sprites", 1, false};
    return fields_parse(text, &format, read_field, &(Reader){.art = art}, faults) == FILE_SOUND;
}

const Art *shipped_art(void)
{
    static Art art;
    Faults faults = {0};
    for (const Embedded *file = art.colour_count ? NULL : embedded_sprites; file && file->name;
         file++)
        art_parse(&art, span_of(file->text), &faults);
    assert(faults.count == 0);
    return &art;
}

const Sprite *sprite_find(Span name, Message *why)
{
    const Art *art = shipped_art();
    for (int i = 0; i < art->sprite_count; i++)
        if (span_is(name, art->sprites[i].name))
            return &art->sprites[i];
    message_set(why, "there is no sprite '%.*s'", SPAN_SHOWN(name));
    return NULL;
}

const Figure *figure_find(Span name, Message *why)
{
    const Art *art = shipped_art();
    Spelling spelling = spelling_of(name);
    for (int i = 0; i < art->figure_count; i++)
        if (spelling_offer(&spelling, art->figures[i].name))
            return &art->figures[i];
    spelling_complain(&spelling, "figure", why);
    return NULL;
}

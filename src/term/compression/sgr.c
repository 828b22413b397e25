#include "term/compression/sgr.h"

#include <stdlib.h>
#include <string.h>

SgrState sgr_start(void)
{
    return (SgrState){pen_default(), pen_unknown()};
}

static int next_number(const char **at)
{
    char *end = NULL;
    const int number = (int)strtol(*at, &end, 10);
    *at = end;
    *at += **at == ';' || **at == ':';
    return number;
}

/* What follows a 38 or a 48. */
static Colour read_colour(const char **at)
{
    enum { BY_NUMBER = 5 };
    if (next_number(at) == BY_NUMBER)
        return colour_numbered(next_number(at));
    *at += **at == ':'; /* the colour space, which is left empty */
    Colour rgb = 0;
    for (int channel = 0; channel < 3; channel++)
        rgb = rgb << 8 | (Colour)next_number(at);
    return rgb;
}

/* The game asks for nothing but colours, bold and reverse. */
static void read_pen(Pen *pen, const char *at)
{
    do {
        const int code = next_number(&at);
        Colour *colour = code / 10 == 3 || code / 10 == 9 ? &pen->fore : &pen->back;
        if (code == 0)
            *pen = pen_default();
        else if (code == 1 || code == 7)
            pen->style |= code == 1 ? STYLE_BOLD : STYLE_REVERSE;
        else if (code == 22 || code == 27)
            pen->style &= code == 22 ? STYLE_REVERSE : STYLE_BOLD;
        else if (code == 38 || code == 48)
            *colour = read_colour(&at);
        else if (code == 39 || code == 49)
            *colour = COLOUR_DEFAULT;
        else if (code >= 30 && code <= 107)
            *colour = colour_numbered(code % 10 + (code >= 90 ? BRIGHT : 0));
    } while (*at >= '0' && *at <= '9');
}

/* Of the sequence, or the plain byte, that the text starts with. */
static size_t length_of(const char *text)
{
    if (text[0] != 0x1B)
        return 1;
    const bool csi = text[1] == '[';
    size_t length = csi ? 2 : 1;
    while (text[length] >= ' ' && text[length] < (csi ? '@' : '0'))
        length++;
    return length + (text[length] != '\0');
}

void sgr_shorten(SgrState *sgr, const char *frame, Buffer *out)
{
    char last = ' ';
    for (size_t length = 1; *frame; frame += length) {
        const bool csi = frame[0] == 0x1B && frame[1] == '[';
        length = length_of(frame);
        const char final = frame[length - 1];
        if (csi && final == 'm') {
            read_pen(&sgr->wanted, frame + 2);
            continue;
        }
        /* The character set is never changed, so there is no need to change it back. */
        if (frame[0] == 0x0F || strncmp(frame, "\x1b(B", 3) == 0)
            continue;
        /* Many terminals that call themselves xterm cannot repeat a character, or get it wrong. */
        if (csi && final == 'b') {
            for (int count = next_number(&(const char *){frame + 2}); count > 0; count--)
                buffer_add(out, &last, 1);
            continue;
        }
        last = frame[0];
        const bool moves =
            csi ? strchr("HABCDGd", final) != NULL : frame[0] == '\r' || frame[0] == '\b';
        if (!moves)
            pen_change(&sgr->sent, sgr->wanted, csi || frame[0] == ' ' || frame[0] == '\n', out);
        buffer_add(out, frame, length);
    }
}

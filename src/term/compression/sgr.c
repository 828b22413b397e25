#include "term/compression/sgr.h"

#include <stdlib.h>
#include <string.h>

static const Style usual = {COLOUR_DEFAULT, COLOUR_DEFAULT, false, false};

SgrState sgr_start(void)
{
    return (SgrState){usual, usual, false};
}

static int next_number(const char **at)
{
    char *end = NULL;
    const int number = (int)strtol(*at, &end, 10);
    *at = end;
    *at += **at == ';' || **at == ':';
    return number;
}

/* The game asks for nothing but colours, bold and reverse. */
static void read_style(Style *style, const char *at)
{
    do {
        const int code = next_number(&at);
        short *colour = code / 10 == 3 || code / 10 == 9 ? &style->fore : &style->back;
        if (code == 0)
            *style = usual;
        else if (code == 1 || code == 22)
            style->bold = code == 1;
        else if (code == 7 || code == 27)
            style->reverse = code == 7;
        else if ((code == 38 || code == 48) && next_number(&at) == 5)
            *colour = (short)next_number(&at);
        else if (code == 39 || code == 49)
            *colour = COLOUR_DEFAULT;
        else if (code >= 30 && code <= 107)
            *colour = (short)(code % 10 + (code >= 90 ? 8 : 0));
    } while (*at >= '0' && *at <= '9');
}

static void add_colour(Buffer *out, int colour, int base)
{
    if (colour >= 16)
        buffer_printf(out, "%d;5;%d;", base + 8, colour);
    else
        buffer_printf(out, "%d;",
                      base + (colour == COLOUR_DEFAULT ? 9 : colour % 8 + colour / 8 * 60));
}

/* A blank shows only its paper, so its ink can wait. */
static void send_style(SgrState *sgr, bool blank, Buffer *out)
{
    const Style wanted = sgr->wanted;
    Style *sent = &sgr->sent;
    const bool same_paper = wanted.back == sent->back && wanted.reverse == sent->reverse;
    const bool inked = !blank || wanted.reverse;
    if (sgr->known && same_paper &&
        (!inked || (wanted.fore == sent->fore && wanted.bold == sent->bold)))
        return;

    buffer_puts(out, "\x1b[");
    /* A VT100 has no way to turn one attribute off. */
    if (!sgr->known || (sent->reverse && !wanted.reverse) ||
        (inked && sent->bold && !wanted.bold)) {
        buffer_puts(out, "0;");
        *sent = usual;
    }
    if (inked && wanted.bold && !sent->bold)
        buffer_puts(out, "1;");
    if (wanted.reverse && !sent->reverse)
        buffer_puts(out, "7;");
    if (inked && wanted.fore != sent->fore)
        add_colour(out, wanted.fore, 30);
    if (wanted.back != sent->back)
        add_colour(out, wanted.back, 40);
    out->data[out->length - 1] = 'm';
    *sent = inked ? wanted : (Style){sent->fore, wanted.back, sent->bold, false};
    sgr->known = true;
}

void sgr_set_background(SgrState *sgr, short paper, Buffer *out)
{
    SgrState blank = {{.back = paper}, sgr->sent, sgr->known};
    send_style(&blank, true, out);
    *sgr = (SgrState){sgr->wanted, blank.sent, blank.known};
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
            read_style(&sgr->wanted, frame + 2);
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
            send_style(sgr, csi || frame[0] == ' ' || frame[0] == '\n', out);
        buffer_add(out, frame, length);
    }
}

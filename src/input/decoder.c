#include "input/decoder.h"

#include <string.h>

#include "base/utf8.h"
#include "input/sequence.h"

/* After this much silence, whatever was begun is given up, so that the keys come back. */
enum { ABANDON_MS = 1500, LATE_MS = 500, ESC = 0x1B, BEL = 0x07 };

static void enter(Decoder *decoder, DecodeState state)
{
    decoder->state = state;
    decoder->length = decoder->paste_end = 0;
}

static void hold_back(Decoder *decoder, uint8_t byte)
{
    if (decoder->length < sizeof decoder->pending - 1) {
        decoder->pending[decoder->length] = (char)byte;
        decoder->pending[decoder->length + 1] = '\0';
    }
    decoder->length++;
}

static bool in_ground(Decoder *decoder, uint8_t byte, Event *event)
{
    enter(decoder, byte == ESC ? DECODE_ESCAPE : byte >= 0xC2 ? DECODE_UTF8 : DECODE_GROUND);
    hold_back(decoder, byte);
    return byte != ESC && byte < 0x80 && sequence_character(byte, event);
}

static bool in_utf8(Decoder *decoder, uint8_t byte, Event *event)
{
    uint32_t code = 0;
    if ((byte & 0xC0) != 0x80 || decoder->length == UTF8_MAX)
        return in_ground(decoder, byte, event);
    hold_back(decoder, byte);
    if (!utf8_decode(decoder->pending, decoder->length, &code))
        return false;
    enter(decoder, DECODE_GROUND);
    return sequence_character(code, event);
}

static bool after_escape(Decoder *decoder, uint8_t byte, Event *event)
{
    if (byte == ESC)
        return sequence_character(ESC, event);
    if (byte == '[' || byte == 'O' || byte == '\\') {
        enter(decoder, byte == '[' ? DECODE_CSI : byte == 'O' ? DECODE_SS3 : DECODE_GROUND);
        return false;
    }
    if (byte && strchr("]P_^X", byte)) {
        enter(decoder, DECODE_STRING);
        return false;
    }
    const bool complete = in_ground(decoder, byte, event);
    event->modifiers |= MOD_ALT;
    return complete;
}

static bool in_sequence(Decoder *decoder, uint8_t byte, Event *event)
{
    const bool csi = decoder->state == DECODE_CSI;
    if (byte < ' ' || byte > '~')
        return in_ground(decoder, byte, event);
    if (csi && decoder->length == 0 && (byte == 'M' || byte == '[')) {
        /* CSI [ A is a function key on the Linux console. */
        enter(decoder, byte == 'M' ? DECODE_X10_MOUSE : DECODE_SKIP_ONE);
        return false;
    }
    /* rxvt ends a shifted key with '$', where ECMA-48 would go on. */
    const bool rxvt_end = byte == '$' && decoder->length > 0 &&
                          strspn(decoder->pending, "0123456789") == decoder->length;
    hold_back(decoder, byte);
    if (byte < '@' && !rxvt_end)
        return false;

    const bool whole = decoder->length < sizeof decoder->pending;
    const bool paste = csi && strcmp(decoder->pending, "200~") == 0;
    enter(decoder, paste ? DECODE_PASTE : DECODE_GROUND);
    return whole && sequence_parse(decoder->pending, csi, event);
}

static bool in_x10_mouse(Decoder *decoder, uint8_t byte, Event *event)
{
    hold_back(decoder, byte);
    if (decoder->length < 3)
        return false;
    enter(decoder, DECODE_GROUND);
    return sequence_x10_mouse((const uint8_t *)decoder->pending, event);
}

static bool in_paste(Decoder *decoder, uint8_t byte, Event *event)
{
    static const char end[] = "\x1b[201~";
    decoder->paste_end =
        byte == (uint8_t)end[decoder->paste_end] ? decoder->paste_end + 1 : byte == ESC;
    if (decoder->paste_end == sizeof end - 1)
        enter(decoder, DECODE_GROUND);
    if (decoder->state != DECODE_PASTE || decoder->paste_end > 0)
        return false;

    uint32_t code = 0;
    if ((byte & 0xC0) != 0x80 || decoder->length == UTF8_MAX)
        decoder->length = 0;
    hold_back(decoder, byte);
    if (!utf8_decode(decoder->pending, decoder->length, &code))
        return false;
    decoder->length = 0;
    *event = (Event){.type = EVENT_PASTE, .text = code};
    return utf8_is_printable(code);
}

bool decoder_feed(Decoder *decoder, uint8_t byte, int64_t now_ms, Event *event)
{
    const int64_t silence_ms = now_ms - decoder->last_ms;
    decoder->last_ms = now_ms;
    *event = (Event){0};
    if (decoder->state == DECODE_LATE_ESCAPE)
        enter(decoder, byte == '[' && silence_ms < LATE_MS ? DECODE_ESCAPE : DECODE_GROUND);
    if (silence_ms > ABANDON_MS)
        enter(decoder, DECODE_GROUND);

    switch (decoder->state) {
    case DECODE_UTF8:
        return in_utf8(decoder, byte, event);
    case DECODE_ESCAPE:
        return after_escape(decoder, byte, event);
    case DECODE_CSI:
    case DECODE_SS3:
        return in_sequence(decoder, byte, event);
    case DECODE_X10_MOUSE:
        return in_x10_mouse(decoder, byte, event);
    case DECODE_SKIP_ONE:
        enter(decoder, DECODE_GROUND);
        return false;
    case DECODE_STRING:
        if (byte == BEL || byte == ESC)
            enter(decoder, byte == ESC ? DECODE_ESCAPE : DECODE_GROUND);
        return false;
    case DECODE_PASTE:
        return in_paste(decoder, byte, event);
    default:
        return in_ground(decoder, byte, event);
    }
}

int64_t decoder_deadline(const Decoder *decoder)
{
    return decoder->state == DECODE_ESCAPE ? decoder->last_ms + ESCAPE_WAIT_MS : NO_DEADLINE;
}

bool decoder_expire(Decoder *decoder, int64_t now_ms, Event *event)
{
    if (decoder->state != DECODE_ESCAPE || now_ms < decoder_deadline(decoder))
        return false;
    enter(decoder, DECODE_LATE_ESCAPE);
    return sequence_character(ESC, event);
}

#include "input/decoder.h"

#include <string.h>

#include "base/utf8.h"
#include "input/sequence.h"

/* After this much silence, whatever was begun is given up, so that the keys come back. */
enum { ABANDON_MS = 1500, LATE_MS = 500, ESC = 0x1B, BEL = 0x07 };

static void enter(ByteStream *stream, DecodeState state)
{
    stream->state = state;
    stream->length = stream->paste_end = 0;
}

static void hold_back(ByteStream *stream, uint8_t byte)
{
    if (stream->length < sizeof stream->pending - 1) {
        stream->pending[stream->length] = (char)byte;
        stream->pending[stream->length + 1] = '\0';
    }
    stream->length++;
}

static bool in_ground(ByteStream *stream, uint8_t byte, Event *event)
{
    enter(stream, byte == ESC ? DECODE_ESCAPE : byte >= 0xC2 ? DECODE_UTF8 : DECODE_GROUND);
    hold_back(stream, byte);
    return byte != ESC && byte < 0x80 && sequence_character(byte, event);
}

static bool in_utf8(ByteStream *stream, uint8_t byte, Event *event)
{
    uint32_t code = 0;
    if ((byte & 0xC0) != 0x80 || stream->length == UTF8_MAX)
        return in_ground(stream, byte, event);
    hold_back(stream, byte);
    if (!utf8_decode(stream->pending, stream->length, &code))
        return false;
    enter(stream, DECODE_GROUND);
    return sequence_character(code, event);
}

static bool after_escape(ByteStream *stream, uint8_t byte, Event *event)
{
    if (byte == ESC)
        return sequence_character(ESC, event);
    if (byte == '[' || byte == 'O' || byte == '\\') {
        enter(stream, byte == '[' ? DECODE_CSI : byte == 'O' ? DECODE_SS3 : DECODE_GROUND);
        return false;
    }
    if (byte && strchr("]P_^X", byte)) {
        enter(stream, DECODE_STRING);
        return false;
    }
    const bool complete = in_ground(stream, byte, event);
    event->modifiers |= MOD_ALT;
    return complete;
}

static bool in_sequence(ByteStream *stream, uint8_t byte, Event *event)
{
    const bool csi = stream->state == DECODE_CSI;
    if (byte < ' ' || byte > '~')
        return in_ground(stream, byte, event);
    if (csi && stream->length == 0 && (byte == 'M' || byte == '[')) {
        /* CSI [ A is a function key on the Linux console. */
        enter(stream, byte == 'M' ? DECODE_X10_MOUSE : DECODE_SKIP_ONE);
        return false;
    }
    /* rxvt ends a shifted key with '$', where ECMA-48 would go on. */
    const bool rxvt_end = byte == '$' && stream->length > 0 &&
                          strspn(stream->pending, "0123456789") == stream->length;
    hold_back(stream, byte);
    if (byte < '@' && !rxvt_end)
        return false;

    const bool whole = stream->length < sizeof stream->pending;
    const bool paste = csi && strcmp(stream->pending, "200~") == 0;
    enter(stream, paste ? DECODE_PASTE : DECODE_GROUND);
    return whole && sequence_parse(stream->pending, csi, event);
}

static bool in_string(ByteStream *stream, uint8_t byte, Event *event)
{
    if (byte != BEL && byte != ESC) {
        hold_back(stream, byte);
        return false;
    }
    const bool whole = stream->length > 0 && stream->length < sizeof stream->pending;
    enter(stream, byte == ESC ? DECODE_ESCAPE : DECODE_GROUND);
    return whole && sequence_parse_string(stream->pending, event);
}

static bool in_x10_mouse(ByteStream *stream, uint8_t byte, Event *event)
{
    hold_back(stream, byte);
    if (stream->length < 3)
        return false;
    enter(stream, DECODE_GROUND);
    return sequence_x10_mouse((const uint8_t *)stream->pending, event);
}

static bool in_paste(ByteStream *stream, uint8_t byte, Event *event)
{
    static const char end[] = "\x1b[201~";
    stream->paste_end =
        byte == (uint8_t)end[stream->paste_end] ? stream->paste_end + 1 : byte == ESC;
    if (stream->paste_end == sizeof end - 1)
        enter(stream, DECODE_GROUND);
    if (stream->state != DECODE_PASTE || stream->paste_end > 0)
        return false;

    uint32_t code = 0;
    if ((byte & 0xC0) != 0x80 || stream->length == UTF8_MAX)
        stream->length = 0;
    hold_back(stream, byte);
    if (!utf8_decode(stream->pending, stream->length, &code))
        return false;
    stream->length = 0;
    *event = (Event){.type = EVENT_PASTE, .text = code};
    return utf8_is_printable(code);
}

static bool feed(ByteStream *stream, uint8_t byte, int64_t now_ms, Event *event)
{
    const int64_t silence_ms = now_ms - stream->last_ms;
    stream->last_ms = now_ms;
    *event = (Event){0};
    if (stream->state == DECODE_LATE_ESCAPE)
        enter(stream, byte == '[' && silence_ms < LATE_MS ? DECODE_ESCAPE : DECODE_GROUND);
    if (silence_ms > ABANDON_MS)
        enter(stream, DECODE_GROUND);

    switch (stream->state) {
    case DECODE_UTF8:
        return in_utf8(stream, byte, event);
    case DECODE_ESCAPE:
        return after_escape(stream, byte, event);
    case DECODE_CSI:
    case DECODE_SS3:
        return in_sequence(stream, byte, event);
    case DECODE_X10_MOUSE:
        return in_x10_mouse(stream, byte, event);
    case DECODE_SKIP_ONE:
        enter(stream, DECODE_GROUND);
        return false;
    case DECODE_STRING:
        return in_string(stream, byte, event);
    case DECODE_PASTE:
        return in_paste(stream, byte, event);
    default:
        return in_ground(stream, byte, event);
    }
}

static bool read_record(Decoder *decoder, int64_t now_ms, Event *event)
{
    ByteStream *raw = &decoder->raw;
    ByteStream *unwrapped = &decoder->unwrapped;
    const bool whole = raw->length > 0 && raw->length < sizeof raw->pending;
    const bool pasting =
        unwrapped->state == DECODE_PASTE && now_ms - unwrapped->last_ms <= ABANDON_MS;
    const Win32Record record =
        whole ? win32_read(&decoder->win32, raw->pending, pasting, event) : WIN32_NOTHING;
    enter(raw, DECODE_GROUND);
    if (record != WIN32_CHARACTER)
        return record == WIN32_KEY;

    char bytes[UTF8_MAX];
    const size_t count = utf8_encode(event->text, bytes);
    bool complete = false;
    for (size_t i = 0; i < count; i++)
        complete = feed(unwrapped, (uint8_t)bytes[i], now_ms, event);
    return complete;
}

bool decoder_feed(Decoder *decoder, uint8_t byte, int64_t now_ms, Event *event)
{
    const bool complete = decoder->raw.state == DECODE_CSI && byte == '_'
                              ? read_record(decoder, now_ms, event)
                              : feed(&decoder->raw, byte, now_ms, event);
    if (complete && event->type == EVENT_FOCUS_OUT)
        decoder->win32 = (Win32Keyboard){0}; /* the releases will go to another window */
    return complete;
}

static int64_t deadline_of(const ByteStream *stream)
{
    return stream->state == DECODE_ESCAPE ? stream->last_ms + ESCAPE_WAIT_MS : NO_DEADLINE;
}

int64_t decoder_deadline(const Decoder *decoder)
{
    return deadline_min(deadline_of(&decoder->raw), deadline_of(&decoder->unwrapped));
}

static bool expire(ByteStream *stream, int64_t now_ms, Event *event)
{
    if (stream->state != DECODE_ESCAPE || now_ms < deadline_of(stream))
        return false;
    enter(stream, DECODE_LATE_ESCAPE);
    return sequence_character(ESC, event);
}

bool decoder_expire(Decoder *decoder, int64_t now_ms, Event *event)
{
    return expire(&decoder->raw, now_ms, event) || expire(&decoder->unwrapped, now_ms, event);
}

#include "base/text.h"

#include <string.h>

#include "base/utf8.h"

typedef enum { UTF_8, UTF_16_LITTLE, UTF_16_BIG } Encoding;

typedef struct {
    Buffer text;
    size_t spaces; /* held back until something follows them on the line */
    bool after_cr;
} Cleaner;

static void emit(Cleaner *cleaner, uint32_t code)
{
    const bool second_half = code == '\n' && cleaner->after_cr;
    cleaner->after_cr = code == '\r';
    if (second_half || code == 0xFEFF)
        return;
    if (code == '\r' || code == '\n') {
        buffer_truncate(&cleaner->text, cleaner->text.length - cleaner->spaces);
        code = '\n';
    } else if (code == 0xA0 || code == 0x2007 || code == 0x202F) {
        code = ' ';
    } else if (code == 0) {
        code = UTF8_REPLACEMENT;
    }
    cleaner->spaces = code == ' ' || code == '\t' ? cleaner->spaces + 1 : 0;
    buffer_add_code(&cleaner->text, code);
}

static Encoding encoding_of(Span bytes)
{
    if (bytes.length < 2)
        return UTF_8;
    const uint8_t first = (uint8_t)bytes.at[0];
    const uint8_t second = (uint8_t)bytes.at[1];
    if ((first == 0xFF && second == 0xFE) || (first != 0 && second == 0))
        return UTF_16_LITTLE;
    if ((first == 0xFE && second == 0xFF) || (first == 0 && second != 0))
        return UTF_16_BIG;
    return UTF_8;
}

static uint32_t unit_at(Span bytes, size_t at, Encoding encoding)
{
    const size_t high = encoding == UTF_16_LITTLE;
    if (at + 1 >= bytes.length)
        return UTF8_REPLACEMENT;
    return (uint32_t)(uint8_t)bytes.at[at + high] << 8 | (uint8_t)bytes.at[at + 1 - high];
}

static void read_utf16(Cleaner *cleaner, Span bytes, Encoding encoding)
{
    for (size_t at = 0; at < bytes.length; at += 2) {
        uint32_t code = unit_at(bytes, at, encoding);
        const uint32_t next = unit_at(bytes, at + 2, encoding);
        if (code >> 10 == 0xD800 >> 10 && next >> 10 == 0xDC00 >> 10) {
            code = 0x10000 + ((code & 0x3FF) << 10 | (next & 0x3FF));
            at += 2;
        }
        emit(cleaner, code >> 11 == 0xD800 >> 11 ? UTF8_REPLACEMENT : code);
    }
}

static uint32_t from_windows_1252(uint8_t byte)
{
    static const uint16_t from_0x80[32] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178,
    };
    return byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte;
}

/* Most lines are printable ASCII, and are copied whole. Returns the bytes taken, or else 0. */
static size_t read_plain_line(Cleaner *cleaner, Span bytes)
{
    size_t length = 0;
    while (length < bytes.length && bytes.at[length] >= ' ' && bytes.at[length] <= '~')
        length++;
    if (cleaner->after_cr || length == bytes.length ||
        (bytes.at[length] != '\n' && bytes.at[length] != '\r'))
        return 0;
    const bool crlf =
        bytes.at[length] == '\r' && length + 1 < bytes.length && bytes.at[length + 1] == '\n';
    size_t kept = length;
    while (kept > 0 && bytes.at[kept - 1] == ' ')
        kept--;
    char *line = buffer_extend(&cleaner->text, kept + 1);
    memcpy(line, bytes.at, kept);
    line[kept] = '\n';
    return length + 1 + crlf;
}

/* Returns the bytes that it took: one line, with its ending. */
static size_t read_line(Cleaner *cleaner, Span bytes)
{
    uint32_t code = 0;
    bool is_utf8 = true;
    size_t length = 0;
    while (length < bytes.length && code != '\n' && code != '\r') {
        const size_t size = utf8_decode(bytes.at + length, bytes.length - length, &code);
        is_utf8 &= size > 0;
        code = size ? code : UTF8_REPLACEMENT;
        length += size ? size : 1;
    }
    for (size_t at = 0; at < length;) {
        if (is_utf8)
            at += utf8_decode(bytes.at + at, length - at, &code);
        else
            code = from_windows_1252((uint8_t)bytes.at[at++]);
        emit(cleaner, code);
    }
    return length;
}

Buffer text_decode(Span bytes)
{
    Cleaner cleaner = {0};
    const Encoding encoding = encoding_of(bytes);
    const bool has_mark = bytes.length >= 3 && span_is((Span){bytes.at, 3}, "\xEF\xBB\xBF");
    if (encoding != UTF_8)
        read_utf16(&cleaner, bytes, encoding);
    for (size_t at = has_mark ? 3 : 0; encoding == UTF_8 && at < bytes.length;) {
        const Span rest = {bytes.at + at, bytes.length - at};
        const size_t plain = read_plain_line(&cleaner, rest);
        at += plain ? plain : read_line(&cleaner, rest);
    }
    if (cleaner.text.length > 0 && cleaner.text.data[cleaner.text.length - 1] != '\n')
        emit(&cleaner, '\n');
    return cleaner.text;
}

void text_add_printable(Buffer *out, const char *text)
{
    while (*text) {
        const uint32_t code = utf8_next(&text);
        buffer_add_code(out, utf8_is_printable(code) && code != UTF8_REPLACEMENT ? code : '?');
    }
}

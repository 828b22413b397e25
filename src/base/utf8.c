#include "base/utf8.h"

#include <assert.h>
#include <string.h>

#include "base/maths.h"

typedef struct {
    uint32_t first, last;
} Range;

static bool in_ranges(uint32_t code, const Range *ranges, int count)
{
    for (int i = 0; i < count; i++)
        if (code >= ranges[i].first && code <= ranges[i].last)
            return true;
    return false;
}

size_t utf8_decode(const char *text, size_t length, uint32_t *code)
{
    assert(length > 0);
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t lead = (uint8_t)text[0];
    *code = lead;
    if (lead < 0x80)
        return 1;

    const size_t size = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC0 || lead > 0xF4 || size > length)
        return 0;
    *code = lead & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if (((uint8_t)text[i] & 0xC0) != 0x80)
            return 0;
        *code = *code << 6 | ((uint8_t)text[i] & 0x3FU);
    }
    const bool surrogate = *code >= 0xD800 && *code <= 0xDFFF;
    return *code < least[size] || *code > 0x10FFFF || surrogate ? 0 : size;
}

uint32_t utf8_next(const char **text)
{
    uint32_t code = 0;
    const size_t size = utf8_decode(*text, strnlen(*text, UTF8_MAX), &code);
    *text += size ? size : 1;
    return size ? code : UTF8_REPLACEMENT;
}

size_t utf8_encode(uint32_t code, char bytes[UTF8_MAX])
{
    const size_t size = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (size_t i = size - 1; i > 0; i--, code >>= 6)
        bytes[i] = (char)(0x80 | (code & 0x3F));
    bytes[0] = (char)(size == 1 ? code : (0xFF00U >> size & 0xFF) | code);
    return size;
}

bool utf8_is_printable(uint32_t code)
{
    static const Range unsafe[] = {
        {0, 0x1F},        {0x7F, 0x9F},     {0x200E, 0x200F},
        {0x2028, 0x202E}, {0x2066, 0x2069}, {0xD800, 0xDFFF},
    };
    return code <= 0x10FFFF && !in_ranges(code, unsafe, COUNT_OF(unsafe));
}

int utf8_width(uint32_t code)
{
    static const Range none[] = {{0x300, 0x36F}, {0x200B, 0x200D}, {0xFE00, 0xFE0F}};
    static const Range wide[] = {
        {0x1100, 0x115F}, {0x2E80, 0xA4CF}, {0xAC00, 0xD7A3},   {0xF900, 0xFAFF},
        {0xFF01, 0xFF60}, {0xFFE0, 0xFFE6}, {0x1F300, 0x1FAFF}, {0x20000, 0x3FFFD},
    };
    if (code < 0x300)
        return 1;
    return in_ranges(code, none, COUNT_OF(none)) ? 0 : 1 + in_ranges(code, wide, COUNT_OF(wide));
}

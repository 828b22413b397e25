#include "base/utf8.h"

#include <assert.h>
#include <limits.h>
#include <locale.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

#include "base/maths.h"

#ifdef __APPLE__
#include <xlocale.h>
#endif

enum { LAST_CODE = 0x10FFFF };

/* Has the C library work in UTF-8, whatever the player's locale. Returns the locale to put back. */
static locale_t use_utf8(void)
{
    static locale_t utf8;
    if (!utf8)
        utf8 = newlocale(LC_CTYPE_MASK, UTF8_LOCALE, (locale_t)0);
    return uselocale(utf8);
}

size_t utf8_decode(const char *text, size_t length, uint32_t *code)
{
    assert(length > 0);
    *code = (uint8_t)text[0];
    if (*code < 0x80)
        return 1;
    wchar_t wide = 0;
    const locale_t before = use_utf8();
    const size_t size = mbrtowc(&wide, text, length, &(mbstate_t){0});
    uselocale(before);
    *code = (uint32_t)wide;
    return size <= UTF8_MAX && *code <= LAST_CODE ? size : 0;
}

uint32_t utf8_next(const char **text)
{
    uint32_t code = (unsigned char)**text;
    const size_t size =
        code && code < 0x80 ? 1 : utf8_decode(*text, strnlen(*text, UTF8_MAX), &code);
    *text += size ? size : 1;
    return size ? code : UTF8_REPLACEMENT;
}

size_t utf8_encode(uint32_t code, char bytes[UTF8_MAX])
{
    char encoded[MB_LEN_MAX] = {(char)code};
    size_t size = 1;
    if (code >= 0x80) {
        const locale_t before = use_utf8();
        size = wcrtomb(encoded, (wchar_t)code, &(mbstate_t){0});
        uselocale(before);
    }
    if (size > UTF8_MAX)
        return utf8_encode('?', bytes);
    memcpy(bytes, encoded, size);
    return size;
}

bool utf8_is_printable(uint32_t code)
{
    static const struct {
        uint32_t first, last;
    } unsafe[] = {
        {0, 0x1F},        {0x7F, 0x9F},     {0x200E, 0x200F},
        {0x2028, 0x202E}, {0x2066, 0x2069}, {0xD800, 0xDFFF},
    };
    for (int i = 0; i < COUNT_OF(unsafe); i++)
        if (code >= unsafe[i].first && code <= unsafe[i].last)
            return false;
    return code <= LAST_CODE;
}

int utf8_width(uint32_t code)
{
    const locale_t before = use_utf8();
    const int width = wcwidth((wchar_t)code);
    uselocale(before);
    return width < 0 ? 1 : width;
}

uint32_t utf8_lower(uint32_t code)
{
    const locale_t before = use_utf8();
    const wint_t lower = towlower((wint_t)code);
    uselocale(before);
    return (uint32_t)lower;
}

size_t utf8_valid_length(const char *text, size_t length)
{
    uint32_t code = 0;
    size_t end = 0;
    for (size_t size = 1; size > 0 && end < length; end += size)
        size = utf8_decode(text + end, length - end, &code);
    return end;
}

size_t utf8_character_length(const char *text, size_t length)
{
    uint32_t code = 0;
    size_t end = utf8_decode(text, length, &code);
    if (end == 0)
        return 1;
    for (size_t size = 0; end < length; end += size) {
        size = utf8_decode(text + end, length - end, &code);
        if (size == 0 || code < 0x80 || utf8_width(code) > 0)
            break;
    }
    return end;
}

size_t utf8_fit(const char *text, size_t length, size_t most)
{
    if (length <= most)
        return length;
    const size_t seen = length < most + UTF8_MAX ? length : most + UTF8_MAX;
    size_t fit = 0;
    for (size_t next = 0; (next = fit + utf8_character_length(text + fit, seen - fit)) <= most;)
        fit = next;
    return fit;
}

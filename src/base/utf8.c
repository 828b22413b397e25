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
#define UTF8_LOCALE "en_US.UTF-8"
#else
#define UTF8_LOCALE "C.UTF-8"
#endif

enum { NON_JOINER = 0x200C, JOINER = 0x200D, LAST_CODE = 0x10FFFF };

typedef struct {
    uint32_t first, last;
} Range;

static bool is_in(const Range *ranges, int count, uint32_t code)
{
    for (int i = 0; i < count; i++)
        if (code >= ranges[i].first && code <= ranges[i].last)
            return true;
    return false;
}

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
    uint32_t code = 0;
    const size_t size = utf8_decode(*text, strnlen(*text, UTF8_MAX), &code);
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
    static const Range unsafe[] = {
        {0, 0x1F},        {0x7F, 0x9F},     {0x200E, 0x200F},
        {0x2028, 0x202E}, {0x2066, 0x2069}, {0xD800, 0xDFFF},
    };
    return code <= LAST_CODE && !is_in(unsafe, COUNT_OF(unsafe), code);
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

static bool is_flag_half(uint32_t code)
{
    return code >= 0x1F1E6 && code <= 0x1F1FF;
}

static bool is_mark(uint32_t code)
{
    /* Thai and Lao am, half-width voicing marks and skin tones, which the C library leaves out. */
    static const Range others[] = {
        {0xE33, 0xE33}, {0xEB3, 0xEB3}, {0xFF9E, 0xFF9F}, {0x1F3FB, 0x1F3FF}};
    const locale_t locale = use_utf8();
    const bool combines = iswctype((wint_t)code, wctype("combining"));
    uselocale(locale);
    return combines || utf8_width(code) == 0 || is_in(others, COUNT_OF(others), code);
}

/* A sign that is written before what it belongs to, such as the Arabic number sign. */
static bool is_prefix(uint32_t code)
{
    static const Range prefixes[] = {
        {0x600, 0x605}, {0x6DD, 0x6DD}, {0x70F, 0x70F},
        {0x890, 0x891}, {0x8E2, 0x8E2}, {0xD4E, 0xD4E},
    };
    return is_in(prefixes, COUNT_OF(prefixes), code);
}

/* Korean that is spelt out letter by letter. Its vowels and finals have no width, like marks. */
static bool continues_syllable(uint32_t before, uint32_t code)
{
    static const Range initials[] = {{0x1100, 0x115F}, {0xA960, 0xA97C}};
    return is_in(initials, COUNT_OF(initials), before) &&
           (is_in(initials, COUNT_OF(initials), code) || (code >= 0xAC00 && code <= 0xD7A3));
}

/* A virama that ties the next consonant to the last, so that they are drawn as one conjunct. */
static bool is_linker(uint32_t code)
{
    static const uint32_t viramas[] = {0x94D,  0x9CD,  0xACD,  0xB4D,  0xC4D,  0xD4D, 0x1039,
                                       0x17D2, 0x1A60, 0x1B44, 0x1BAB, 0xA9C0, 0xAAF6};
    for (int i = 0; i < COUNT_OF(viramas); i++)
        if (code == viramas[i])
            return true;
    return false;
}

/* Of the scripts that have those viramas, from Devanagari to Meetei Mayek. */
static bool is_consonant(uint32_t code)
{
    static const Range consonants[] = {
        {0x915, 0x939},   {0x958, 0x95F},   {0x978, 0x97F},   {0x995, 0x9B9},   {0x9DC, 0x9DF},
        {0x9F0, 0x9F1},   {0xA95, 0xAB9},   {0xAF9, 0xAF9},   {0xB15, 0xB39},   {0xB5C, 0xB5F},
        {0xB71, 0xB71},   {0xC15, 0xC39},   {0xC58, 0xC5A},   {0xD15, 0xD3A},   {0x1000, 0x102A},
        {0x103F, 0x103F}, {0x1050, 0x108E}, {0x1780, 0x17B3}, {0x1A20, 0x1A54}, {0x1B0B, 0x1B4C},
        {0x1B83, 0x1BAF}, {0x1BBB, 0x1BBD}, {0xA989, 0xA9B2}, {0xA9E0, 0xA9FE}, {0xAA60, 0xAA7F},
        {0xAAE0, 0xAAEA}, {0xABC0, 0xABDA},
    };
    return is_in(consonants, COUNT_OF(consonants), code);
}

static bool joins(uint32_t before, uint32_t code)
{
    if (code < 0x80)
        return code > ' ' && is_prefix(before);
    return is_mark(code) || before == JOINER || is_prefix(before) ||
           continues_syllable(before, code);
}

size_t utf8_character_length(const char *text, size_t length)
{
    uint32_t before = 0;
    uint32_t code = 0;
    bool links = false;
    const size_t first = utf8_decode(text, length, &before);
    size_t end = first ? first : 1;
    for (size_t size = 0; first && end < length; end += size, before = code) {
        size = utf8_decode(text + end, length - end, &code);
        const bool ends_flag = end == first && is_flag_half(before) && is_flag_half(code);
        if (size == 0 || !(ends_flag || (links && is_consonant(code)) || joins(before, code)))
            break;
        links = is_linker(code) || (links && code != NON_JOINER && utf8_width(code) == 0);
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

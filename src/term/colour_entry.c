#include "term/colour_entry.h"

#include <string.h>

#include "base/maths.h"
#include "term/terminfo_names.h"

/* term(5) describes the layout. This magic number is for numbers of 32 bits. */
enum { MAGIC = 01036, ABSENT = -1, PAIRS = 0x7FFF };

#define SET_COLOUR(dim, bright)                                                            \
    "\x1b[%?%p1%{8}%<%t" dim "%p1%d%e%p1%{16}%<%t" bright "%p1%{8}%-%d%e%p1%{256}%<%t" dim \
    "8;5;%p1%d%e" dim "8;2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%d%;m"

static void add_bytes(Buffer *out, int number, int count)
{
    for (int i = 0; i < count; i++)
        buffer_printf(out, "%02X", (unsigned)number >> 8 * i & 0xFF);
}

static void add_text(Buffer *out, const char *text)
{
    do
        add_bytes(out, *text, 1);
    while (*text++);
}

static void align(Buffer *out)
{
    add_bytes(out, 0, (int)(out->length / 2 % 2));
}

static int count_of(NCURSES_CONST char *const *names)
{
    int count = 0;
    while (names[count])
        count++;
    return count;
}

static int number_of(const char *name)
{
    if (strcmp(name, "colors") == 0)
        return DIRECT_COLOURS;
    return strcmp(name, "pairs") == 0 ? PAIRS : strcmp(name, "ncv") == 0 ? ABSENT : tigetnum(name);
}

static const char *string_of(const char *name)
{
    static const char *const changes[][2] = {
        {"setaf", SET_COLOUR("3", "9")},
        {"setab", SET_COLOUR("4", "10")},
        {"op", "\x1b[39;49m"},
        {"oc", NULL},
        {"initc", NULL},
    };
    for (int i = 0; i < COUNT_OF(changes); i++)
        if (strcmp(name, changes[i][0]) == 0)
            return changes[i][1];
    return tigetstr(name);
}

/* It has one flag, RGB, by which ncurses knows that there is no palette to keep. */
static void add_extensions(Buffer *out)
{
    static const int header[] = {1, 0, 0, 1, sizeof "RGB"};
    align(out);
    for (int i = 0; i < COUNT_OF(header); i++)
        add_bytes(out, header[i], 2);
    add_bytes(out, true, 1);
    align(out);
    add_bytes(out, 0, 2);
    add_text(out, "RGB");
}

Buffer colour_entry_text(const char *name)
{
    Buffer offsets = {0};
    Buffer strings = {0};
    for (int i = 0; strnames[i]; i++) {
        const char *string = string_of(strnames[i]);
        add_bytes(&offsets, string ? (int)strings.length / 2 : ABSENT, 2);
        if (string)
            add_text(&strings, string);
    }
    const int header[] = {MAGIC,
                          (int)strlen(name) + 1,
                          count_of(boolnames),
                          count_of(numnames),
                          count_of(strnames),
                          (int)strings.length / 2};
    Buffer out = {0};
    buffer_puts(&out, "hex:");
    for (int i = 0; i < COUNT_OF(header); i++)
        add_bytes(&out, header[i], 2);
    add_text(&out, name);
    for (int i = 0; boolnames[i]; i++)
        add_bytes(&out, tigetflag(boolnames[i]) > 0, 1);
    align(&out);
    for (int i = 0; numnames[i]; i++)
        add_bytes(&out, number_of(numnames[i]), 4);
    buffer_puts(&out, buffer_text(&offsets));
    buffer_puts(&out, buffer_text(&strings));
    add_extensions(&out);
    buffer_free(&offsets);
    buffer_free(&strings);
    return out;
}

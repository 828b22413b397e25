#include "term/charset.h"

#include <langinfo.h>
#include <locale.h>
#include <string.h>
#include <wchar.h>

#include "term/curses.h"

static void load(void)
{
    static bool loaded;
    /* Only the character set: a locale with a decimal comma would break every number. */
    if (!loaded)
        setlocale(LC_CTYPE, "");
    loaded = true;
    /* Having started in the C locale, ncurses would go on sending each character as one byte. */
    use_legacy_coding(0);
}

bool charset_is_utf8(void)
{
    load();
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

int charset_width(uint32_t code)
{
    load();
    return wcwidth((wchar_t)code);
}

#include "term/charset.h"

#include <langinfo.h>
#include <locale.h>
#include <string.h>

void charset_load(void)
{
    static bool loaded;
    /* Only the character set: a locale with a decimal comma would break every number. */
    if (!loaded)
        setlocale(LC_CTYPE, "");
    loaded = true;
}

bool charset_is_utf8(void)
{
    charset_load();
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

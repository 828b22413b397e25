#include "format/embedded.h"

#include "format/spelling.h"

const char *embedded_text(const Embedded *list, const char *name)
{
    while (list->name && !span_is(span_of(name), list->name))
        list++;
    return list->text;
}

bool embedded_has(const Embedded *list, const char *kind, Span name, Message *why)
{
    Spelling spelling = spelling_of(name);
    for (; list->name; list++)
        if (spelling_offer(&spelling, list->name))
            return true;
    return spelling_complain(&spelling, kind, why);
}

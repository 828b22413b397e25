#include "term/shortcuts/shortcuts.h"

#include <stdlib.h>

#include "base/span.h"
#include "term/shortcuts/row_slide.h"
#include "term/terminfo.h"

Shortcuts shortcuts_start(void)
{

    const char *plain = getenv("GRAPNEL_PLAIN_CURSES");
    const Abilities terminal = terminfo_abilities();
    return (Shortcuts){.on = !(plain && *plain) && terminal.standard &&
                             span_starts(span_of(curses_version()), "ncurses 6."),
                       .can_slide = terminal.can_shift,
                       .erases_in_colour = terminal.erases_in_colour,
                       .sgr = sgr_start()};
}

void shortcuts_before_frame(Shortcuts *shortcuts, Canvas *shown, const Canvas *canvas,
                            ColourPairs *colours, Buffer *out)
{
    if (shortcuts->on && shortcuts->can_slide)
        row_slide(shown, canvas, colours, shortcuts->erases_in_colour ? &shortcuts->sgr : NULL,
                  out);
}

void shortcuts_add_frame(Shortcuts *shortcuts, const Buffer *frame, Buffer *out)
{
    if (shortcuts->on)
        sgr_shorten(&shortcuts->sgr, buffer_text(frame), out);
    else
        buffer_add(out, frame->data, frame->length);
}

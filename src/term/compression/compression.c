#include "term/compression/compression.h"

#include <stdlib.h>

#include "base/span.h"
#include "term/compression/row_slide.h"

Compression compression_start(const Terminfo *terminal)
{
    const char *plain = getenv("GRAPNEL_PLAIN_CURSES");

    return (Compression){.on = !(plain && *plain) && terminal->standard &&
                               span_starts(span_of(curses_version()), "ncurses 6."),
                         .can_slide = terminal->can_shift,
                         .erases_in_colour = terminal->erases_in_colour,
                         .sgr = sgr_start()};
}

void compression_before_frame(Compression *compression, Canvas *shown, const Canvas *canvas,
                              ColourPairs *colours, Buffer *out)
{
    if (compression->on && compression->can_slide)
        row_slide(shown, canvas, colours, compression->erases_in_colour ? &compression->sgr : NULL,
                  out);
}

void compression_add_frame(Compression *compression, const Buffer *frame, Buffer *out)
{
    if (compression->on)
        sgr_shorten(&compression->sgr, buffer_text(frame), out);
    else
        buffer_add(out, frame->data, frame->length);
}

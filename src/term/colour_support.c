#include "term/colour_support.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/span.h"

static Span variable(const char *name)
{
    const char *value = getenv(name);
    return span_of(value ? value : "");
}

static bool names_direct_terminal(const char *term)
{
    static const char *const names[] = {"direct",    "truecolor", "24bit",   "kitty",   "foot",
                                        "alacritty", "ghostty",   "wezterm", "contour", "konsole",
                                        "iterm2",    "mintty",    "vte"};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (strstr(term, names[i]))
            return true;
    return false;
}

ColourSupport colour_support(int entry_colours)
{
    const Span term = variable("TERM");
    const Span claim = variable("COLORTERM");
    if (variable("NO_COLOR").length > 0 || entry_colours < 8)
        return (ColourSupport){DEPTH_NONE, DEPTH_NONE, false};

    /* GNU screen inherits the outer terminal's variables, and then garbles the colours. */
    const bool is_limited = variable("STY").length > 0 || span_starts(term, "linux") ||
                            (span_starts(term, "screen") && variable("TMUX").length == 0);
    const bool is_direct = entry_colours > 256 || span_is(claim, "truecolor") ||
                           span_is(claim, "24bit") || names_direct_terminal(term.at);
    const ColourDepth numbered = entry_colours >= 256 ? DEPTH_256 : DEPTH_16;
    return (ColourSupport){is_direct && !is_limited ? DEPTH_24BIT : numbered, numbered,
                           !is_direct && !is_limited};
}

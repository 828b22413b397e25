#include "term/terminfo.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/span.h"

#ifdef HAVE_NCURSESW_CURSES_H
#include <ncursesw/term.h>
#else
#include <term.h>
#endif

typedef enum { ENTRY_MISSING, ENTRY_TOO_SIMPLE, ENTRY_USABLE } Entry;

static bool starts(const char *capability, const char *start)
{
    return capability && span_starts(span_of(capability), start);
}

/* Over SSH these often arrive at a machine that has no entry for them. */
static bool is_plainly_modern(const char *name)
{
    static const char *const signs[] = {
        "xterm", "color",  "direct", "kitty",   "foot", "alacritty", "ghostty", "wezterm",
        "tmux",  "screen", "rxvt",   "contour", "rio",  "vte",       "konsole", "iterm"};
    for (int i = 0; i < COUNT_OF(signs); i++)
        if (strstr(name, signs[i]))
            return true;
    return false;
}

/* Before newterm, which leaks when it fails. */
static Entry look_up(const char *name, FILE *sink)
{
    int found = 0;
    if (setupterm(name, fileno(sink), &found) != OK)
        return found == 1 ? ENTRY_TOO_SIMPLE : ENTRY_MISSING;
    const bool usable = cursor_address != NULL;
    del_curterm(cur_term);
    return usable ? ENTRY_USABLE : ENTRY_TOO_SIMPLE;
}

SCREEN *terminfo_open(FILE *sink, const char **name, Message *why)
{
    static const char *const usual[] = {"xterm-256color", "xterm", "vt100"};
    static const char *const multiplexed[COUNT_OF(usual)] = {"screen-256color", "screen", "vt100"};
    const char *wanted = getenv("TERM");
    if (!wanted || !*wanted) {
        message_set(why, "TERM is not set; try TERM=xterm");
        return NULL;
    }
    /* ncurses sizes its output buffer from these. It is given the real size with the first frame.
     */
    setenv("LINES", "24", 1);
    setenv("COLUMNS", "80", 1);
    *name = wanted;
    Entry entry = look_up(wanted, sink);
    const char *const *stand_ins =
        starts(wanted, "screen") || starts(wanted, "tmux") ? multiplexed : usual;
    for (int i = 0; entry == ENTRY_MISSING && is_plainly_modern(wanted) && i < COUNT_OF(usual);
         i++) {
        *name = stand_ins[i];
        entry = look_up(*name, sink);
    }
    SCREEN *curses = entry == ENTRY_USABLE ? newterm(*name, sink, stdin) : NULL;
    if (!curses)
        message_set(why, "the terminal type '%.40s' %s; try TERM=xterm", wanted,
                    entry == ENTRY_MISSING ? "is unknown" : "cannot move its cursor");
    return curses;
}

Abilities terminfo_abilities(void)
{
    /* Beyond 256, a colour is given as red, green and blue. */
    const bool standard =
        starts(enter_bold_mode, "\x1b[1m") && starts(cursor_address, "\x1b[") && COLORS <= 256;
    return (Abilities){.standard = standard,
                       .can_shift = standard && starts(parm_dch, "\x1b[") &&
                                    starts(parm_ich, "\x1b[") && starts(save_cursor, "\0337"),
                       .erases_in_colour = back_color_erase};
}

/* Without its delays. It may be NULL. */
static void add(Buffer *out, const char *capability)
{
    for (const char *text = capability; text && *text; text++) {
        const char *delay_end = text[0] == '$' && text[1] == '<' ? strchr(text, '>') : NULL;
        if (delay_end)
            text = delay_end;
        else
            buffer_add(out, text, 1);
    }
}

void terminfo_add_entering(Buffer *out)
{
    add(out, enter_ca_mode);
    add(out, cursor_home); /* where ncurses takes it to be, if it clears with spaces */
    add(out, cursor_invisible);
}

void terminfo_add_leaving(Buffer *out)
{
    add(out, exit_attribute_mode);
    add(out, orig_pair);
    add(out, enter_am_mode);
    /* mosh, and screen as it comes, only pretend to have a second screen. */
    add(out, clear_screen);
    add(out, exit_ca_mode);
    add(out, cursor_normal);
}

/* The terminfo header, whose names for the capabilities would clash with much else. */
#pragma once

#include "term/curses.h"

#ifdef HAVE_NCURSESW_CURSES_H
#include <ncursesw/term.h>
#else
#include <term.h>
#endif

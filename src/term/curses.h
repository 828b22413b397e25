/* The wide-character ncurses header, wherever this system keeps it. */
#pragma once

#include "config.h"

#define NCURSES_WIDECHAR 1

#ifdef HAVE_NCURSESW_CURSES_H
#include <ncursesw/curses.h>
#else
#include <curses.h>
#endif

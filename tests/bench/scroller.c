/* The baseline for output: a map scrolled at running speed by plain ncurses, in three colours. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "term/curses.h"

enum { ROWS = 22, MOST_COLS = 4200, HEADER_LINES = 3, MS_PER_COLUMN = 53 };

int main(int count, char **arguments)
{
    static char rows[ROWS][MOST_COLS];
    FILE *map = count == 2 ? fopen(arguments[1], "r") : NULL;
    for (int line = -HEADER_LINES; line < ROWS; line++)
        if (!map || !fgets(rows[line < 0 ? 0 : line], MOST_COLS, map))
            return EXIT_FAILURE;
    fclose(map);

    initscr();
    curs_set(0);
    start_color();
    use_default_colors();
    init_pair(1, COLOR_GREEN, -1);
    init_pair(2, COLOR_RED, -1);
    init_pair(3, COLOR_YELLOW, -1);
    for (int left = 5; left + COLS < (int)strlen(rows[0]); left++) {
        for (int row = 0; row < ROWS; row++) {
            for (int col = 0; col < COLS; col++) {
                const char tile = rows[row][left + col];
                const int pair = tile == '#' || tile == '%' ? 1 : tile == '^' ? 2 : 3;
                mvaddch(row + 1, col, tile == '.' ? ' ' : (chtype)tile | (chtype)COLOR_PAIR(pair));
            }
        }
        refresh();
        napms(MS_PER_COLUMN);
    }
    endwin();
    return EXIT_SUCCESS;
}

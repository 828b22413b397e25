/* A real program on a pty. It uses no test library, so that the benchmarks can share it. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>
#include <termios.h>

typedef struct {
    pid_t pid;    /* the program, in the foreground of its terminal */
    pid_t leader; /* stands in for a shell, so that the program can be stopped */
    int master, slave;
    struct termios found; /* the terminal's modes before it started */
} Child;

/* Leading words such as "TERM=vt100" set its environment. Aborts if there is no pty to be had. */
Child child_start(const char *const *words, int cols, int rows);
void child_resize(const Child *child, int cols, int rows);
/* False while it runs. The status is as a shell gives it: 128 and the signal, if one ended it. */
bool child_has_ended(Child *child, int *status);
void child_kill(Child *child);

/* Replaces this process. */
_Noreturn void child_exec(const char *const *words);

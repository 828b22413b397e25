/* Reading a process's costs from /proc, and printing them beside a baseline. */
#pragma once

#include "support/pty.h"

double now_ms(void);
/* Sorts them. */
double percentile(double *samples, int count, int percent);
/* The number after a label in /proc/PID/FILE. An empty label gives the first. */
double proc_number(pid_t pid, const char *file, const char *label);
/* Keeps reading and answering for that long. */
void watch_for(Pty *player, double ms);
void watch_all_for(Pty **players, int count, double ms);

void print_ratio(const char *figure, const char *unit, double ours, const char *baseline_name,
                 double baseline);

/* The keyboard file that the keys in tests/routes were found with. */
#define ROUTE_KEYBOARD "grapnel keyboard 2\nrepeat_delay: 500\ndouble_taps: held\n"

/* Restarts the level, and types the keys of its route on time, for at most that long. */
void type_route(Pty *player, const char *level, double ms);

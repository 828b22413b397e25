/* Reading a process's costs from /proc, and printing them beside a baseline. */
#ifndef GRAPNEL_BENCH_MEASURE_H
#define GRAPNEL_BENCH_MEASURE_H

#include "support/player.h"

double now_ms(void);
/* Sorts them. */
double percentile(double *samples, int count, int percent);
/* The number after a label in /proc/PID/FILE. An empty label gives the first. */
double proc_number(pid_t pid, const char *file, const char *label);
/* Keeps reading and answering for that long. */
void watch_for(Player *player, double ms);

/* A baseline of NAN was not measured. */
void print_ratio(const char *figure, const char *unit, double ours, const char *baseline_name,
                 double baseline, double goal);

/*
 * A shipped level's scenery, with a runway cut through it so that one key runs its length.
 * Returns the file's path.
 */
const char *write_runway(void);

#endif

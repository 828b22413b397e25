#include "bench/measure.h"

#include <stdio.h>

#include "support/typist.h"
#include "support/worlds.h"
#include "term/clock.h"

double now_ms(void)
{
    return (double)clock_ns() / NS_PER_MS;
}

static int ascending(const void *a, const void *b)
{
    return sign_of(*(const double *)a - *(const double *)b);
}

double percentile(double *samples, int count, int percent)
{
    qsort(samples, (size_t)count, sizeof *samples, ascending);
    return samples[(count - 1) * percent / 100];
}

double proc_number(pid_t pid, const char *file, const char *label)
{
    const char *found = strstr(read_file(text_of("/proc/%d/%s", (int)pid, file)), label);
    require(found, "no %s in %s", label, file);
    return strtod(found + strlen(label), NULL);
}

void watch_for(Pty *player, double ms)
{
    for (const double end_ms = now_ms() + ms; now_ms() < end_ms;)
        pty_pump(player, min_int(5, (int)(end_ms - now_ms())));
}

void print_ratio(const char *figure, const char *unit, double ours, const char *baseline_name,
                 double baseline)
{
    printf("%-40s %8.2f %-5s %s %.2f: %.2f x\n", figure, ours, unit, baseline_name, baseline,
           ours / baseline);
    fflush(stdout);
}

/* The first key starts the clock. The others are aimed at the middle of their ticks. */
void type_route(Pty *player, const char *level, double ms)
{
    enum { TICK_MS = 16 };
    const char *trace = stored_route(level, "keys");
    char bytes[32];
    pty_type(player, "r");
    const double start_ms = now_ms();
    for (int at_ms = 0; trace_next(&trace, &at_ms, bytes) && at_ms < ms;) {
        const int aim_ms = at_ms > TICK_MS ? at_ms - TICK_MS / 2 : 0;
        watch_for(player, start_ms + aim_ms - now_ms());
        pty_type(player, bytes);
    }
}

void watch_all_for(Pty **players, int count, double ms)
{
    for (const double end_ms = now_ms() + ms; now_ms() < end_ms;)
        for (int i = 0; i < count; i++)
            pty_pump(players[i], i == 0 ? 4 : 0);
}

#include "bench/measure.h"

#include <stdio.h>

#include "format/document.h"
#include "format/level_reader.h"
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

void watch_for(Player *player, double ms)
{
    for (const double end_ms = now_ms() + ms; now_ms() < end_ms;)
        player_pump(player, min_int(5, (int)(end_ms - now_ms())));
}

void print_ratio(const char *figure, const char *unit, double ours, const char *baseline_name,
                 double baseline, double goal)
{
    printf("%-34s %9.3f %-5s ", figure, ours, unit);
    if (isnan(baseline))
        printf("%s is not installed: skipped\n", baseline_name);
    else
        printf("%s %.3f: %.2f x, goal %.2f x, %s\n", baseline_name, baseline, ours / baseline, goal,
               ours <= goal * baseline ? "met" : "MISSED");
    fflush(stdout);
}

const char *write_runway(void)
{
    enum { RUNWAY_ROW = 11 };
    const char *source = shipped(shipped_index("chasing-the-sun"))->text;
    Document document;
    Faults faults = {0};
    Buffer text = {0};
    document_parse(&document, span_of(source), &faults);
    buffer_puts(&text, "name: Runway\nhint: Run\ngoal: none\n");
    for (int row = 0; row < 22; row++) {
        for (int col = 0; col < document.cols; col++) {
            const uint32_t symbol =
                *document_cell(&document, (Spot){col, max_int(0, document.rows - 22 + row)});
            const bool scenery =
                symbol != ' ' && strchr("#%=^o*H", (int)symbol) && row != RUNWAY_ROW;
            buffer_add_code(&text, row == RUNWAY_ROW && col == 45           ? '@'
                                   : row == RUNWAY_ROW + 1 && symbol != '#' ? '='
                                   : scenery                                ? symbol
                                                                            : '.');
        }
        buffer_puts(&text, "\n");
    }
    document_free(&document);
    write_file("runway.map", keep_text(&text));
    return "runway.map";
}

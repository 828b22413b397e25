#include <stdio.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/open.h"
#include "core/step.h"
#include "format/script_text.h"
#include "solve/solver.h"
#include "term/clock.h"

enum { DEFAULT_SECONDS = 30, STATES_PER_SLICE = 200, PROGRESS_MS = 200 };

/* Returns whether the time ran out. */
static bool search_for(Solver *solver, int seconds)
{
    const bool watched = isatty(STDERR_FILENO);
    const int64_t start_ms = clock_ms();
    int64_t shown_ms = 0;
    while (solver_run(solver, STATES_PER_SLICE) == SOLVER_WORKING) {
        const int64_t spent_ms = clock_ms() - start_ms;
        if (spent_ms >= (int64_t)seconds * 1000)
            break;
        if (watched && spent_ms >= shown_ms + PROGRESS_MS) {
            shown_ms = spent_ms;
            fprintf(stderr, "\r%3d s, %8ld states, as far as column %-4d", (int)(spent_ms / 1000),
                    solver->coverage.states, spot_of(solver->coverage.nearest).col + 1);
        }
    }
    if (shown_ms)
        fprintf(stderr, "\r%50s\r", "");
    return solver->status == SOLVER_WORKING;
}

static Status solve(const Options *options, const Level *level, const Tuning *tuning, int seconds)
{
    const SearchState start = {.world = world_start(&level->map, tuning)};
    const SolverOptions request = {.human = options->values[OPTION_HUMAN],
                                   .together = options->values[OPTION_TOGETHER],
                                   .all_gems = options->values[OPTION_ALL_GEMS]};
    Solver *solver = solver_new(&start, request);
    const bool out_of_time = search_for(solver, seconds);
    const bool found = solver->status == SOLVER_FOUND;
    Buffer text = {0};
    if (found) {
        script_write(&text, &solver->route);
        report_output(&text);
    } else {
        solver_describe(solver, level->first_line, &text);
        report("%s: no route found: %s%s", options->words[0],
               solver->is_walled_off     ? ""
               : out_of_time             ? "ran out of time (see --seconds); "
               : solver->ran_out_of_room ? "ran out of room to keep places to try; "
                                         : "ran out of places to try; ",
               buffer_text(&text));
        buffer_free(&text);
    }
    solver_free(solver);
    return found ? STATUS_OK : STATUS_FAILED;
}

Status command_solve(const Options *options)
{
    int seconds = DEFAULT_SECONDS;
    if (!options_whole(options, OPTION_SECONDS, 1, MAX_RUN_TICKS / TICKS_PER_SECOND, &seconds))
        return STATUS_USAGE;

    PackLevel loaded;
    Tuning tuning;
    Status status = open_level_to_win(options, &loaded, &tuning);
    if (status == STATUS_OK)
        status = solve(options, &loaded.level, &tuning, seconds);
    level_free(&loaded.level);
    return status;
}

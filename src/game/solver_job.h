/*
 * A search that a player waits for. It runs in a process of its own, for a bounded number of steps.
 * In an arcade such jobs take turns, and only have the time that nobody else wants.
 */
#pragma once

#include "solve/rater.h"

enum { GUEST_SOLVER_STATES = 200000, GUEST_RATER_SLICES = 3000, GUEST_SOLVER_SECONDS = 30 };

typedef enum {
    TASK_WAY_ON, /* any route that fingers can follow */
    TASK_PROVE,  /* any route, and then the one that a rating would take */
    TASK_RATE,
} SolverTask;

typedef struct {
    bool is_queued, is_done;
    bool is_walled_off;
    bool has_route;
    long states;
    RaterStage stage;
    int percent;
} JobProgress;

typedef struct SolverJob SolverJob;

/* `arcade` is its folder, or NULL at home. NULL if the system will not start a process. */
SolverJob *solver_job_start(SolverTask task, const World *start, const char *arcade);
JobProgress solver_job_progress(SolverJob *job);
/* What it has found stays. */
void solver_job_stop(SolverJob *job);
void solver_job_free(SolverJob *job);

/* The best so far, which the caller frees. It has no ticks if there is none. */
Script solver_job_route(const SolverJob *job);
/* Of TASK_RATE, once it is done; empty if it ran out of steps. Its places are in cells. */
const char *solver_job_rating(const SolverJob *job);
/* Of TASK_PROVE: whether the search has been in that cell. */
bool solver_job_has_reached(const SolverJob *job, Spot spot);

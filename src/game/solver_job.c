#include "game/solver_job.h"

#include <limits.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/process.h"
#include "format/script_text.h"
#include "game/rating_text.h"
#include "store/lock.h"
#include "store/path.h"

enum { SLICE_STATES = 1000, HOME_STATES = 1500000, SHORTENING_SLICES = 900, LOWEST_PRIORITY = 19 };
enum { RESULT_BYTES = 1 << 20 };

/* Only the worker writes here. A result is whole before it is counted. Untouched pages cost
 * nothing. */
typedef struct {
    atomic_bool has_begun, is_walled_off;
    atomic_long states;
    atomic_int stage, percent, result_count;
    char results[2][RESULT_BYTES]; /* a route and then a faster one, or else a rating */
    uint8_t reached[];
} Shared;

struct SolverJob {
    Shared *shared;
    pid_t worker; /* 0 once it has ended */
    pid_t parent;
    bool is_guests;
    Map bounds; /* only its size */
    Tuning tuning;
};

static size_t cell_count(const SolverJob *job)
{
    return (size_t)job->bounds.cols * (size_t)job->bounds.rows;
}

static void hand_over(Shared *shared, Buffer *text)
{
    if (text->length > 0 && text->length < RESULT_BYTES) {
        memcpy(shared->results[shared->result_count], text->data, text->length);
        shared->result_count++;
    }
    buffer_free(text);
}

static void hand_over_route(Shared *shared, const Script *route)
{
    Buffer text = {0};
    script_write(&text, route);
    hand_over(shared, &text);
}

static bool is_wanted(const SolverJob *job)
{
    return getppid() == job->parent;
}

static bool find_route(const SolverJob *job, const World *start, bool is_for_fingers)
{
    Shared *shared = job->shared;
    Solver *solver =
        solver_new(&(SearchState){.world = *start}, (SolverOptions){.human = is_for_fingers});
    for (int left = job->is_guests ? GUEST_SOLVER_STATES : HOME_STATES;
         left > 0 && solver->status == SOLVER_WORKING && is_wanted(job); left -= SLICE_STATES) {
        solver_run(solver, SLICE_STATES);
        shared->states = solver->coverage.states;
        memcpy(shared->reached, solver->coverage.cells, cell_count(job));
    }
    shared->is_walled_off = solver->is_walled_off;
    hand_over_route(shared, &solver->route);
    solver_free(solver);
    return shared->result_count > 0;
}

static void shorten_route(const SolverJob *job, const World *start)
{
    Rater *rater = rater_new(start);
    for (int left = SHORTENING_SLICES; left > 0 && rater->stage == RATER_ROUTE && is_wanted(job);
         left--)
        rater_run(rater);
    hand_over_route(job->shared, &rater->rating.route);
    rater_free(rater);
}

static void rate(const SolverJob *job, const World *start)
{
    Rater *rater = rater_new(start);
    Buffer text = {0};
    for (int left = job->is_guests ? GUEST_RATER_SLICES : INT_MAX;
         left > 0 && is_wanted(job) && rater_run(rater); left--) {
        job->shared->stage = (int)rater->stage;
        job->shared->percent = rater_stage_percent(rater);
    }
    if (rater->stage == RATER_DONE)
        rating_write(&text, &rater->rating, IN_CELLS);
    if (rater->stage == RATER_DONE && !rater->rating.winnable)
        solver_describe(rater->solver, IN_CELLS, &text);
    hand_over(job->shared, &text);
    rater_free(rater);
}

/* The lock is held until the process ends. */
static void work(const SolverJob *job, SolverTask task, const World *start, const char *arcade)
{
    process_step_aside(arcade ? LOWEST_PRIORITY : getpriority(PRIO_PROCESS, 0));
    if (arcade &&
        (setrlimit(RLIMIT_CPU, &(struct rlimit){GUEST_SOLVER_SECONDS, GUEST_SOLVER_SECONDS}) != 0 ||
         lock_take(path_of("%s/solver", arcade).text, true) < 0))
        return;
    job->shared->has_begun = true;
    if (task == TASK_RATE)
        rate(job, start);
    else if (find_route(job, start, task == TASK_WAY_ON) && task == TASK_PROVE)
        shorten_route(job, start);
}

SolverJob *solver_job_start(SolverTask task, const World *start, const char *arcade)
{
    SolverJob *job = memory_zeroed(1, sizeof *job);
    *job = (SolverJob){.parent = getpid(),
                       .is_guests = arcade != NULL,
                       .bounds = {.cols = start->map->cols, .rows = start->map->rows},
                       .tuning = start->tuning};
    job->shared = mmap(NULL, sizeof(Shared) + cell_count(job), PROT_READ | PROT_WRITE,
                       MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    job->worker = job->shared == MAP_FAILED ? -1 : fork();
    if (job->worker == 0) {
        work(job, task, start, arcade);
        _exit(0);
    }
    if (job->worker > 0)
        return job;
    solver_job_free(job);
    return NULL;
}

JobProgress solver_job_progress(SolverJob *job)
{
    Shared *shared = job->shared;
    if (job->worker && waitpid(job->worker, NULL, WNOHANG) != 0)
        job->worker = 0;
    return (JobProgress){.is_queued = job->is_guests && !shared->has_begun,
                         .is_done = !job->worker,
                         .is_walled_off = shared->is_walled_off,
                         .has_route = shared->result_count > 0,
                         .states = shared->states,
                         .stage = (RaterStage)shared->stage,
                         .percent = shared->percent};
}

void solver_job_stop(SolverJob *job)
{
    if (job->worker > 0 && kill(job->worker, SIGKILL) == 0)
        waitpid(job->worker, NULL, 0);
    job->worker = 0;
}

void solver_job_free(SolverJob *job)
{
    if (!job)
        return;
    solver_job_stop(job);
    if (job->shared != MAP_FAILED)
        munmap(job->shared, sizeof(Shared) + cell_count(job));
    free(job);
}

static const char *last_result(const SolverJob *job)
{
    const int count = job->shared->result_count;
    return count ? job->shared->results[count - 1] : "";
}

const char *solver_job_rating(const SolverJob *job)
{
    return last_result(job);
}

Script solver_job_route(const SolverJob *job)
{
    Faults faults = {0};
    const Script route = script_parse(span_of(last_result(job)), job->tuning, &faults);
    faults_free(&faults);
    return route;
}

bool solver_job_has_reached(const SolverJob *job, Spot spot)
{
    return map_holds(&job->bounds, spot) && job->shared->reached[map_index(&job->bounds, spot)];
}

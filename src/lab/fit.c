#include "lab/fit.h"

#include <float.h>

enum {
    HEIGHT_TRIES = 12,
    ARC_TRIES = 8,
    HALVINGS = 20,
    NEARBY_TRIES = 80,
    PULL_TRIES = 5,
    EASINGS = 10,
    MOST_DIGITS = 7,
    MOST_TICKS = 1000000, /* that one search may run, which only an absurd request needs */
};

/* In units: how near counts as met, and how near is worth no more trouble. */
static const float close_enough = 0.01F;
static const float exact = 0.0004F;
/* Added to an apex of whole rows, lest rounding keep the jump off a ledge of that height. */
static const float ledge_margin = 0.002F;

/* In ticks: how early a steady fall may land, lest rounding make it a tick late. */
static const double landing_margin = 0.25;

typedef struct {
    Tuning base;
    FitRequest request; /* with both its apex and its time */
    Tuning best;
    double miss; /* of the best; 0 if it is exact */
    int ticks;   /* that have been run */
} Search;

static void set_within(Tuning *tuning, const Tunable *tunable, double value)
{
    tuning_set(tuning, tunable, (float)fmin(fmax(value, tunable->low), tunable->high));
}

/* It comes down as fast as it went up, or a little slower if that leaves a tick over. */
static void shape_linear(Tuning *tuning, FitRequest request, double spare_ticks)
{
    const bool hovers = tuning->jump_model == JUMP_TRAPEZIUM;
    const int hover_before = hovers ? tuning->hover_ticks : 0;
    const int hover = request.air_ticks * hover_before / (hover_before + 2 * tuning->rise_ticks);
    const int rise_ticks = (request.air_ticks - hover) / 2;
    set_within(tuning, TUNABLE(rise_ticks), rise_ticks);
    if (hovers)
        set_within(tuning, TUNABLE(hover_ticks), request.air_ticks - 2 * tuning->rise_ticks);
    const int fall_ticks =
        request.air_ticks - tuning->rise_ticks - (hovers ? tuning->hover_ticks : 0);
    set_within(tuning, TUNABLE(jump_speed), (double)request.apex / tuning->rise_ticks);
    set_within(tuning, TUNABLE(fall_speed),
               (double)request.apex / (max_int(1, fall_ticks) - spare_ticks));
}

static Tuning with_speed_and_gravity(const Tuning *base, double speed, double gravity)
{
    const double scale = TICKS_PER_SECOND / (double)base->metre;
    const bool is_stepped = tuning_uses(base, TUNABLE(gravity_ticks));
    Tuning tuning = *base;
    if (base->jump_model == JUMP_TIMED) {
        set_within(&tuning, TUNABLE(launch_speed), speed * scale);
        set_within(&tuning, TUNABLE(planet), gravity * scale * TICKS_PER_SECOND);
    } else {
        set_within(&tuning, TUNABLE(jump_speed), speed);
        set_within(&tuning, TUNABLE(gravity), gravity * (is_stepped ? base->gravity_ticks : 1));
    }
    return tuning;
}

/* By ratio, so that half as much is as far out as twice as much. */
static double miss_of(JumpFigures figures, FitRequest request)
{
    const bool is_high_enough = request.apex == 0 || fabsf(figures.apex - request.apex) <= exact;
    return (is_high_enough ? 0
                           : fabs(log((figures.apex + (double)exact) / (request.apex + exact)))) +
           (request.air_ticks ? fabs(log((double)figures.air_ticks / request.air_ticks)) : 0);
}

static bool goes_on(const Search *search)
{
    return search->miss > 0 && search->ticks < MOST_TICKS;
}

static JumpFigures try_tuning(Search *search, const Tuning *tuning)
{
    const JumpFigures figures = jump_figures(tuning, HELD_THROUGHOUT);
    search->ticks += figures.air_ticks;
    double miss = miss_of(figures, search->request);
    if (miss == 0 && search->miss > 0 && !jump_is_steady(tuning, figures.air_ticks))
        miss = DBL_MIN;
    if (miss < search->miss) {
        search->miss = miss;
        search->best = *tuning;
    }
    return figures;
}

/* How many times too high that jump is; exactly 1 if it is right. */
static double oversized_of(const Search *search, JumpFigures figures)
{
    const double apex = search->request.apex;
    return fabs(figures.apex - apex) <= exact ? 1 : fmax(figures.apex / apex, 0.1);
}

/* An arc is most simply given by its height and a whole number of ticks, so that is tried first. */
static void search_arc(Search *search)
{
    int ticks = search->request.air_ticks;
    for (int i = 0; i < ARC_TRIES && goes_on(search); i++) {
        Tuning tuning = search->base;
        JumpFigures figures = {0};
        double height = search->request.apex;
        set_within(&tuning, TUNABLE(jump_ticks), ticks);
        for (int j = 0; j < HEIGHT_TRIES && oversized_of(search, figures) != 1; j++) {
            set_within(&tuning, TUNABLE(jump_height), height);
            figures = try_tuning(search, &tuning);
            height /= oversized_of(search, figures);
        }
        ticks =
            (int)lround((double)tuning.jump_ticks * search->request.air_ticks / figures.air_ticks);
    }
}

/*
 * Finds the apex from about that speed, and returns the time in the air. Speed and gravity scale a
 * jump together; but not one that hangs below a certain speed, where only gravity is changed.
 */
static int try_speed(Search *search, double speed)
{
    JumpFigures figures = {0};
    double gravity = speed * speed / (2 * search->request.apex);
    for (int i = 0; i < HEIGHT_TRIES && oversized_of(search, figures) != 1; i++) {
        const Tuning tuning = with_speed_and_gravity(&search->base, speed, gravity);
        figures = try_tuning(search, &tuning);
        const double input = oversized_of(search, figures);
        gravity *= tuning_hangs(&tuning) ? input : 1 / input;
        speed /= tuning_hangs(&tuning) ? 1 : input;
    }
    return figures.air_ticks;
}

/*
 * To the same apex, a faster take-off is a shorter jump. Whole ticks leave small gaps in both
 * figures, so the speeds near the one that is found are tried too.
 */
static void search_curve(Search *search)
{
    const double plain = 4.0 * search->request.apex / search->request.air_ticks;
    double slow = plain / 8;
    double fast = plain * 8;
    for (int i = 0; i < HALVINGS && goes_on(search); i++) {
        const double speed = sqrt(slow * fast);
        const int air_ticks = try_speed(search, speed);
        *(air_ticks > search->request.air_ticks ? &slow : &fast) = speed;
    }
    for (int i = 0; i < NEARBY_TRIES && goes_on(search); i++)
        try_speed(search, fast * pow(1 + 0.2 / (search->request.air_ticks + 5), zigzag(i)));
}

/* The pull keeps about its share of the time in the air. */
static void search_sky(Search *search)
{
    const int share = search->base.pull_ticks * search->request.air_ticks /
                      jump_figures(&search->base, HELD_THROUGHOUT).air_ticks;
    for (int i = 0; i < PULL_TRIES && goes_on(search); i++) {
        set_within(&search->base, TUNABLE(pull_ticks), share + zigzag(i));
        search_curve(search);
    }
}

/* A float holds about seven digits. */
static bool is_within(float found, float wanted, float slack)
{
    return wanted == 0 || fabsf(found - wanted) <= max_float(slack, wanted / 1000000);
}

static bool meets(const Tuning *tuning, FitRequest request, float slack)
{
    const JumpFigures figures = jump_figures(tuning, HELD_THROUGHOUT);
    return figures.landed && (!request.air_ticks || figures.air_ticks == request.air_ticks) &&
           is_within(figures.apex, request.apex, slack) &&
           is_within(figures.distance, request.distance, slack);
}

static Tuning fit_height_and_time(const Tuning *base, float apex, int air_ticks)
{
    Search search = {*base, {.apex = apex, .air_ticks = air_ticks}, *base, INFINITY, 0};
    try_tuning(&search, base);
    if (tuning_uses(base, TUNABLE(rise_ticks))) {
        for (int i = 0; i < 2; i++) {
            Tuning linear = *base;
            shape_linear(&linear, search.request, i * landing_margin);
            try_tuning(&search, &linear);
        }
    } else if (base->jump_model == JUMP_SKY) {
        search_sky(&search);
    } else {
        if (base->jump_model == JUMP_ARC)
            search_arc(&search);
        search_curve(&search);
    }
    return search.best;
}

/* An arc is given by its height and its time, or else by its speed and its gravity. */
static bool is_derived(const Tuning *tuning, const Tunable *tunable)
{
    Tuning restated = *tuning;
    tuning_set(&restated, TUNABLE(jump_model), (float)tuning->jump_model);
    if (tuning->jump_model != JUMP_ARC)
        return false;
    return tuning_equal(&restated, tuning)
               ? tunable == TUNABLE(jump_speed) || tunable == TUNABLE(gravity)
               : tunable == TUNABLE(jump_height);
}

/* Each number that was found gets the fewest digits that still meet the request. */
static void shorten(Tuning *tuning, const Tuning *base, FitRequest request)
{
    for (const Tunable *tunable = tunables; tunable < tunables + tunable_count; tunable++) {
        const double value = tuning_get(tuning, tunable);
        if (tunable->kind != VALUE_REAL || value == tuning_get(base, tunable) ||
            is_derived(tuning, tunable))
            continue;
        for (int digits = 1; digits <= MOST_DIGITS; digits++) {
            const double scale = pow(10, digits - 1 - floor(log10(value)));
            Tuning shorter = *tuning;
            set_within(&shorter, tunable, round(value * scale) / scale);
            if (meets(&shorter, request, exact) && (jump_is_steady(&shorter, request.air_ticks) ||
                                                    !jump_is_steady(tuning, request.air_ticks))) {
                *tuning = shorter;
                break;
            }
        }
    }
}

bool jump_is_lopsided(JumpFigures figures)
{
    return 3 * (figures.apex_tick + 1) < figures.air_ticks;
}

bool fit_jump(Tuning *tuning, FitRequest request)
{
    const Tuning base = *tuning;
    const Tunable *run_speed = TUNABLE(run_speed);
    const JumpFigures before = jump_figures(&base, HELD_THROUGHOUT);
    FitRequest whole = {.apex = request.apex > 0 ? request.apex : max_float(1, before.apex),
                        .air_ticks = request.air_ticks ? request.air_ticks : before.air_ticks};
    if (request.apex > 0 && base.ledge_step == 0 && fmodf(request.apex, CELL_HEIGHT) == 0)
        whole.apex += ledge_margin;
    if (!request.air_ticks)
        whole.air_ticks = max_int(whole.air_ticks, ceil_int(request.distance / run_speed->high));
    /* A figure that was left out gives way, a step at a time, until the jump is a sound one. */
    for (int i = 0; i < EASINGS && whole.air_ticks <= LONGEST_TRACK_TICKS; i++) {
        const Tuning found = fit_height_and_time(&base, whole.apex, whole.air_ticks);
        const JumpFigures figures = jump_figures(&found, HELD_THROUGHOUT);
        const bool keeps_shape = !jump_is_lopsided(figures) || jump_is_lopsided(before);
        const bool is_last = (request.apex > 0 && request.air_ticks) ||
                             (keeps_shape && meets(&found, whole, close_enough));
        if (is_last ||
            miss_of(figures, request) < miss_of(jump_figures(tuning, HELD_THROUGHOUT), request))
            *tuning = found;
        if (is_last)
            break;
        whole.apex *= request.apex > 0 ? 1 : 0.5F;
        whole.air_ticks += request.air_ticks ? 0 : whole.air_ticks / 2 + 1;
    }
    whole.distance = request.distance;
    if (request.distance > 0)
        set_within(tuning, run_speed,
                   (double)request.distance / jump_figures(tuning, HELD_THROUGHOUT).air_ticks);
    shorten(tuning, &base, whole);
    return meets(tuning, request, close_enough);
}

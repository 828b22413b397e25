#include "scenes/editor/solving.h"

#include "core/step.h"
#include "game/rating_text.h"
#include "ui/menu.h"
#include "view/canvas/bars.h"

#define QUEUED "Waiting for another guest's search"

bool editor_can_be_won(Editor *editor)
{
    editor_build(editor);
    if (editor->faults.count)
        return message_set(&editor->news, "Mend the faults first: n goes to the next.");
    return editor->level.map.goal != GOAL_NONE ||
           message_set(&editor->news, "A playground has nothing to win.");
}

/* NULL, with the reason in the news. */
static SolverJob *start_job(Editor *editor, SolverTask task)
{
    if (!editor_can_be_won(editor))
        return NULL;
    const Tuning tuning = level_own_tuning(&editor->level);
    const World start = world_start(&editor->level.map, &tuning);
    SolverJob *job = solver_job_start(task, &start, setup_arcade(editor->setup));
    if (!job)
        message_set(&editor->news, "The system is too busy to start a search.");
    return job;
}

void editor_solve(Editor *editor)
{
    SolverJob *job = start_job(editor, TASK_PROVE);
    solver_job_free(editor->job);
    editor->job = job;
    editor->shows_proof = false;
    editor->is_solving = job != NULL;
    if (job)
        message_set(&editor->news, "Solving. Esc stops.");
}

void editor_stop_solving(Editor *editor, const char *why)
{
    solver_job_stop(editor->job);
    Script route = solver_job_route(editor->job);
    editor->is_solving = false;
    if (route.ticks)
        editor_take_proof(editor, &route, "Proved winnable: this route");
    else if (solver_job_progress(editor->job).is_walled_off)
        message_set(&editor->news, "There is no route: the exit is walled off.");
    else
        message_set(&editor->news,
                    "%s: no route found. The shading shows what was reached.\nYour own win proves "
                    "it too: P plays from the start.",
                    why);
    script_free(&route);
}

void editor_take_par(Editor *editor, int seconds)
{
    char value[16];
    draft_set_header(&editor->draft, "par", text_printf(value, sizeof value, "%d", seconds));
    /* A record that has been beaten would give platinum to a time that misses the par. */
    if (editor->level.record_ticks > editor->proof.ticks)
        draft_set_header(&editor->draft, "record",
                         text_printf(value, sizeof value, "%.2f",
                                     (double)editor->proof.ticks / TICKS_PER_SECOND));
    message_set(&editor->news, "The par is now %d s.", seconds);
}

void editor_follow_solver(Editor *editor)
{
    const JobProgress progress = solver_job_progress(editor->job);
    if (progress.is_done)
        editor_stop_solving(editor, "The solver has given up");
    else if (progress.is_queued)
        message_set(&editor->news, QUEUED ". Esc stops.");
    else if (progress.has_route)
        message_set(&editor->news, "It can be won. Looking for a faster route; Esc stops.");
    else
        message_set(&editor->news, "Solving: %ld states. Esc stops.", progress.states);
}

static void draw_coverage(const Editor *editor, const Painter *painter)
{
    const Rect frame = editor->camera.frame;
    for (Spot screen = {0, frame.row}; screen.row < frame.row + frame.rows; screen.row++)
        for (screen.col = 0; screen.col < frame.cols; screen.col++)
            if (solver_job_has_reached(editor->job, camera_to_map(&editor->camera, screen)) &&
                painter_role(painter, screen) == ROLE_AIR)
                painter_put(painter, screen, ',', PAPER_SHADE, ROLE_AIR);
}

static void draw_route(const Editor *editor, const Painter *painter)
{
    const Tuning tuning = level_own_tuning(&editor->level);
    for (Playback playback = playback_start(&editor->level.map, &tuning);
         playback_step(&playback, &editor->proof);)
        painter_decorate_in_ink(painter,
                                camera_cell_of(painter->camera, playback.world.hero.body.at),
                                playback.world.hero.rope.held ? ':' : '\'', INK_GOOD);
}

void editor_draw_solver(const Editor *editor, const Painter *painter)
{
    if (editor->shows_proof)
        draw_route(editor, painter);
    else if (editor->job)
        draw_coverage(editor, painter);
}

typedef struct {
    Scene scene;
    SolverJob *job;
    JobProgress progress;
} RatingScene;

static bool on_poll(Scene *scene, int64_t now_ms)
{
    RatingScene *rating = (RatingScene *)scene;
    (void)now_ms;
    rating->progress = solver_job_progress(rating->job);
    scene->polling = !rating->progress.is_done;
    if (rating->progress.is_done)
        menu_tell(scene->stack, "Rating",
                  *solver_job_rating(rating->job)
                      ? solver_job_rating(rating->job)
                      : "This level takes longer to rate than an arcade allows. Fetch it with the "
                        "command 'map', and rate it at home.");
    return true;
}

static void on_event(Scene *scene, const Event *event)
{
    scene->closed |= event_key(event) == KEYCODE_ESCAPE;
}

static void draw(const Scene *scene, Canvas *canvas)
{
    const JobProgress *progress = &((const RatingScene *)scene)->progress;
    Message words = {QUEUED ". Esc stops."};
    if (!progress->is_queued)
        message_set(&words, "Rating: %s. Esc stops.",
                    rating_progress(progress->stage, progress->percent).text);
    if (!progress->is_done)
        bars_draw_caption(canvas, INK_TITLE, words.text);
}

static void on_uncover(Scene *scene)
{
    scene->closed = true;
}

static void on_close(Scene *scene)
{
    solver_job_free(((RatingScene *)scene)->job);
}

void editor_rate(Editor *editor)
{
    static const SceneKind kind = {
        .event = on_event, .poll = on_poll, .draw = draw, .uncover = on_uncover, .close = on_close};
    SolverJob *job = start_job(editor, TASK_RATE);
    if (!job)
        return;
    RatingScene *rating = scene_push(editor->scene.stack, &kind, sizeof *rating);
    rating->scene.overlay = rating->scene.polling = true;
    rating->job = job;
}

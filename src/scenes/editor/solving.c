#include "scenes/editor/solving.h"

#include "core/step.h"
#include "format/units.h"
#include "game/rating_text.h"
#include "ui/menu.h"
#include "view/canvas/bars.h"

enum { STATES_PER_TICK = 400, PATIENCE_MS = 60000, SHORTENING_MS = 10000 };

/* Builds the level. If it has faults or no goal, says so. */
static bool editor_can_be_won(Editor *editor)
{
    editor_build(editor);
    if (editor->faults.count)
        return message_set(&editor->news, "Mend the faults first: n goes to the next.");
    return editor->level.map.goal != GOAL_NONE ||
           message_set(&editor->news, "A playground has nothing to win.");
}

void editor_solve(Editor *editor, int64_t now_ms)
{
    if (!editor_can_be_won(editor))
        return;
    const Tuning tuning = level_own_tuning(&editor->level);
    const SearchState start = {.world = world_start(&editor->level.map, &tuning)};
    solver_free(editor->solver);
    editor->solver = solver_new(&start, (SolverOptions){0});
    editor->solver_start_ms = now_ms;
    editor->scene.ticking = true;
}

/* The par is the one that `rate` gives, if the rater has got that far. */
static void end_with_proof(Editor *editor)
{
    const Script *human = &editor->rater->rating.route;
    const Script *route = human->ticks ? human : &editor->solver->route;
    const int par = rater_par_ticks(route);
    char clock[CLOCK_SIZE];
    char offer[48] = "";
    script_free(&editor->proof);
    editor->proof = script_copy(route);
    editor->proved_revision = editor->level.revision;
    editor->offered_par = par == editor->level.par_ticks ? 0 : par / TICKS_PER_SECOND;
    if (editor->offered_par)
        text_printf(offer, sizeof offer, " Enter sets the par to %d s.", editor->offered_par);
    message_set(&editor->news,
                "Proved winnable: this route takes %s.%s\n"
                "The route is kept beside the saved map, as its ghost.",
                time_text(route->ticks, clock), offer);
    editor->scene.polling = true; /* which is when it is written */
    rater_free(editor->rater);
    editor->rater = NULL;
}

void editor_stop_solving(Editor *editor, const char *why)
{
    editor->scene.ticking = false;
    if (editor->rater)
        end_with_proof(editor);
    else
        message_set(&editor->news, "%s: no route found. The shading shows what was reached.", why);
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

static void find_route(Editor *editor, int64_t now_ms)
{
    const int64_t spent_ms = now_ms - editor->solver_start_ms;
    const SolverStatus status = solver_run(editor->solver, STATES_PER_TICK);
    if (status == SOLVER_FOUND) {
        editor->rater = rater_new(&editor->solver->start.world);
        editor->solver_start_ms = now_ms;
        message_set(&editor->news, "It can be won. Looking for a faster route; Esc stops.");
    } else if (editor->solver->is_walled_off) {
        editor->scene.ticking = false;
        message_set(&editor->news, "There is no route: the exit is walled off.");
    } else if (status == SOLVER_GAVE_UP || spent_ms > PATIENCE_MS) {
        editor_stop_solving(editor,
                            status == SOLVER_GAVE_UP ? "Out of places to try" : "Out of time");
    } else {
        message_set(&editor->news, "Solving: %d s, %ld states. Esc stops.", (int)(spent_ms / 1000),
                    editor->solver->coverage.states);
    }
}

void editor_solve_tick(Scene *scene, int64_t now_ms)
{
    Editor *editor = (Editor *)scene;
    if (!editor->rater)
        find_route(editor, now_ms);
    else if (editor->rater->stage == RATER_ROUTE &&
             now_ms - editor->solver_start_ms < SHORTENING_MS)
        rater_run(editor->rater);
    else
        editor_stop_solving(editor, "");
}

static void draw_coverage(const Editor *editor, const Painter *painter)
{
    const Map *map = &editor->level.map;
    const Rect frame = editor->camera.frame;
    for (Spot screen = {0, frame.row}; screen.row < frame.row + frame.rows; screen.row++) {
        for (screen.col = 0; screen.col < frame.cols; screen.col++) {
            const Spot spot = camera_to_map(&editor->camera, screen);
            if (map_holds(map, spot) && editor->solver->coverage.cells[map_index(map, spot)] &&
                painter_role(painter, screen) == ROLE_AIR)
                painter_put(painter, screen, ',', PAPER_SHADE, ROLE_AIR);
        }
    }
}

static void draw_route(const Editor *editor, const Painter *painter)
{
    for (Playback playback = {.world = editor->solver->start.world};
         playback_step(&playback, editor->rater ? &editor->solver->route : &editor->proof);)
        painter_decorate_in_ink(painter, camera_cell_of(painter->camera, playback.world.body.at),
                                playback.world.rope.held ? ':' : '\'', INK_GOOD);
}

void editor_draw_solver(const Editor *editor, const Painter *painter)
{
    if (editor->solver && editor->solver->status == SOLVER_FOUND)
        draw_route(editor, painter);
    else if (editor->solver)
        draw_coverage(editor, painter);
}

typedef struct {
    Scene scene;
    const Editor *editor; /* whose level cannot change while this is over it */
    Rater *rater;
} RatingScene;

static void on_tick(Scene *scene, int64_t now_ms)
{
    RatingScene *rating = (RatingScene *)scene;
    Buffer text = {0};
    (void)now_ms;
    if (rater_run(rating->rater))
        return;
    rating_write(&text, &rating->rater->rating, rating->editor->level.first_line);
    if (!rating->rater->rating.winnable)
        solver_describe(rating->rater->solver, rating->editor->level.first_line, &text);
    menu_tell(scene->stack, "Rating", buffer_text(&text));
    buffer_free(&text);
}

static void on_event(Scene *scene, const Event *event)
{
    scene->closed |= event_key(event) == KEYCODE_ESCAPE;
}

static void draw(const Scene *scene, Canvas *canvas)
{
    Message words;
    message_set(&words, "Rating: %s. Esc stops.",
                rating_progress(((const RatingScene *)scene)->rater).text);
    bars_draw_caption(canvas, INK_TITLE, words.text);
}

static void on_uncover(Scene *scene)
{
    scene->closed = true;
}

static void on_close(Scene *scene)
{
    rater_free(((RatingScene *)scene)->rater);
}

void editor_rate(Editor *editor)
{
    static const SceneKind kind = {
        .event = on_event, .tick = on_tick, .draw = draw, .uncover = on_uncover, .close = on_close};
    if (!editor_can_be_won(editor))
        return;
    const Tuning tuning = level_own_tuning(&editor->level);
    const World start = world_start(&editor->level.map, &tuning);
    RatingScene *rating = scene_push(editor->scene.stack, &kind, sizeof *rating);
    rating->scene.overlay = rating->scene.ticking = true;
    rating->editor = editor;
    rating->rater = rater_new(&start);
}

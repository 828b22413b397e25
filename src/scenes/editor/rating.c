#include "scenes/editor/rating.h"

#include "core/step.h"
#include "game/rating_text.h"
#include "scenes/editor/solving.h"
#include "ui/menu.h"
#include "view/bars.h"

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

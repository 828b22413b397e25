#include "scenes/race/countdown.h"

#include "base/day.h"
#include "ui/panel.h"

enum { COUNTDOWN_POLL_MS = 16, DIGITS = 3, DIGIT_COLS = 6, DIGIT_ROWS = 5 };

typedef struct {
    Scene scene;
    const int64_t *start_ms;
    int seconds;
} Count;

static bool on_poll(Scene *scene, int64_t loop_ms)
{
    Count *count = (Count *)scene;
    const int before = count->seconds;
    const int64_t left_ms = *count->start_ms - wall_clock_ms();
    (void)loop_ms;
    count->seconds = left_ms > DIGITS * 1000LL ? DIGITS : (int)((left_ms + 999) / 1000);
    scene->closed |= left_ms <= 0;
    if (count->seconds != before)
        scene->stack->menu_sounds |= scene->closed ? CUE_MENU_CHOOSE : CUE_MENU_MOVE;
    return count->seconds != before;
}

static void draw(const Scene *scene, Canvas *canvas)
{
    static const char *const digits[DIGIT_ROWS] = {
        "  ##  ##### ##### ", " ###      ##    ##", "  ##   ####   ### ",
        "  ##  ##        ##", " #### ########### ",
    };
    const int first = DIGIT_COLS * (clamp_int(((const Count *)scene)->seconds, 1, DIGITS) - 1);
    const Rect inside = panel_draw_box(
        canvas, (Rect){(canvas->cols - DIGIT_COLS - 6) / 2, 2, DIGIT_COLS + 6, DIGIT_ROWS + 2}, "");
    Pen pen = canvas_pen(canvas, INK_GOLD, PAPER_BAR);
    pen.back = canvas->depth == DEPTH_NONE ? pen.back : pen.fore;
    for (Spot cell = {0, 0}; cell.row < DIGIT_ROWS; cell.row++)
        for (cell.col = 0; cell.col < DIGIT_COLS; cell.col++)
            if (digits[cell.row][first + cell.col] == '#')
                canvas_put(canvas, (Spot){inside.col + 1 + cell.col, inside.row + cell.row}, '#',
                           pen);
}

static void ignore(Scene *scene, const Event *event)
{
    (void)scene, (void)event;
}

void countdown_open(SceneStack *stack, const int64_t *start_ms)
{
    static const SceneKind kind = {.event = ignore, .poll = on_poll, .draw = draw};
    Count *count = scene_push(stack, &kind, sizeof *count);
    count->scene.overlay = count->scene.polling = true;
    count->scene.poll_ms = COUNTDOWN_POLL_MS;
    count->start_ms = start_ms;
    count->seconds = DIGITS;
}

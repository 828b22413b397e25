#include "ui/prompt.h"

#include "base/utf8.h"
#include "ui/panel.h"

enum { WIDEST = 70, LEAST_WORD_ROWS = 3, MOST_BYTES = 512 };

typedef struct {
    Scene scene;
    Question question;
    Message title, words;
    bool refused;
    bool is_selected; /* the text is as it was offered, and typing replaces it */
    Buffer text;
} Prompt;

static void erase_last(Buffer *text)
{
    if (text->length)
        buffer_truncate(text, utf8_fit(text->data, text->length, text->length - 1));
}

static void on_event(Scene *scene, const Event *event)
{
    Prompt *prompt = (Prompt *)scene;
    if (!event_is_press(event) && event->type != EVENT_PASTE)
        return;
    if (event->text && prompt->is_selected && !(event->modifiers & MOD_CTRL))
        buffer_truncate(&prompt->text, 0);
    prompt->is_selected &= key_class(event->key) == KEYS_MODIFIERS;
    if (event->key == KEYCODE_ENTER && event->stroke == STROKE_PRESS) {
        scene->closed = prompt->question.answer(prompt->question.context,
                                                buffer_text(&prompt->text), &prompt->words);
        prompt->refused = true;
    } else if (event->key == KEYCODE_ESCAPE) {
        scene->closed = true;
        if (prompt->question.required)
            scenes_quit(scene->stack);
    } else if (event->key == KEYCODE_BACKSPACE) {
        erase_last(&prompt->text);
    } else if (event_is_ctrl(event, 'u')) {
        buffer_truncate(&prompt->text, 0);
    } else if (event->text && prompt->text.length + UTF8_MAX < MOST_BYTES) {
        buffer_add_code(&prompt->text, event->text);
    }
}

static void draw(const Scene *scene, Canvas *canvas)
{
    const Prompt *prompt = (const Prompt *)scene;
    if (!scene_is_on_top(scene))
        return;
    const int cols = min_int(canvas->cols, WIDEST);
    const int word_rows =
        clamp_int(canvas_wrap(NULL, (Rect){0, 0, cols - 4, 0}, false, (Pen){0}, prompt->words.text),
                  LEAST_WORD_ROWS, canvas->rows - 4);
    const Rect box = {(canvas->cols - cols) / 2, (canvas->rows - word_rows - 4) / 2, cols,
                      word_rows + 4};
    const Rect inside = panel_draw_box(canvas, box, prompt->title.text);
    const Spot entry = {inside.col, inside.row + word_rows};
    const char *shown = buffer_text(&prompt->text);
    while (text_width(shown) > inside.cols - 3)
        shown += utf8_character_length(shown, strlen(shown));

    canvas_wrap(canvas, (Rect){inside.col, inside.row, inside.cols, word_rows}, false,
                canvas_pen(canvas, prompt->refused ? INK_HAZARD : INK_TEXT, PAPER_BAR),
                prompt->words.text);
    const int end = canvas_printf(canvas, entry, inside.cols,
                                  canvas_pen(canvas, INK_PLAYER, PAPER_BAR), "> %s", shown);
    if (prompt->is_selected)
        canvas_text(canvas, (Spot){entry.col + 2, entry.row}, inside.cols - 2,
                    canvas_pen(canvas, INK_TEXT, PAPER_CHOSEN), shown);
    canvas_put(canvas, (Spot){end, entry.row}, '_', canvas_pen(canvas, INK_TEXT, PAPER_CHOSEN));
    canvas_printf(canvas, (Spot){entry.col, entry.row + 1}, inside.cols,
                  canvas_pen(canvas, INK_FAINT, PAPER_BAR), "%s accepts, %s %s%s",
                  pad_menu_name(scene->stack->display.pad, KEYCODE_ENTER),
                  pad_menu_name(scene->stack->display.pad, KEYCODE_ESCAPE),
                  prompt->question.required ? "leaves" : "cancels",
                  prompt->is_selected ? ", Right keeps this to add to" : "");
}

static void on_close(Scene *scene)
{
    buffer_free(&((Prompt *)scene)->text);
}

void prompt_open(SceneStack *stack, Question question, Span initial)
{
    static const SceneKind kind = {.event = on_event, .draw = draw, .close = on_close};
    Prompt *prompt = scene_push(stack, &kind, sizeof *prompt);
    prompt->scene.overlay = prompt->scene.own_keys = true;
    prompt->question = question;
    message_set(&prompt->title, "%s", question.title);
    message_set(&prompt->words, "%s", question.words);
    buffer_add(&prompt->text, initial.at, initial.length);
    prompt->is_selected = initial.length > 0;
}

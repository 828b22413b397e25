#include "ui/scene.h"

#include <assert.h>
#include <stdarg.h>
#include <stdlib.h>

#include "base/memory.h"
#include "format/music.h"
#include "view/canvas/bars.h"

/* A notice stays until a key is pressed this long after it appeared. */
enum { NOTICE_MS = 2000 };

static Scene *top(const SceneStack *stack)
{
    return stack->depth ? stack->scenes[stack->depth - 1] : NULL;
}

void *scene_push(SceneStack *stack, const SceneKind *kind, size_t size)
{
    assert(stack->depth < MAX_SCENES && size >= sizeof(Scene));
    Scene *scene = memory_zeroed(1, size);
    *scene = (Scene){.kind = kind,
                     .stack = stack,
                     .poll_ms = POLL_MS,
                     .own_keys = top(stack) && top(stack)->own_keys};
    stack->scenes[stack->depth++] = scene;
    return scene;
}

bool scene_is_on_top(const Scene *scene)
{
    return top(scene->stack) == scene;
}

void scene_close_above(const Scene *scene)
{
    for (int i = scene->stack->depth - 1; scene->stack->scenes[i] != scene; i--)
        scene->stack->scenes[i]->closed = true;
}

void scenes_notify(SceneStack *stack, const char *format, ...)
{
    const Message unseen = stack->notice_ms ? (Message){""} : stack->notice;
    Message text;
    va_list values;
    va_start(values, format);
    text_vprintf(text.text, sizeof text.text, format, values);
    va_end(values);
    message_set(&stack->notice, "%s%s%s", unseen.text, unseen.text[0] ? " " : "", text.text);
    stack->notice_ms = 0;
}

void scenes_drop_seen_notice(SceneStack *stack)
{
    if (stack->notice_ms)
        stack->notice.text[0] = '\0';
}

void scenes_announce(SceneStack *stack, int duration_ms, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    text_vprintf(stack->announcement.text, sizeof stack->announcement.text, format, values);
    va_end(values);
    stack->announcement_ms = duration_ms;
    stack->announced_ms = 0;
}

void scenes_quit(SceneStack *stack)
{
    if (stack->depth)
        stack->scenes[0]->closed = true;
}

static int lowest_closed(const SceneStack *stack)
{
    int index = 0;
    while (index < stack->depth && !stack->scenes[index]->closed)
        index++;
    return index;
}

/* Scenes are freed only here, so one may close itself, or its parent, from any callback. */
static void sweep(SceneStack *stack)
{
    for (int keep = lowest_closed(stack); keep < stack->depth; keep = lowest_closed(stack)) {
        while (stack->depth > keep) {
            Scene *scene = stack->scenes[--stack->depth];
            if (scene->kind->close)
                scene->kind->close(scene);
            free(scene);
        }
        if (top(stack) && top(stack)->kind->uncover)
            top(stack)->kind->uncover(top(stack));
    }
}

void scenes_close_all(SceneStack *stack)
{
    scenes_quit(stack);
    sweep(stack);
}

bool scenes_fit(const SceneStack *stack)
{
    return stack->display.screen.cols >= MIN_SCREEN_COLS &&
           stack->display.screen.rows >= MIN_SCREEN_ROWS;
}

static unsigned menu_sound_of(const Event *event)
{
    const uint32_t key = event_key(event);
    const bool moves = (key >= KEYCODE_UP && key <= KEYCODE_PAGE_DOWN) || key == KEYCODE_TAB ||
                       key == KEYCODE_ESCAPE || event_verb(event) <= VERB_DOWN;
    return key == KEYCODE_ENTER || key == ' ' || event_is_click(event) ? CUE_MENU_CHOOSE
           : moves                                                     ? CUE_MENU_MOVE
                                                                       : 0U;
}

void scenes_event(SceneStack *stack, const Event *event)
{
    Scene *scene = top(stack);
    const bool quits = event_verb(event) == VERB_QUIT;
    if (event_is_press(event) && stack->notice_ms && event->time_ms - stack->notice_ms > NOTICE_MS)
        stack->notice.text[0] = '\0';
    if (!scene->kind->listen && !scene->own_keys)
        stack->menu_sounds |= menu_sound_of(event);
    if (event->type == EVENT_FOCUS_OUT)
        scenes_interrupt(stack, INTERRUPT_FOCUS);
    if (quits && !scene->own_keys)
        scenes_quit(stack);
    else if (quits || scenes_fit(stack) || event->type > EVENT_MOUSE ||
             event->stroke == STROKE_RELEASE)
        scene->kind->event(scene, event);
    const bool passes_on = scene->closed && scene->passes_event_on;
    sweep(stack);
    if (passes_on && scenes_are_steered(stack))
        top(stack)->kind->event(top(stack), event);
}

void scenes_tick(SceneStack *stack, int64_t now_ms)
{
    Scene *scene = scenes_are_ticking(stack) ? top(stack) : NULL;
    /* One that cannot go back must still keep to the clock by which its keys are dated. */
    if (scene)
        scene->kind->tick(scene, scene->kind->settle ? now_ms : now_ms - stack->display.lag_ms);
    if (scene && scene->kind->after_tick)
        scene->kind->after_tick(scene);
    sweep(stack);
}

void scenes_settle(SceneStack *stack, int64_t until_ms)
{
    if (top(stack) && top(stack)->kind->settle)
        top(stack)->kind->settle(top(stack), until_ms);
}

bool scenes_poll(SceneStack *stack, int64_t now_ms)
{
    bool changed = stack->announced_ms && now_ms - stack->announced_ms >= stack->announcement_ms;
    if (changed)
        scenes_announce(stack, 0, "%s", "");
    for (int i = 0; i < stack->depth && !stack->scenes[i]->closed; i++) {
        Scene *scene = stack->scenes[i];
        /* Polls that are nearly due go together, so that the loop wakes once for them all. */
        if (!scene->polling || now_ms - scene->polled_ms < scene->poll_ms - scene->poll_ms / 8)
            continue;
        scene->polled_ms = now_ms;
        changed |= scene->kind->poll(scene, now_ms);
    }
    sweep(stack);
    return changed;
}

void scenes_interrupt(SceneStack *stack, Interruption cause)
{
    if (top(stack) && top(stack)->kind->interrupt)
        top(stack)->kind->interrupt(top(stack), cause);
}

static int lowest_visible(const SceneStack *stack)
{
    int first = max_int(0, stack->depth - 1);
    while (first > 0 && stack->scenes[first]->overlay)
        first--;
    return first;
}

static bool shows_notice(const SceneStack *stack)
{
    return stack->notice.text[0] && !stack->announcement.text[0] &&
           !(top(stack) && top(stack)->defers_notices);
}

void scenes_layout(SceneStack *stack, int64_t now_ms)
{
    if (!scenes_fit(stack))
        return;
    stack->keep_clear = (Spot){-1, -1};
    for (int i = lowest_visible(stack); i < stack->depth; i++)
        if (stack->scenes[i]->kind->layout)
            stack->scenes[i]->kind->layout(stack->scenes[i]);
    if (stack->announcement.text[0] && !stack->announced_ms)
        stack->announced_ms = now_ms;
    if (shows_notice(stack) && !stack->notice_ms)
        stack->notice_ms = now_ms;
}

void scenes_draw(const SceneStack *stack, Canvas *canvas)
{
    canvas_prepare(canvas, stack->display.look);
    if (!scenes_fit(stack)) {
        Message words;
        message_set(&words, "Paused: the window is too small. It needs %dx%d.", MIN_SCREEN_COLS,
                    MIN_SCREEN_ROWS);
        canvas_wrap(canvas, canvas_rect(canvas), false, canvas_pen(canvas, INK_TITLE, PAPER_PAGE),
                    words.text);
        return;
    }
    for (int i = lowest_visible(stack); i < stack->depth; i++)
        stack->scenes[i]->kind->draw(stack->scenes[i], canvas);
    if (shows_notice(stack))
        bars_draw_caption(canvas, INK_TITLE, stack->notice.text);
    if (stack->announcement.text[0])
        bars_draw_caption(canvas, INK_GOLD, stack->announcement.text);
}

bool scenes_are_ticking(const SceneStack *stack)
{
    return top(stack) && top(stack)->ticking && scenes_fit(stack);
}

bool scenes_have_two_players(const SceneStack *stack)
{
    return top(stack) && top(stack)->has_two_players;
}

bool scenes_are_steered(const SceneStack *stack)
{
    return top(stack) && top(stack)->steered;
}

bool scenes_share_sound_key(const SceneStack *stack)
{
    return scenes_are_steered(stack) ||
           (top(stack) && !top(stack)->own_keys && !top(stack)->own_sound_key);
}

Soundscape scenes_listen(SceneStack *stack)
{
    Soundscape scape = {0};
    for (int i = stack->depth - 1; i >= 0 && !scape.music; i--) {
        Scene *scene = stack->scenes[i];
        scape =
            scene->kind->listen ? scene->kind->listen(scene) : (Soundscape){.music = scene->music};
    }
    scape.music = scape.music ? scape.music : embedded_text(embedded_music, "title");
    scape.cue.events |= stack->menu_sounds;
    stack->menu_sounds = 0;
    return scape;
}

int64_t scenes_next_poll_ms(const SceneStack *stack)
{
    int64_t next_ms = NO_DEADLINE;
    /* While it ticks, the loop is awake often enough. */
    for (int i = 0; i < stack->depth && !scenes_are_ticking(stack); i++)
        if (stack->scenes[i]->polling)
            next_ms =
                deadline_min(next_ms, stack->scenes[i]->polled_ms + stack->scenes[i]->poll_ms);
    return next_ms;
}

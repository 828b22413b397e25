#include "input/releases.h"

#include "input/key_repeat.h"

enum { DOUBT_MS = LONGEST_DELAY_MS + 100, FULL_CREDIT = 3 };

static bool is_arrow(uint32_t key)
{
    return key >= KEYCODE_UP && key <= KEYCODE_RIGHT;
}

static void hear_bare_press(Releases *releases, const Event *event)
{
    const bool may_be_kittys =
        event->escaped || (event->key >= KEYCODE_UP && !releases->marks_presses);
    if (releases->source == RELEASES_X11) {
        releases->classes[key_class(event->key)].is_guessed = true;
    } else if (releases->source != RELEASES_KITTY || !may_be_kittys ||
               event->key == releases->doubted_key) {
        releases->source = RELEASES_NONE;
        releases->doubted_key = KEYCODE_NONE;
    } else if (!releases->doubted_key) {
        releases->doubted_key = event->key;
        releases->doubted_ms = event->time_ms;
    }
}

/*
 * Konsole sends each repeat as a release and a press. ConPTY sends each character as a press and a
 * release. A true tap can come so too, over a link that has stalled, but not many in a row.
 */
static void judge_timing(Releases *releases, Event *event)
{
    ClassTrust *trust = &releases->classes[key_class(event->key)];
    const int64_t now_ms = event->time_ms;
    const bool is_same = event->key == trust->key;
    if (event->source == RELEASES_X11) {
        trust->key = event->key;
        trust->is_guessed = false; /* key_watch.h has judged it */
    } else if (event->stroke == STROKE_RELEASE && is_same) {
        trust->released_ms = now_ms;
        trust->credit = now_ms - trust->pressed_ms > TOGETHER_MS
                            ? FULL_CREDIT
                            : (uint8_t)max_int(0, trust->credit - 1);
        trust->is_guessed = trust->credit == 0;
    } else if (event->stroke == STROKE_PRESS && is_same &&
               now_ms - trust->released_ms <= TOGETHER_MS &&
               trust->released_ms - trust->pressed_ms >= MIN_DELAY_MS) {
        event->stroke = STROKE_REPEAT;
        event->source = releases->source;
    } else if (event->stroke == STROKE_PRESS) {
        trust->key = event->key;
        trust->pressed_ms = now_ms;
    }
}

void releases_observe(Releases *releases, Event *event)
{
    if (event->type == EVENT_KITTY_REPLY &&
        (event->key & KITTY_RELEASES || releases->source == RELEASES_KITTY))
        *releases =
            (Releases){.source = event->key & KITTY_RELEASES ? RELEASES_KITTY : RELEASES_NONE};
    if (event->type == EVENT_FOCUS_OUT)
        releases->doubted_key = KEYCODE_NONE;
    if (event->type != EVENT_KEY)
        return;

    judge_timing(releases, event);
    if (event->source == RELEASES_NONE) {
        /* A key that moves nothing may simply be one that the source does not know. */
        if (event->verb <= VERB_REWIND)
            hear_bare_press(releases, event);
        return;
    }
    if (event->source == RELEASES_KITTY) {
        releases->slow_to_repeat |=
            releases->source == RELEASES_NONE && event->key == releases->doubted_key;
        releases->marks_presses |= event->stroke == STROKE_PRESS && is_arrow(event->key);
    }
    releases->proven |= event->stroke == STROKE_RELEASE;
    releases->source = event->source;
    releases->doubted_key = KEYCODE_NONE;
}

void releases_expire(Releases *releases, int64_t now_ms)
{
    if (releases->doubted_key && !releases->slow_to_repeat &&
        now_ms - releases->doubted_ms > DOUBT_MS)
        releases->source = RELEASES_NONE;
}

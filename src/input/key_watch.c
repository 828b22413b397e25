#include "input/key_watch.h"

#include <assert.h>
#include <string.h>

#include "input/key_repeat.h"

enum {
    POLL_MS = 8,
    ARRIVAL_MS = 24,  /* by which a key's state may trail its byte */
    SILENCE_MS = 120, /* after which a display that does not answer is given up */
    LATE_MS = 80,     /* by which a repeat may trail its key's release */
    FULL_TRUST = 3,   /* a tap may be over before it is asked about, but not this many in a row */
};

static KeyState ask(const KeyWatch *watch, uint32_t key)
{
    return watch->probe ? watch->probe(watch->context, key) : KEY_IS_UNKNOWN;
}

static void put(KeyWatch *watch, Event event)
{
    assert(watch->queued < COUNT_OF(watch->queue));
    watch->queue[watch->queued++] = event;
}

static Event vouched_event(uint32_t key, Stroke stroke)
{
    return (Event){.type = EVENT_KEY, .stroke = stroke, .key = key, .source = RELEASES_X11};
}

static WatchedKey *find(KeyWatch *watch, uint32_t key)
{
    for (int i = 0; i < watch->count; i++)
        if (watch->keys[i].key == key)
            return &watch->keys[i];
    return NULL;
}

static void release(KeyWatch *watch, WatchedKey *key)
{
    if (key->vouched)
        put(watch, vouched_event(key->key, STROKE_RELEASE));
    watch->released = *key;
    *key = watch->keys[--watch->count];
}

static void confirm(KeyWatch *watch, WatchedKey *key, int64_t now_ms)
{
    key->confirmed = key->vouched = true;
    key->down_ms = now_ms;
    watch->trust[key_class(key->key)] = FULL_TRUST;
}

static bool is_late_repeat(const WatchedKey *released, uint32_t key, int64_t now_ms)
{
    return released->key == key && released->down_ms - released->pressed_ms >= MIN_DELAY_MS &&
           now_ms - released->down_ms <= LATE_MS;
}

static void hear_press(KeyWatch *watch, Event event, int64_t now_ms)
{
    const KeyState state = ask(watch, event.key);
    WatchedKey *key = find(watch, event.key);
    if (key && (state == KEY_IS_UP || !key->confirmed)) {
        release(watch, key);
        key = NULL;
    }
    if (state == KEY_IS_UP && is_late_repeat(&watch->released, event.key, now_ms))
        return;

    if (key) {
        event.stroke = STROKE_REPEAT;
    } else if (watch->count < MAX_WATCHED) {
        int *trust = &watch->trust[key_class(event.key)];
        *trust = max_int(0, *trust - (state != KEY_IS_DOWN));
        key = &watch->keys[watch->count++];
        *key = (WatchedKey){event.key, now_ms, now_ms, false, *trust > 0};
    }
    if (key && state == KEY_IS_DOWN)
        confirm(watch, key, now_ms);
    event.source = key && key->vouched ? RELEASES_X11 : RELEASES_NONE;
    put(watch, event);
}

void key_watch_feed(KeyWatch *watch, const Event *event, int64_t now_ms)
{
    if (event->type == EVENT_KITTY_REPLY)
        watch->needless = event->key & KITTY_RELEASES;
    else if (event->type == EVENT_KEY && (event->source || (event->text && !event->escaped)))
        watch->needless = event->source;
    if (event->type != EVENT_KEY || watch->needless || !watch->probe) {
        put(watch, *event);
        return;
    }
    /* An arrow that gains Shift is how the terminal reports that key. */
    if (event->key >= KEYCODE_UP && event->modifiers & MOD_SHIFT && !find(watch, KEYCODE_SHIFT) &&
        ask(watch, KEYCODE_SHIFT) == KEY_IS_DOWN)
        hear_press(watch, vouched_event(KEYCODE_SHIFT, STROKE_PRESS), now_ms);
    hear_press(watch, *event, now_ms);
}

void key_watch_poll(KeyWatch *watch, int64_t now_ms)
{
    if (now_ms < watch->polled_ms + POLL_MS)
        return;
    watch->polled_ms = now_ms;
    for (int i = watch->count - 1; i >= 0; i--) {
        WatchedKey *key = &watch->keys[i];
        const KeyState state = ask(watch, key->key);
        const int patience_ms = state == KEY_IS_UNKNOWN ? SILENCE_MS
                                : key->confirmed        ? 0
                                                        : ARRIVAL_MS;
        if (state == KEY_IS_DOWN) {
            /* A press that went on as a guess is vouched for by its first repeat. */
            const bool vouched = key->vouched;
            confirm(watch, key, now_ms);
            key->vouched = vouched;
        } else if (now_ms - key->down_ms >= patience_ms) {
            if (state == KEY_IS_UNKNOWN && key->confirmed)
                memset(watch->trust, 0, sizeof watch->trust);
            release(watch, key);
        }
    }
}

bool key_watch_next(KeyWatch *watch, Event *event)
{
    if (watch->queued == 0)
        return false;
    *event = watch->queue[0];
    memmove(watch->queue, watch->queue + 1, (size_t)--watch->queued * sizeof *event);
    return true;
}

int64_t key_watch_deadline(const KeyWatch *watch)
{
    return watch->count ? watch->polled_ms + POLL_MS : NO_DEADLINE;
}

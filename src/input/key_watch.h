/*
 * Makes releases for a terminal that sends none, by asking whether the keys that it has reported
 * are still down. term/x11.h answers. That may be the wrong keyboard, or none, so it is trusted
 * only while it confirms presses.
 */
#pragma once

#include "input/event.h"

enum { MAX_WATCHED = 6 };

typedef enum { KEY_IS_UP, KEY_IS_DOWN, KEY_IS_UNKNOWN } KeyState;

typedef struct {
    uint32_t key;
    int64_t pressed_ms;
    int64_t down_ms; /* when it was last seen down; or else pressed_ms */
    bool confirmed;  /* it has been seen down */
    bool vouched;    /* its press went on as one that will have a release */
} WatchedKey;

/* Set `probe` and its context, and zero the rest. With no probe, events pass through unchanged. */
typedef struct {
    KeyState (*probe)(void *context, uint32_t key);
    void *context;

    bool needless; /* the terminal reports releases itself */
    /* How many more presses may go unconfirmed. KWin shows X the arrows, but not the letters. */
    int trust[KEY_CLASS_COUNT];
    WatchedKey keys[MAX_WATCHED];
    int count;
    WatchedKey released; /* the last, whose repeats may still be on their way */
    int64_t polled_ms;

    Event queue[2 * MAX_WATCHED];
    int queued;
} KeyWatch;

/* These two queue events, which must all be taken before either is called again. */
void key_watch_feed(KeyWatch *watch, const Event *event, int64_t now_ms);
void key_watch_poll(KeyWatch *watch, int64_t now_ms);
bool key_watch_next(KeyWatch *watch, Event *event);
/* When to poll next; NO_DEADLINE while no key is down. */
int64_t key_watch_deadline(const KeyWatch *watch);

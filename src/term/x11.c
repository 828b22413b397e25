#include "term/x11.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/span.h"
#include "config.h"

#ifndef HAVE_XCB

const char *x11_obstacle(void)
{
    return "cannot be asked, since this game was built without libxcb";
}

void x11_connect(void)
{
}

KeyState x11_key_state(void *unused, uint32_t key)
{
    (void)unused;
    (void)key;
    return KEY_IS_UNKNOWN;
}

#else

#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <xcb/xcb.h>
#include <xcb/xcbext.h>

#include "term/clock.h"
#include "term/tty.h"

enum {
    PATIENCE_MS = 12,      /* for a reply, which usually takes a fraction of one */
    MOST_LATE_REPLIES = 4, /* in a row, before the server is left alone for a while */
    REST_MS = 3000,
    UNICODE_KEYSYMS = 0x1000000,
};

/* Global, because the thread that connects may outlive everything else. */
static struct {
    bool started;
    xcb_connection_t *_Atomic connection;
    xcb_get_keyboard_mapping_reply_t *mapping; /* NULL while it is not known */
    unsigned overdue;                          /* the request that was not answered in time, or 0 */
    int late_replies;
    int64_t resting_until_ms;
} x11;

static const struct {
    uint32_t key;
    xcb_keysym_t keysyms[2]; /* the second is the keypad's, or the right hand's */
} named_keys[] = {
    {KEYCODE_LEFT, {0xFF51, 0xFF96}},    {KEYCODE_UP, {0xFF52, 0xFF97}},
    {KEYCODE_RIGHT, {0xFF53, 0xFF98}},   {KEYCODE_DOWN, {0xFF54, 0xFF99}},
    {KEYCODE_HOME, {0xFF50, 0xFF95}},    {KEYCODE_END, {0xFF57, 0xFF9C}},
    {KEYCODE_PAGE_UP, {0xFF55, 0xFF9A}}, {KEYCODE_PAGE_DOWN, {0xFF56, 0xFF9B}},
    {KEYCODE_INSERT, {0xFF63, 0xFF9E}},  {KEYCODE_DELETE, {0xFFFF, 0xFF9F}},
    {KEYCODE_ENTER, {0xFF0D, 0xFF8D}},   {KEYCODE_TAB, {0xFF09, 0xFF89}},
    {KEYCODE_ESCAPE, {0xFF1B, 0xFF1B}},  {KEYCODE_BACKSPACE, {0xFF08, 0xFF08}},
    {KEYCODE_SHIFT, {0xFFE1, 0xFFE2}},
};

const char *x11_obstacle(void)
{
    const Span display = span_of(getenv("DISPLAY") ? getenv("DISPLAY") : "");
    if (tty_is_over_ssh())
        return "is never asked over SSH";
    return span_starts(display, ":") || span_starts(display, "unix:")
               ? NULL
               : "cannot be asked, since there is no local display";
}

static void *connect_and_wait(void *display)
{
    x11.connection = xcb_connect(display, NULL);
    free(display);
    return NULL;
}

/* In a thread, because xcb_connect waits for ever on a server that has stopped. */
void x11_connect(void)
{
    sigset_t all;
    sigset_t before;
    pthread_t thread;
    const char *name = getenv("DISPLAY");
    if (x11.started || !name)
        return;
    x11.started = true;
    char *display = memory_copy(name, strlen(name) + 1);
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    if (pthread_create(&thread, NULL, connect_and_wait, display) == 0)
        pthread_detach(thread);
    else
        free(display);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

/* NULL if it has not come in that time. The caller frees it. */
static void *await_reply(unsigned request, int wait_ms)
{
    xcb_connection_t *connection = x11.connection;
    struct pollfd server = {xcb_get_file_descriptor(connection), POLLIN, 0};
    const int64_t end_ms = clock_ms() + wait_ms;
    void *reply = NULL;
    xcb_flush(connection);
    x11.overdue = request;
    while (!xcb_poll_for_reply(connection, request, &reply, NULL)) {
        if (clock_ms() >= end_ms)
            return NULL;
        poll(&server, 1, max_int(0, (int)(end_ms - clock_ms())));
    }
    x11.overdue = 0;
    return reply;
}

static void *ask(unsigned request)
{
    void *reply = await_reply(request, PATIENCE_MS);
    x11.late_replies = reply ? 0 : x11.late_replies + 1;
    if (x11.late_replies >= MOST_LATE_REPLIES)
        x11.resting_until_ms = clock_ms() + REST_MS;
    return reply;
}

/* Nothing more is sent while a reply is overdue, so a write can never block. */
static bool is_ready(void)
{
    xcb_connection_t *connection = x11.connection;
    if (!connection || xcb_connection_has_error(connection) || clock_ms() < x11.resting_until_ms)
        return false;
    if (x11.overdue)
        free(await_reply(x11.overdue, 0));
    if (x11.overdue)
        return false;
    for (xcb_generic_event_t *event; (event = xcb_poll_for_event(connection)); free(event)) {
        if (event->response_type == XCB_MAPPING_NOTIFY) {
            free(x11.mapping);
            x11.mapping = NULL;
        }
    }
    const xcb_setup_t *setup = xcb_get_setup(connection);
    if (setup && !x11.mapping)
        x11.mapping =
            ask(xcb_get_keyboard_mapping(connection, setup->min_keycode,
                                         (uint8_t)(setup->max_keycode - setup->min_keycode + 1))
                    .sequence);
    return x11.mapping && !xcb_connection_has_error(connection);
}

static bool means(xcb_keysym_t keysym, uint32_t key)
{
    enum { KEYPAD = 0xFF80 }; /* plus the character, for the digits and the signs */
    for (int i = 0; i < COUNT_OF(named_keys); i++)
        if (named_keys[i].key == key)
            return keysym == named_keys[i].keysyms[0] || keysym == named_keys[i].keysyms[1];
    return keysym == (key <= 0xFF ? key : UNICODE_KEYSYMS + key) ||
           (key >= '*' && key <= '9' && keysym == KEYPAD + key);
}

KeyState x11_key_state(void *unused, uint32_t key)
{
    (void)unused;
    xcb_query_keymap_reply_t *down =
        is_ready() ? ask(xcb_query_keymap(x11.connection).sequence) : NULL;
    if (!down)
        return KEY_IS_UNKNOWN;
    const xcb_keysym_t *keysyms = xcb_get_keyboard_mapping_keysyms(x11.mapping);
    KeyState state = KEY_IS_UNKNOWN;
    for (int i = 0;
         i < xcb_get_keyboard_mapping_keysyms_length(x11.mapping) && state != KEY_IS_DOWN; i++) {
        const int code =
            (xcb_get_setup(x11.connection)->min_keycode + i / x11.mapping->keysyms_per_keycode) &
            UINT8_MAX;
        if (means(keysyms[i], key))
            state = down->keys[code / 8] >> code % 8 & 1 ? KEY_IS_DOWN : KEY_IS_UP;
    }
    free(down);
    return state;
}

#endif

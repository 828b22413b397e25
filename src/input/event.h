/* What a terminal can tell us, once its bytes are decoded. */
#pragma once

#include <stdint.h>

#include "core/geometry.h"

/* A key is the character on it, in lower case, or one of these. */
typedef enum {
    KEYCODE_NONE = 0,
    KEYCODE_TAB = '\t',
    KEYCODE_ENTER = '\r',
    KEYCODE_ESCAPE = 0x1B,
    KEYCODE_BACKSPACE = 0x7F,
    KEYCODE_UP = 0x110000,
    KEYCODE_DOWN,
    KEYCODE_LEFT,
    KEYCODE_RIGHT,
    KEYCODE_HOME,
    KEYCODE_END,
    KEYCODE_PAGE_UP,
    KEYCODE_PAGE_DOWN,
    KEYCODE_INSERT,
    KEYCODE_DELETE,
    KEYCODE_SHIFT,
    KEYCODE_CTRL,
    KEYCODE_ALT,
    KEYCODE_PAD = 0x110100, /* and more after it; see pad.h */
} Keycode;

/* What a key can be bound to. The first six are held, and are in the order of Hold's bits. */
typedef enum {
    VERB_LEFT,
    VERB_RIGHT,
    VERB_UP,
    VERB_DOWN,
    VERB_JUMP,
    VERB_ROPE,
    VERB_REWIND,
    VERB_RESTART,
    VERB_CHECKPOINT,
    VERB_SWAP,
    VERB_TRAIL,
    VERB_SOUND,
    VERB_PAUSE,
    VERB_HELP,
    VERB_QUIT,
    VERB_COUNT,
    VERB_NONE = VERB_COUNT,
} Verb;

typedef enum { MOD_SHIFT = 1 << 0, MOD_ALT = 1 << 1, MOD_CTRL = 1 << 2 } Modifier;

/* What can tell that a key has been let go. */
typedef enum { RELEASES_NONE, RELEASES_KITTY, RELEASES_WIN32, RELEASES_X11 } ReleaseSource;

/* A source may report one of these truly, and another not at all. */
typedef enum { KEYS_ARROWS, KEYS_TEXT, KEYS_CONTROL, KEYS_MODIFIERS, KEY_CLASS_COUNT } KeyClass;

static inline KeyClass key_class(uint32_t key)
{
    return key >= KEYCODE_SHIFT                    ? KEYS_MODIFIERS
           : key >= KEYCODE_UP                     ? KEYS_ARROWS
           : key < ' ' || key == KEYCODE_BACKSPACE ? KEYS_CONTROL
                                                   : KEYS_TEXT;
}

/* A key is put back by the link's round trip, but no further than this. */
enum { MOST_LAG_MS = 250, LAG_AUTO = -1 };

/* Of the kitty protocol's flags, the one that reports releases. */
enum { KITTY_RELEASES = 2 };

/* For a mouse button, a repeat is a drag. */
typedef enum { STROKE_PRESS, STROKE_REPEAT, STROKE_RELEASE } Stroke;

typedef enum {
    BUTTON_LEFT,
    BUTTON_MIDDLE,
    BUTTON_RIGHT,
    BUTTON_WHEEL_UP,
    BUTTON_WHEEL_DOWN
} Button;

typedef enum {
    EVENT_KEY,
    EVENT_MOUSE,
    EVENT_FOCUS_IN,
    EVENT_FOCUS_OUT,
    EVENT_PASTE,          /* one character of it, in `text` */
    EVENT_KITTY_REPLY,    /* to CSI ? u, with the flags in `key` */
    EVENT_IDENTITY_REPLY, /* to CSI c */
    EVENT_CURSOR_REPLY,   /* to CSI 6 n */
    EVENT_SYNC_REPLY,     /* it has synchronized output */
    EVENT_24BIT_REPLY,    /* it has 24-bit colour */
    EVENT_SCREEN_REPLY,   /* it is GNU screen */
} EventType;

typedef struct {
    EventType type;
    Stroke stroke;
    unsigned modifiers; /* a set of Modifier */
    uint32_t key;
    uint32_t pad_key;   /* the button, if it was on a gamepad; or 0 */
    uint32_t text;      /* the character that the key types, or 0 */
    uint32_t us_key;    /* the key in the same place on a US keyboard, or 0 if that is not known */
    bool is_second_pad; /* while two players have the pads between them */
    bool escaped;       /* it came as a sequence of a protocol in which Ctrl is a key of its own */
    bool is_miscoded;   /* its code cannot be that of the key which was pressed */
    ReleaseSource source; /* that vouches for it. Its form alone may not show one. */
    Button button;
    Spot at; /* on the screen, from 0 */

    /* The decoder leaves the rest to controls_observe and the loop. */
    int64_t time_ms; /* when it was done, which is before it came by `late_ms` */
    int late_ms;
    Verb verb;
    bool is_held; /* by its timing, it is a repeat of a key that is being held */
    bool blind;   /* it was typed while the link was stalled */
} Event;

static inline bool event_is_press(const Event *event)
{
    return event->type == EVENT_KEY && event->stroke != STROKE_RELEASE;
}

/* These two give nothing unless a key is being pressed. */
static inline Verb event_verb(const Event *event)
{
    return event_is_press(event) ? event->verb : VERB_NONE;
}

static inline uint32_t event_key(const Event *event)
{
    return event_is_press(event) ? event->key : KEYCODE_NONE;
}

static inline bool event_is_ctrl(const Event *event, char letter)
{
    return event_is_press(event) && event->modifiers & MOD_CTRL && event->key == (uint32_t)letter;
}

static inline bool event_is_click(const Event *event)
{
    return event->type == EVENT_MOUSE && event->stroke == STROKE_PRESS &&
           event->button == BUTTON_LEFT;
}

enum { NO_DEADLINE = -1 };

/* The earlier of two deadlines. */
static inline int64_t deadline_min(int64_t a, int64_t b)
{
    return a == NO_DEADLINE || (b != NO_DEADLINE && b < a) ? b : a;
}

/* A gamepad as keys. Its buttons, triggers and left stick are pressed and released as keys are. */
#pragma once

#include "base/span.h"
#include "input/event.h"

/* Up to the triggers, in the order of SDL's buttons. A is the one at the bottom, on any make. */
typedef enum {
    PAD_A,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_BACK,
    PAD_GUIDE,
    PAD_START,
    PAD_LEFT_STICK,
    PAD_RIGHT_STICK,
    PAD_LEFT_BUMPER,
    PAD_RIGHT_BUMPER,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_BUTTON_COUNT,
} PadButton;

/* What is printed on the buttons. */
typedef enum { PAD_NONE, PAD_XBOX, PAD_PLAYSTATION, PAD_NINTENDO, PAD_STYLE_COUNT } PadStyle;

/* Of all the pads that are plugged in, taken together. Zeroed, there are none. */
typedef struct {
    int count;
    PadStyle style;   /* of the one that was last touched */
    unsigned buttons; /* a bit for each PadButton before the triggers */
    Vec left, right;  /* the sticks, from -1 to 1, with y down */
    float triggers[2];
} PadState;

typedef enum {
    PAD_IN_LEVEL,
    PAD_IN_MENU, /* where the stick points only one way at a time */
    PAD_IGNORED  /* what is held now stays ignored until it is let go */
} PadUse;

/* Start it zeroed. */
typedef struct {
    unsigned down, told; /* a bit for each button: as it is, and as the events have had it */
    unsigned ignored;
    unsigned repeating; /* those that are due a repeat */
    int64_t repeat_ms;
    Vec aim; /* the right stick's way, of length 1; or (0, 0) */
} Pad;

/* It must be called every so often while a direction is held, for that to repeat in a menu. */
void pad_update(Pad *pad, const PadState *state, PadUse use, int64_t now_ms);
/* Each has its `pad_key`, and as its `key` the one that it stands for in menus. */
bool pad_next(Pad *pad, Event *event);

/* Bindings hold a button as this code. Those of other styles are only for showing their names. */
static inline uint32_t pad_key(PadStyle style, PadButton button)
{
    return KEYCODE_PAD + (uint32_t)((int)(style - PAD_XBOX) * PAD_BUTTON_COUNT) + button;
}

static inline bool pad_key_is_direction(uint32_t key)
{
    return key >= pad_key(PAD_XBOX, PAD_UP) && key <= pad_key(PAD_XBOX, PAD_RIGHT);
}

const char *pad_key_name(uint32_t key);
/* By its name on an Xbox pad, or else on another; or KEYCODE_NONE. */
uint32_t pad_key_named(Span name);
/* What to call Enter, Esc, Tab or T in a menu, on the keyboard or on a pad of that style. */
const char *pad_menu_name(PadStyle style, uint32_t key);

#include "input/pad.h"

#include <assert.h>

enum { FIRST_REPEAT_MS = 380, REPEAT_MS = 90 };
enum { DIRECTIONS = 1 << PAD_UP | 1 << PAD_DOWN | 1 << PAD_LEFT | 1 << PAD_RIGHT };

/* Up and down need a firmer push, so that a run does not climb or drop by accident. */
static const float run_push = 0.4F, climb_push = 0.65F, trigger_pull = 0.3F, aim_push = 0.5F;
/* What is down stays so until it is this far below its mark, so that it cannot chatter. */
static const float slack = 0.12F;

static const struct {
    const char *names[PAD_STYLE_COUNT]; /* the first is that of the key */
    uint32_t menu_key;
} buttons[PAD_BUTTON_COUNT] = {
    [PAD_A] = {{"Enter", "A", "Cross", "B"}, KEYCODE_ENTER},
    [PAD_B] = {{"Esc", "B", "Circle", "A"}, KEYCODE_ESCAPE},
    [PAD_X] = {{"Tab", "X", "Square", "Y"}, KEYCODE_TAB},
    [PAD_Y] = {{"T", "Y", "Triangle", "X"}, 't'},
    [PAD_BACK] = {{"", "Back", "Share", "Minus"}, KEYCODE_NONE},
    [PAD_GUIDE] = {{"", "Guide", "PS", "Home"}, KEYCODE_NONE},
    [PAD_START] = {{"", "Start", "Options", "Plus"}, KEYCODE_NONE},
    [PAD_LEFT_STICK] = {{"", "LS", "L3", "LS"}, KEYCODE_NONE},
    [PAD_RIGHT_STICK] = {{"", "RS", "R3", "RS"}, KEYCODE_NONE},
    [PAD_LEFT_BUMPER] = {{"", "LB", "L1", "L"}, KEYCODE_PAGE_UP},
    [PAD_RIGHT_BUMPER] = {{"", "RB", "R1", "R"}, KEYCODE_PAGE_DOWN},
    [PAD_UP] = {{"", "Up", "Up", "Up"}, KEYCODE_UP},
    [PAD_DOWN] = {{"", "Down", "Down", "Down"}, KEYCODE_DOWN},
    [PAD_LEFT] = {{"", "Left", "Left", "Left"}, KEYCODE_LEFT},
    [PAD_RIGHT] = {{"", "Right", "Right", "Right"}, KEYCODE_RIGHT},
    [PAD_LEFT_TRIGGER] = {{"", "LT", "L2", "ZL"}, KEYCODE_NONE},
    [PAD_RIGHT_TRIGGER] = {{"", "RT", "R2", "ZR"}, KEYCODE_NONE},
};

static unsigned pushed(const Pad *pad, PadButton button, float push, float mark)
{
    return push > (pad->down >> button & 1 ? mark - slack : mark) ? 1U << button : 0;
}

void pad_update(Pad *pad, const PadState *state, PadUse use, int64_t now_ms)
{
    const unsigned before = pad->down;
    const bool is_level = fabsf(state->left.x) > fabsf(state->left.y);
    const Vec left = use != PAD_IN_MENU ? state->left
                     : is_level         ? (Vec){state->left.x, 0}
                                        : (Vec){0, state->left.y};
    const unsigned down =
        state->buttons |
        pushed(pad, PAD_LEFT, -left.x, use == PAD_IN_MENU ? climb_push : run_push) |
        pushed(pad, PAD_RIGHT, left.x, use == PAD_IN_MENU ? climb_push : run_push) |
        pushed(pad, PAD_UP, -left.y, climb_push) | pushed(pad, PAD_DOWN, left.y, climb_push) |
        pushed(pad, PAD_LEFT_TRIGGER, state->triggers[0], trigger_pull) |
        pushed(pad, PAD_RIGHT_TRIGGER, state->triggers[1], trigger_pull);
    pad->ignored = use == PAD_IGNORED ? down : pad->ignored & down;
    pad->down = down & ~pad->ignored;
    pad->aim = use != PAD_IGNORED && vec_length(state->right) > aim_push ? vec_unit(state->right)
                                                                         : (Vec){0, 0};
    if (pad->down & ~before & DIRECTIONS) {
        pad->repeat_ms = now_ms + FIRST_REPEAT_MS;
    } else if (now_ms >= pad->repeat_ms) {
        pad->repeating = pad->down & DIRECTIONS;
        pad->repeat_ms = now_ms + REPEAT_MS;
    }
}

bool pad_next(Pad *pad, Event *event)
{
    /* Presses come first, so that a change from one trigger to the other never lets go. */
    const unsigned due[] = {[STROKE_PRESS] = pad->down & ~pad->told,
                            [STROKE_REPEAT] = pad->repeating & pad->down,
                            [STROKE_RELEASE] = pad->told & ~pad->down};
    for (int i = 0; i < COUNT_OF(due) * PAD_BUTTON_COUNT; i++) {
        const Stroke stroke = (Stroke)(i / PAD_BUTTON_COUNT);
        const PadButton button = (PadButton)(i % PAD_BUTTON_COUNT);
        if (!(due[stroke] >> button & 1))
            continue;
        pad->told ^= stroke == STROKE_REPEAT ? 0 : 1U << button;
        pad->repeating &= ~(1U << button);
        *event = (Event){.type = EVENT_KEY,
                         .stroke = stroke,
                         .key = buttons[button].menu_key,
                         .pad_key = pad_key(PAD_XBOX, button)};
        return true;
    }
    return false;
}

const char *pad_key_name(uint32_t key)
{
    const uint32_t number = key - KEYCODE_PAD;
    assert(number < PAD_BUTTON_COUNT * (PAD_STYLE_COUNT - 1));
    return buttons[number % PAD_BUTTON_COUNT].names[PAD_XBOX + number / PAD_BUTTON_COUNT];
}

uint32_t pad_key_named(Span name)
{
    for (int style = PAD_XBOX; style < PAD_STYLE_COUNT; style++)
        for (int button = 0; button < PAD_BUTTON_COUNT; button++)
            if (span_is(name, buttons[button].names[style]))
                return pad_key(PAD_XBOX, (PadButton)button);
    return KEYCODE_NONE;
}

const char *pad_menu_name(PadStyle style, uint32_t key)
{
    int button = PAD_A;
    while (button < PAD_Y && buttons[button].menu_key != key)
        button++;
    assert(buttons[button].menu_key == key);
    return buttons[button].names[style];
}

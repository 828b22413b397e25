#include "input/sequence.h"

#include <string.h>

#include "base/span.h"
#include "base/utf8.h"
#include "input/keymap.h"

enum {
    FIELDS = 3,
    PARTS = 3,
    KITTY_SUPER_HYPER_META = 8 | 16 | 32,
    KITTY_CAPS_LOCK = 64,
    KITTY_FIRST_KEYPAD = 57399,
    KITTY_FIRST_KEY = 57344,
    KITTY_LAST_KEY = 63743
};

/* CSI lead field:part;field:part final. What is absent is 0. */
typedef struct {
    char lead, final;
    int numbers[FIELDS][PARTS];
} Sequence;

typedef struct {
    char final;
    int number; /* the first field, for the finals ~ and u */
    uint32_t key;
    unsigned modifiers;
} KeyRow;

static const KeyRow key_rows[] = {
    {'A', 0, KEYCODE_UP, 0},
    {'B', 0, KEYCODE_DOWN, 0},
    {'C', 0, KEYCODE_RIGHT, 0},
    {'D', 0, KEYCODE_LEFT, 0},
    {'H', 0, KEYCODE_HOME, 0},
    {'F', 0, KEYCODE_END, 0},
    {'Z', 0, KEYCODE_TAB, MOD_SHIFT},
    {'M', 0, KEYCODE_ENTER, 0},
    /* rxvt */
    {'a', 0, KEYCODE_UP, MOD_SHIFT},
    {'b', 0, KEYCODE_DOWN, MOD_SHIFT},
    {'c', 0, KEYCODE_RIGHT, MOD_SHIFT},
    {'d', 0, KEYCODE_LEFT, MOD_SHIFT},
    {'~', 1, KEYCODE_HOME, 0},
    {'~', 2, KEYCODE_INSERT, 0},
    {'~', 3, KEYCODE_DELETE, 0},
    {'~', 4, KEYCODE_END, 0},
    {'~', 5, KEYCODE_PAGE_UP, 0},
    {'~', 6, KEYCODE_PAGE_DOWN, 0},
    {'~', 7, KEYCODE_HOME, 0},
    {'~', 8, KEYCODE_END, 0},
    /* kitty's modifiers */
    {'u', 57441, KEYCODE_SHIFT, 0},
    {'u', 57447, KEYCODE_SHIFT, 0},
    {'u', 57442, KEYCODE_CTRL, 0},
    {'u', 57448, KEYCODE_CTRL, 0},
    {'u', 57443, KEYCODE_ALT, 0},
    {'u', 57449, KEYCODE_ALT, 0},
};

/* In the order of kitty's codes. */
static const uint32_t keypad[] = {
    '0',
    '1',
    '2',
    '3',
    '4',
    '5',
    '6',
    '7',
    '8',
    '9',
    '.',
    '/',
    '*',
    '-',
    '+',
    KEYCODE_ENTER,
    '=',
    ',',
    KEYCODE_LEFT,
    KEYCODE_RIGHT,
    KEYCODE_UP,
    KEYCODE_DOWN,
    KEYCODE_PAGE_UP,
    KEYCODE_PAGE_DOWN,
    KEYCODE_HOME,
    KEYCODE_END,
    KEYCODE_INSERT,
    KEYCODE_DELETE,
};

static const struct {
    char lead, final;
    EventType type;
} reports[] = {
    {0, 'I', EVENT_FOCUS_IN},         {0, 'O', EVENT_FOCUS_OUT},    {'?', 'u', EVENT_KITTY_REPLY},
    {'?', 'c', EVENT_IDENTITY_REPLY}, {0, 'R', EVENT_CURSOR_REPLY},
};

bool sequence_character(uint32_t code, Event *event)
{
    *event = (Event){.type = EVENT_KEY, .key = utf8_lower(code)};
    if (code == '\n' || code == '\b')
        event->key = code == '\n' ? KEYCODE_ENTER : KEYCODE_BACKSPACE;
    else if (code >= 1 && code <= 26 && code != KEYCODE_TAB && code != KEYCODE_ENTER)
        *event = (Event){.type = EVENT_KEY, .key = code - 1 + 'a', .modifiers = MOD_CTRL};
    else if (code == 0 || code == 0x1C)
        *event = (Event){.type = EVENT_KEY, .key = code ? '\\' : ' ', .modifiers = MOD_CTRL};
    else if (utf8_is_printable(code))
        event->text = code;
    return true;
}

static bool split(const char *body, Sequence *sequence)
{
    int field = 0;
    int part = 0;
    *sequence = (Sequence){0};
    if (*body >= '<' && *body <= '?')
        sequence->lead = *body++;
    for (; body[1]; body++) {
        if (*body == ';' || *body == ':') {
            field += *body == ';';
            part = *body == ';' ? 0 : part + 1;
        } else if (*body < '0' || *body > '9') {
            return false;
        } else if (field < FIELDS && part < PARTS) {
            int *number = &sequence->numbers[field][part];
            *number = min_int(*number * 10 + *body - '0', 1 << 24);
        }
    }
    sequence->final = *body;
    return true;
}

/* For a terminal that does not say what Shift makes of a key: as on a US keyboard. */
static const char us_plain[] = "`1234567890-=[]\\;',./";
static const char us_shifted[] = "~!@#$%^&*()_+{}|:\"<>?";

static uint32_t translate(uint32_t key, const char *from, const char *to)
{
    const char *found = key && key < 0x80 ? strchr(from, (int)key) : NULL;
    return found ? (uint32_t)to[found - from] : key;
}

static void add_text(Event *event, uint32_t code, uint32_t shifted, bool caps_lock)
{
    const bool shift = event->modifiers & MOD_SHIFT;
    if (!utf8_is_printable(code) || event->modifiers & MOD_CTRL)
        return;
    if (code >= 'a' && code <= 'z')
        event->text = shift != caps_lock ? code - 'a' + 'A' : code;
    else
        event->text = !shift                       ? code
                      : utf8_is_printable(shifted) ? shifted
                                                   : translate(code, us_plain, us_shifted);
}

/* With Shift, xterm.js gives the key's place on a US keyboard. What was typed outranks that. */
static void name_character_key(const Sequence *sequence, bool caps_lock, Event *event)
{
    uint32_t code = (uint32_t)sequence->numbers[0][0];
    const uint32_t shifted = (uint32_t)sequence->numbers[0][1];
    const uint32_t typed = translate(utf8_lower(shifted), us_shifted, us_plain);
    const bool has_letter = (code >= 'a' && code <= 'z') || (typed >= 'a' && typed <= 'z');
    event->us_key = (uint32_t)sequence->numbers[0][2];
    if (utf8_is_printable(shifted) && has_letter && !event->us_key && typed != utf8_lower(code)) {
        event->us_key = code;
        code = typed;
    }
    event->key = keymap_key(utf8_lower(code), event->us_key);
    add_text(event, code, shifted, caps_lock);
}

static bool find_key(const Sequence *sequence, bool caps_lock, Event *event)
{
    const int number = sequence->numbers[0][0];
    const bool numbered = sequence->final == '~' || sequence->final == 'u';
    for (int i = 0; i < COUNT_OF(key_rows); i++) {
        const KeyRow *row = &key_rows[i];
        if (row->final == sequence->final && (numbered ? row->number == number : number <= 1)) {
            event->key = row->key;
            event->modifiers |= row->modifiers;
            return true;
        }
    }
    if (sequence->final != 'u')
        return false;
    if (number >= KITTY_FIRST_KEYPAD && number < KITTY_FIRST_KEYPAD + COUNT_OF(keypad)) {
        event->key = keypad[number - KITTY_FIRST_KEYPAD];
        add_text(event, event->key, event->key, false);
        return true;
    }
    if (number == 0 || number >= KEYCODE_UP ||
        (number >= KITTY_FIRST_KEY && number <= KITTY_LAST_KEY))
        return false;
    name_character_key(sequence, caps_lock, event);
    return true;
}

static bool parse_key(const Sequence *sequence, Event *event)
{
    const int stroke = sequence->numbers[1][1];
    const unsigned modifiers = (unsigned)max_int(0, sequence->numbers[1][0] - 1);
    *event = (Event){.type = EVENT_KEY,
                     .stroke = stroke == 3   ? STROKE_RELEASE
                               : stroke == 2 ? STROKE_REPEAT
                                             : STROKE_PRESS,
                     .modifiers = modifiers & (MOD_SHIFT | MOD_ALT | MOD_CTRL),
                     .escaped = stroke > 0 || sequence->final == 'u'};
    if (!find_key(sequence, modifiers & KITTY_CAPS_LOCK, event))
        return false;
    /* Without the flags for releases, a terminal sends a plain letter as itself. */
    const bool plain_letter =
        event->text && !event->modifiers && sequence->numbers[0][0] < KITTY_FIRST_KEY;
    if (stroke > 0 || plain_letter || event->key >= KEYCODE_SHIFT)
        event->source = RELEASES_KITTY;
    /* Such a press is meant for the desktop. A release may be of a key that was down before. */
    return !(modifiers & KITTY_SUPER_HYPER_META) || event->stroke == STROKE_RELEASE;
}

/* `code` is xterm's: the button in bits 0 and 1, 32 for a drag, 64 for the wheel. */
static bool mouse_event(int code, Spot from_one, bool released, Event *event)
{
    const int button = code & 3;
    const bool wheel = code & 64;
    const bool lifted = released || button == 3;
    if (code < 0 || code >= 128 || (wheel && button > 1) || (code & 32 && button == 3))
        return false;
    *event =
        (Event){.type = EVENT_MOUSE,
                .stroke = lifted      ? STROKE_RELEASE
                          : code & 32 ? STROKE_REPEAT
                                      : STROKE_PRESS,
                .button = (Button)(wheel ? BUTTON_WHEEL_UP + button : button % 3),
                .at = {clamp_int(from_one.col - 1, 0, 9999), clamp_int(from_one.row - 1, 0, 9999)}};
    return true;
}

bool sequence_x10_mouse(const uint8_t bytes[3], Event *event)
{
    return mouse_event(bytes[0] - ' ', (Spot){bytes[1] - ' ', bytes[2] - ' '}, false, event);
}

bool sequence_parse_string(const char *body, Event *event)
{
    static const char *const colours[] = {":2::1:2:3", ":2:1:2:3", ";2;1;2;3"};
    bool has_24bit =
        span_starts(span_of(body), "1+r524742") || span_starts(span_of(body), "1+r5463");
    for (int i = 0; i < COUNT_OF(colours); i++)
        has_24bit |= strstr(body, "$r") && strstr(body, colours[i]);
    *event = (Event){.type = EVENT_24BIT_REPLY};
    return has_24bit;
}

bool sequence_parse(const char *body, bool csi, Event *event)
{
    Sequence sequence;
    if (csi && (strcmp(body, "?2026;1$y") == 0 || strcmp(body, "?2026;2$y") == 0)) {
        *event = (Event){.type = EVENT_SYNC_REPLY};
        return true;
    }
    if (!split(body, &sequence))
        return false;
    if (sequence.lead == '<' && (sequence.final == 'M' || sequence.final == 'm'))
        return mouse_event(sequence.numbers[0][0],
                           (Spot){sequence.numbers[1][0], sequence.numbers[2][0]},
                           sequence.final == 'm', event);
    if (csi && sequence.lead == '>' && sequence.final == 'c' && sequence.numbers[0][0] == 'S') {
        *event = (Event){.type = EVENT_SCREEN_REPLY};
        return true;
    }
    for (int i = 0; csi && i < COUNT_OF(reports); i++) {
        if (reports[i].lead == sequence.lead && reports[i].final == sequence.final) {
            *event = (Event){.type = reports[i].type};
            if (event->type == EVENT_KITTY_REPLY)
                event->key = (uint32_t)sequence.numbers[0][0];
            return true;
        }
    }
    return !sequence.lead && parse_key(&sequence, event);
}

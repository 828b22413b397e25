#include "input/win32.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "input/keymap.h"
#include "input/sequence.h"

enum { VIRTUAL_KEY, SCAN_CODE, CHARACTER, IS_DOWN, CONTROL_STATE, FIELD_COUNT };
enum { RIGHT_ALT = 1, LEFT_ALT = 2, RIGHT_CTRL = 4, LEFT_CTRL = 8, SHIFT = 0x10 };
enum { VK_VOLUME_MUTE = 0xAD, VK_VOLUME_DOWN = 0xAE, VK_PACKET = 0xE7 };

static const uint32_t named_keys[WIN32_KEYS] = {
    [0x08] = KEYCODE_BACKSPACE, [0x09] = KEYCODE_TAB,
    [0x0D] = KEYCODE_ENTER,     [0x10] = KEYCODE_SHIFT,
    [0x11] = KEYCODE_CTRL,      [0x12] = KEYCODE_ALT,
    [0x1B] = KEYCODE_ESCAPE,    [0x20] = ' ',
    [0x21] = KEYCODE_PAGE_UP,   [0x22] = KEYCODE_PAGE_DOWN,
    [0x23] = KEYCODE_END,       [0x24] = KEYCODE_HOME,
    [0x25] = KEYCODE_LEFT,      [0x26] = KEYCODE_UP,
    [0x27] = KEYCODE_RIGHT,     [0x28] = KEYCODE_DOWN,
    [0x2D] = KEYCODE_INSERT,    [0x2E] = KEYCODE_DELETE,
    [0xA0] = KEYCODE_SHIFT,     [0xA1] = KEYCODE_SHIFT,
    [0xA2] = KEYCODE_CTRL,      [0xA3] = KEYCODE_CTRL,
    [0xA4] = KEYCODE_ALT,       [0xA5] = KEYCODE_ALT,
};

static bool split(const char *text, uint32_t fields[FIELD_COUNT])
{
    if (text[strspn(text, "0123456789;")] != '\0')
        return false;
    for (int i = 0; i < FIELD_COUNT; i++) {
        char *end = NULL;
        const unsigned long number = strtoul(text, &end, 10);
        if (number > UINT16_MAX)
            return false;
        fields[i] = (uint32_t)number;
        text = end + (*end == ';');
    }
    return fields[VIRTUAL_KEY] < WIN32_KEYS;
}

static uint32_t us_key_of(uint32_t scan_code)
{
    enum { FIRST = 0x10 };
    static const char places[] = "qwertyuiop    asdfghjkl     zxcvbnm";
    return scan_code >= FIRST && scan_code - FIRST < strlen(places) &&
                   places[scan_code - FIRST] != ' '
               ? (uint32_t)places[scan_code - FIRST]
               : 0;
}

static bool is_letter(uint32_t key)
{
    return key >= 'a' && key <= 'z';
}

/* What the virtual key says: a letter's is its capital. It says nothing of punctuation. */
static uint32_t coded_key(uint32_t virtual_key)
{
    const bool is_plain =
        (virtual_key >= 'A' && virtual_key <= 'Z') || (virtual_key >= '0' && virtual_key <= '9');
    return is_plain ? utf8_lower(virtual_key) : named_keys[virtual_key];
}

/* What the character says, if there is one. */
static uint32_t typed_key(const uint32_t fields[FIELD_COUNT], uint32_t coded)
{
    Event event;
    const uint32_t typed = fields[CHARACTER];
    if (!typed || !(fields[CONTROL_STATE] & (LEFT_CTRL | RIGHT_CTRL)) || utf8_is_printable(typed))
        return typed && sequence_character(typed, &event) ? event.key : KEYCODE_NONE;
    if (coded && key_class(coded) == KEYS_CONTROL && typed != 'C' - '@')
        return coded;
    return typed <= 26 ? typed - 1 + 'a' : typed == 0x1C ? '\\' : coded;
}

/*
 * The character outranks the virtual key, which in Konsole is only the key's place on a US
 * keyboard. A digit goes by its place, since some keymaps need Shift for it.
 */
static void name_key(const uint32_t fields[FIELD_COUNT], Event *event)
{
    const uint32_t coded = coded_key(fields[VIRTUAL_KEY]);
    const uint32_t typed = typed_key(fields, coded);
    const bool is_digit = coded >= '0' && coded <= '9' && typed > ' ' && !is_letter(typed) &&
                          typed != KEYCODE_BACKSPACE;
    if (!event->us_key && is_letter(coded) && typed > ' ')
        event->us_key = coded;
    event->key = !typed || is_digit ? coded : keymap_key(typed, event->us_key);
    /* No keymap moves these, and no terminal is sent the keys for the volume. */
    const bool is_fixed = typed == ' ' || (typed && key_class(typed) == KEYS_CONTROL);
    event->is_miscoded =
        fields[SCAN_CODE] == 0 &&
        ((is_fixed && typed != coded && !(event->modifiers & MOD_CTRL)) ||
         fields[VIRTUAL_KEY] == VK_VOLUME_MUTE || fields[VIRTUAL_KEY] == VK_VOLUME_DOWN);
}

static Win32Record unwrap(Win32Keyboard *keyboard, uint32_t unit, Event *event)
{
    enum { HIGH = 0xD800, LOW = 0xDC00, END = 0xE000 };
    const uint32_t high = keyboard->high_surrogate;
    const bool is_low = unit >= LOW && unit < END;
    keyboard->high_surrogate = unit >= HIGH && unit < LOW ? unit : 0;
    event->text = is_low ? 0x10000 + ((high - HIGH) << 10 | (unit - LOW)) : unit;
    return unit == 0 || keyboard->high_surrogate || (is_low && !high) ? WIN32_NOTHING
                                                                      : WIN32_CHARACTER;
}

Win32Record win32_read(Win32Keyboard *keyboard, const char *text, bool unwrapping, Event *event)
{
    uint32_t fields[FIELD_COUNT];
    if (!split(text, fields))
        return WIN32_NOTHING;
    const uint32_t virtual_key = fields[VIRTUAL_KEY];
    const uint32_t state = fields[CONTROL_STATE];
    const bool is_down = fields[IS_DOWN];
    const bool is_text = virtual_key == 0 || virtual_key == VK_PACKET;
    if (is_text || (is_down && unwrapping))
        return is_down ? unwrap(keyboard, fields[CHARACTER], event) : WIN32_NOTHING;

    uint32_t *down = &keyboard->down[virtual_key];
    const bool typed = utf8_is_printable(fields[CHARACTER]);
    const bool alt_gr = typed && state & RIGHT_ALT && state & LEFT_CTRL;
    *event = (Event){.type = EVENT_KEY,
                     .stroke = !is_down ? STROKE_RELEASE
                               : *down  ? STROKE_REPEAT
                                        : STROKE_PRESS,
                     .modifiers = (state & SHIFT ? MOD_SHIFT : 0U) |
                                  (state & (LEFT_ALT | RIGHT_ALT) && !alt_gr ? MOD_ALT : 0U) |
                                  (state & (LEFT_CTRL | RIGHT_CTRL) && !alt_gr ? MOD_CTRL : 0U),

                     .text = typed ? fields[CHARACTER] : 0,
                     .us_key = us_key_of(fields[SCAN_CODE]),
                     .escaped = true,
                     .source = RELEASES_WIN32};
    name_key(fields, event);
    event->key = *down ? *down : event->key;
    /* The mode is turned off for this, so no release will come. */
    event->source = event->is_miscoded ? RELEASES_NONE : event->source;
    *down = is_down && !event->is_miscoded ? event->key : KEYCODE_NONE;
    return event->key || event->is_miscoded ? WIN32_KEY : WIN32_NOTHING;
}

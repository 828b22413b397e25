#include "support/keyboard.h"

#include <string.h>

#include "base/text.h"
#include "solve/typist.h"

void keyboard_key(Keyboard *keyboard, const char *key, Stroke stroke)
{
    char *end = strchr(keyboard->typed, '\0');
    const size_t room = sizeof keyboard->typed - (size_t)(end - keyboard->typed);
    if (keyboard->has_releases) {
        text_printf(end, room, "\x1b[%d;1:%d%c", key[1] ? 1 : key[0], (int)stroke + 1,
                    key[1] ? key[2] : 'u');
    } else if (stroke == STROKE_PRESS) {
        text_printf(end, room, "%s", key);
        keyboard->repeating = key;
        keyboard->repeat_ms = keyboard->now_ms + USUAL_REPEAT_DELAY_MS;
    } else if (keyboard->repeating && strcmp(keyboard->repeating, key) == 0) {
        keyboard->repeating = NULL;
    }
}

void keyboard_wait_until(Keyboard *keyboard, int64_t now_ms)
{
    keyboard->now_ms = now_ms;
    if (!keyboard->repeating || keyboard->repeat_ms > now_ms)
        return;
    const int64_t next_ms = keyboard->repeat_ms + 1000 / USUAL_REPEAT_HERTZ;
    keyboard_key(keyboard, keyboard->repeating, STROKE_PRESS);
    keyboard->repeat_ms = next_ms;
}

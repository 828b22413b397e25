/*
 * win32-input-mode, which Windows Terminal and Konsole have. Each key event is a record,
 * CSI Vk ; Sc ; Uc ; Kd ; Cs ; Rc _ : the virtual key, the scan code, a UTF-16 unit, 1 if the key
 * is down, the modifiers and a repeat count. An empty field is 0.
 */
#pragma once

#include "input/event.h"

enum { WIN32_KEYS = 256 };

/* Zeroed, no key is down. */
typedef struct {
    uint32_t
        down[WIN32_KEYS]; /* for each virtual key that is down, the key that it was pressed as */
    uint32_t high_surrogate;
} Win32Keyboard;

typedef enum {
    WIN32_NOTHING,
    WIN32_KEY,
    WIN32_CHARACTER, /* in the event's `text`: a wrapped piece of a reply, a report or a paste */
} Win32Record;

/* `text` is what stands between CSI and '_'. With `unwrapping`, any key is only its character. */
Win32Record win32_read(Win32Keyboard *keyboard, const char *text, bool unwrapping, Event *event);

/* From a terminal's bytes to events. Bytes may come in any grouping; what is unknown is dropped. */
#pragma once

#include <stddef.h>

#include "input/event.h"
#include "input/win32.h"

enum { ESCAPE_WAIT_MS = 60 };

typedef enum {
    DECODE_GROUND,
    DECODE_UTF8,
    DECODE_ESCAPE,
    DECODE_LATE_ESCAPE, /* given out as the Esc key, but the rest of a sequence may yet come */
    DECODE_CSI,
    DECODE_SS3,
    DECODE_X10_MOUSE,
    DECODE_SKIP_ONE,
    DECODE_STRING,
    DECODE_PASTE,
} DecodeState;

/* One stream of bytes. */
typedef struct {
    DecodeState state;
    char pending[64];
    size_t length;    /* may pass the size of `pending`, which spoils the sequence */
    size_t paste_end; /* how much of the sequence that ends a paste has come */
    int64_t last_ms;
} ByteStream;

/* A zeroed decoder is ready. */
typedef struct {
    ByteStream raw;
    ByteStream unwrapped; /* what arrives a character at a time inside win32-input-mode's records */
    Win32Keyboard win32;
} Decoder;

/* True if this byte completes an event. */
bool decoder_feed(Decoder *decoder, uint8_t byte, int64_t now_ms, Event *event);
/* When silence would make a lone ESC the Esc key; or NO_DEADLINE. */
int64_t decoder_deadline(const Decoder *decoder);
/* True if it has. */
bool decoder_expire(Decoder *decoder, int64_t now_ms, Event *event);

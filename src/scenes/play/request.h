/* What a menu over a level asks of it. The level acts on it when the menu closes. */
#pragma once

typedef enum {
    REQUEST_NONE,
    REQUEST_RESTART,
    REQUEST_CHECKPOINT,
    REQUEST_NEXT_LEVEL,
    REQUEST_UNWON_LEVEL,
    REQUEST_ENDING,
    REQUEST_LEAVE
} PlayRequest;

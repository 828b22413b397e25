/*
 * A run as one word, for pasting to a friend: "G1", its length in two digits, the packed run, and a
 * checksum in five. The digits are of base 62. The 1 is the version.
 */
#pragma once

#include "format/level.h"

enum {
    MAX_CODE_LENGTH = 62 * 62 - 1,
    MAX_CODE_MINUTES = 30,
    CODE_LEVEL_SIZE = 64,
    CODE_REVISION_BITS = 24
};

typedef struct {
    char level[CODE_LEVEL_SIZE]; /* its id */
    uint32_t revision;           /* the lowest bits of it */
    Script keys;                 /* which change no rules */
} RunCode;

static inline uint32_t run_code_revision(Revision revision)
{
    return (uint32_t)(revision & ((1U << CODE_REVISION_BITS) - 1));
}

/* Only the keys of the script go in. False, with nothing added, if they are too many. */
bool run_code_write(Buffer *out, const char *level, Revision revision, const Script *script,
                    Message *why);
/* The code may have other words round it. Its keys must be freed whatever the result. */
bool run_code_read(RunCode *code, Span text, Message *why);

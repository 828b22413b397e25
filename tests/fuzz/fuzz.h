/* What the libFuzzer targets share: whatever parses is also stepped and drawn. */
#pragma once

#include "format/level.h"

typedef struct {
    const char *name; /* also its folder of findings, under tests/fuzz/findings */
    void (*run)(Span bytes);
} FuzzTarget;

/* Each aborts on a fault. */
extern const FuzzTarget fuzz_targets[];
extern const int fuzz_target_count;

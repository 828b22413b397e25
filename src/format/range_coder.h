/*
 * Packing bits into as few bytes as their odds allow, with odds that learn as they go. Each call
 * works in both directions: it is given the value when packing, and returns it when unpacking. So
 * one function describes a format, and its reader cannot differ from its writer.
 */
#pragma once

#include <stdint.h>

#include "base/span.h"

/* How often a bit has been 0, and 1. Zeroed, they are even. */
typedef struct {
    uint32_t counts[2];
} Odds;

typedef struct {
    bool is_packing;
    uint32_t low, high, code;
    Buffer out;
    Span in;
    size_t read; /* of `in`. Past its end come zeros. */
} RangeCoder;

RangeCoder range_coder_pack(void);
/* Returns the bytes, which the caller frees. */
Buffer range_coder_finish(RangeCoder *coder);
RangeCoder range_coder_unpack(Span bytes);

bool range_coder_bit(RangeCoder *coder, Odds *odds, bool bit);
/* So many bits, at even odds. */
uint32_t range_coder_bits(RangeCoder *coder, int count, uint32_t value);
/* The same, with odds for each value: `odds` has 2 to the power `count` of them. */
uint32_t range_coder_symbol(RangeCoder *coder, Odds *odds, int count, uint32_t value);

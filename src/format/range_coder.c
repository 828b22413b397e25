#include "format/range_coder.h"

enum { TOP_BYTE = 24 };

RangeCoder range_coder_pack(void)
{
    return (RangeCoder){.is_packing = true, .high = UINT32_MAX};
}

static void take_byte(RangeCoder *coder)
{
    const size_t at = coder->read++;
    coder->code = coder->code << 8 | (at < coder->in.length ? (uint8_t)coder->in.at[at] : 0U);
}

RangeCoder range_coder_unpack(Span bytes)
{
    RangeCoder coder = {.high = UINT32_MAX, .in = bytes};
    for (size_t i = 0; i < sizeof coder.code; i++)
        take_byte(&coder);
    return coder;
}

/* The ends of the range differ in their top bytes, so the higher of those lies within it. */
Buffer range_coder_finish(RangeCoder *coder)
{
    buffer_add(&coder->out, &(char){(char)(coder->high >> TOP_BYTE)}, 1);
    return coder->out;
}

bool range_coder_bit(RangeCoder *coder, Odds *odds, bool bit)
{
    /* Each value counts as having been seen a third of a time more than it has. */
    const uint64_t ones = 3ULL * odds->counts[1] + 1;
    const uint64_t all = ones + 3ULL * odds->counts[0] + 1;
    const uint32_t middle = coder->low + (uint32_t)((coder->high - coder->low) * ones / all);
    bit = coder->is_packing ? bit : coder->code <= middle;
    *(bit ? &coder->high : &coder->low) = middle + !bit;
    odds->counts[bit]++;
    while (coder->low >> TOP_BYTE == coder->high >> TOP_BYTE) {
        if (coder->is_packing)
            buffer_add(&coder->out, &(char){(char)(coder->high >> TOP_BYTE)}, 1);
        else
            take_byte(coder);
        coder->low <<= 8;
        coder->high = coder->high << 8 | 0xFF;
    }
    return bit;
}

uint32_t range_coder_bits(RangeCoder *coder, int count, uint32_t value)
{
    uint32_t found = 0;
    while (count-- > 0)
        found = found << 1 | range_coder_bit(coder, &(Odds){0}, value >> count & 1);
    return found;
}

uint32_t range_coder_symbol(RangeCoder *coder, Odds *odds, int count, uint32_t value)
{
    uint32_t node = 1;
    for (int bit = count - 1; bit >= 0; bit--)
        node = node << 1 | range_coder_bit(coder, &odds[node], value >> bit & 1);
    return node - (1U << count);
}

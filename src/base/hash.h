/* Hashes. All but hash_mix are 64-bit FNV-1a, which replays store, so they must never change. */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define HASH_START UINT64_C(0xcbf29ce484222325)

static inline uint64_t hash_byte(uint64_t hash, uint8_t byte)
{
    return (hash ^ byte) * UINT64_C(0x100000001b3);
}

static inline uint64_t hash_text(uint64_t hash, const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++)
        hash = hash_byte(hash, (uint8_t)text[i]);
    return hash;
}

/* Lowest byte first, whatever the machine's order. */
static inline uint64_t hash_word(uint64_t hash, uint32_t word)
{
    for (int shift = 0; shift < 32; shift += 8)
        hash = hash_byte(hash, (uint8_t)(word >> shift));
    return hash;
}

static inline uint64_t hash_float(uint64_t hash, float number)
{
    uint32_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    return hash_word(hash, bits);
}

/* Quicker, for what is never stored. */
static inline uint64_t hash_mix(uint64_t hash, int64_t number)
{
    hash = (hash ^ (uint64_t)number) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 29;
}

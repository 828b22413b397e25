/* Generated levels, as a player meets them. */
#pragma once

#include "base/day.h"
#include "generate/generator.h"

Seed daily_seed(Day day);
/* A seed that is different each time, and short enough to read out. */
uint32_t random_level_number(void);
bool random_level_parse_number(Span text, uint32_t *number, Message *why);
/* A few words on how far the work has got. */
Message random_level_progress(const Generator *generator);

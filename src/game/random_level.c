#include "game/random_level.h"

#include <time.h>

Seed daily_seed(Day day)
{
    static const int from_monday[] = {1, 2, 2, 3, 4, 5, 3};
    return (Seed){(uint32_t)day_number(day), from_monday[day_of_week(day)]};
}

uint32_t random_level_number(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    Dice dice = dice_branch((Dice){(uint64_t)now.tv_sec}, (uint32_t)now.tv_nsec);
    return (uint32_t)dice_roll(&dice, 1000000);
}

bool random_level_parse_number(Span text, uint32_t *number, Message *why)
{
    double value = 0;
    if (!span_is_made_of(text, "0123456789") || !span_number(text, &value) || value > UINT32_MAX)
        return message_set(why, "must be a whole number from 0 to %lu, not '%.*s'",
                           (unsigned long)UINT32_MAX, SPAN_SHOWN(text));
    *number = (uint32_t)value;
    return true;
}

Message random_level_progress(const Generator *generator)
{
    Message words;
    message_set(&words, generator->ratings > 1 ? "trying again, %d%%" : "proving it, %d%%",
                generator_percent(generator));
    return words;
}

/* Days of the calendar, by UTC. */
#pragma once

#include <stdint.h>

#include "base/span.h"

enum { DAY_SECONDS = 24 * 60 * 60 };

/* Counted from 1970-01-01. */
typedef int Day;

typedef struct {
    char text[40];
} DayText;

/* Since 1970. Every process on a machine agrees on it, but it may jump. */
int64_t wall_clock_ms(void);
Day day_today(void);
/* YYYY-MM-DD, from 1970 on. */
bool day_parse(Span text, Day *day);
DayText day_text(Day day);
/* Such as 2027-01-31T18:05:00Z. */
DayText time_stamp(int64_t ms);
/* The date as one number, such as 20270131. */
int day_number(Day day);
/* From 0 for Monday. */
int day_of_week(Day day);

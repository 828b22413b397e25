#include "base/day.h"

#include <time.h>

int64_t wall_clock_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

Day day_today(void)
{
    return (Day)(time(NULL) / DAY_SECONDS);
}

static struct tm date_of(Day day)
{
    struct tm date = {0};
    gmtime_r(&(time_t){(time_t)day * DAY_SECONDS}, &date);
    return date;
}

bool day_parse(Span text, Day *day)
{
    Span year_text;
    Span month_text;
    int year = 0;
    int month = 0;
    int date = 0;
    if (!span_is_made_of(text, "0123456789-") || !span_cut(&text, '-', &year_text) ||
        !span_cut(&text, '-', &month_text) || !span_whole(year_text, 1970, 9999, &year) ||
        !span_whole(month_text, 1, 12, &month) || !span_whole(text, 1, 31, &date))
        return false;
    struct tm parts = {.tm_year = year - 1900, .tm_mon = month - 1, .tm_mday = date};
    *day = (Day)(timegm(&parts) / DAY_SECONDS);
    return parts.tm_mday == date; /* a date past the end of its month is moved on */
}

DayText day_text(Day day)
{
    const struct tm date = date_of(day);
    DayText text;
    strftime(text.text, sizeof text.text, "%Y-%m-%d", &date);
    return text;
}

int day_number(Day day)
{
    const struct tm date = date_of(day);
    return ((date.tm_year + 1900) * 100 + date.tm_mon + 1) * 100 + date.tm_mday;
}

int day_of_week(Day day)
{
    return (date_of(day).tm_wday + 6) % 7;
}

DayText time_stamp(int64_t ms)
{
    const int second = (int)(ms / 1000 % DAY_SECONDS);
    DayText stamp;
    text_printf(stamp.text, sizeof stamp.text, "%sT%02d:%02d:%02dZ",
                day_text((Day)(ms / 1000 / DAY_SECONDS)).text, second / 3600, second / 60 % 60,
                second % 60);
    return stamp;
}

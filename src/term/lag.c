#include "term/lag.h"

#include "base/maths.h"

enum {
    LEAST_LAG_MS = 34, /* two ticks */
    SLOWEST_REPEAT_MS = 85
};

int lag_made_up_ms(const Lag *lag, const Pacer *pacer, int64_t now_ms)
{
    const int trip_ms =
        lag->choice == LAG_AUTO ? pacer_trusted_trip_ms(pacer, now_ms) : lag->choice;
    return trip_ms < LEAST_LAG_MS ? 0 : min_int(trip_ms, MOST_LAG_MS);
}

static int64_t move_on(Lag *lag, int64_t time_ms)
{
    if (time_ms > lag->settled_ms)
        lag->settled_ms = time_ms;
    return lag->settled_ms;
}

/* A key that comes before a frame's reply was pressed before that frame showed. */
static int64_t earliest_date_ms(const Lag *lag, const Pacer *pacer, int64_t now_ms)
{
    int64_t back_ms = lag_made_up_ms(lag, pacer, now_ms);
    if (back_ms > 0 && lag->choice == LAG_AUTO && pacer->count > 0 &&
        now_ms - pacer->frames[0].sent_ms >= back_ms)
        back_ms = now_ms - pacer->frames[0].sent_ms + 1;
    return now_ms - (back_ms < MOST_LAG_MS ? back_ms : MOST_LAG_MS);
}

int64_t lag_date_event(Lag *lag, const Pacer *pacer, int64_t now_ms)
{
    const int64_t by_trip_ms = now_ms - lag_made_up_ms(lag, pacer, now_ms);
    const int64_t earliest_ms = earliest_date_ms(lag, pacer, now_ms);
    /* It is the frames that are held up, and not the keys, if a held key's repeats keep coming. */
    const int64_t gap_ms = now_ms - lag->arrived_ms;
    const int64_t in_step_ms = gap_ms <= SLOWEST_REPEAT_MS ? lag->dated_ms + gap_ms : 0;
    const int64_t date_ms = in_step_ms > earliest_ms ? in_step_ms : earliest_ms;
    lag->arrived_ms = now_ms;
    lag->dated_ms = move_on(lag, date_ms < by_trip_ms ? date_ms : by_trip_ms);
    return lag->dated_ms;
}

int64_t lag_settle(Lag *lag, const Pacer *pacer, int64_t now_ms)
{
    return move_on(lag, earliest_date_ms(lag, pacer, now_ms));
}

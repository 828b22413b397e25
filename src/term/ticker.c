#include "term/ticker.h"

#include <unistd.h>

#include "config.h"
#include "core/geometry.h"
#include "term/clock.h"

#ifdef HAVE_TIMERFD
#include <sys/timerfd.h>
#endif

/* After a longer gap the time is lost, so that the game never lurches. */
enum { MOST_MISSED_TICKS = 10 };
#define TICK_NS ((NS_PER_SECOND + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND)

Ticker ticker_open(void)
{
#ifdef HAVE_TIMERFD
    return (Ticker){.fd = timerfd_create(CLOCK_MONOTONIC, TFD_NONBLOCK | TFD_CLOEXEC)};
#else
    return (Ticker){.fd = -1};
#endif
}

void ticker_close(Ticker *ticker)
{
    if (ticker->fd >= 0)
        close(ticker->fd);
}

static int64_t time_of(const Ticker *ticker, int64_t tick)
{
    return ticker->start_ns + tick * TICK_NS;
}

/* 0 stops it. Setting a timerfd also forgets the times that it has gone off. */
static void set_alarm(Ticker *ticker, int64_t tick)
{
    ticker->alarm = tick;
#ifdef HAVE_TIMERFD
    const int64_t first_ns = tick ? time_of(ticker, tick) : 0;
    const struct itimerspec times = {
        .it_interval = {0, TICK_NS},
        .it_value = {(time_t)(first_ns / NS_PER_SECOND), (long)(first_ns % NS_PER_SECOND)}};
    timerfd_settime(ticker->fd, TFD_TIMER_ABSTIME, &times, NULL);
#endif
}

void ticker_run(Ticker *ticker, bool running, int64_t now_ns)
{
    if (running == ticker->running)
        return;
    *ticker = (Ticker){.fd = ticker->fd, .running = running, .start_ns = now_ns};
    set_alarm(ticker, running ? 1 : 0);
}

int64_t ticker_due_ms(const Ticker *ticker, int ahead)
{
    return time_of(ticker, ticker->taken + ahead) / NS_PER_MS;
}

void ticker_sleep_through(Ticker *ticker, int ticks)
{
    const int64_t wanted = ticker->taken + ticks + 1;
    uint64_t times = 0;
    if (!ticker->running || wanted == ticker->alarm)
        return;
    if (wanted == ticker->alarm + 1 && ticks == 0 && read(ticker->fd, &times, sizeof times) > 0 &&
        times == 1)
        ticker->alarm = wanted; /* it goes off every tick by itself */
    else
        set_alarm(ticker, wanted);
}

int64_t ticker_deadline_ms(const Ticker *ticker)
{
    return ticker->running && ticker->fd < 0 ? time_of(ticker, ticker->alarm) / NS_PER_MS + 1 : -1;
}

int ticker_take(Ticker *ticker, int64_t now_ns, bool eager)
{
    if (!ticker->running)
        return 0;
    int64_t owed = (now_ns - ticker->start_ns) / TICK_NS - ticker->taken;
    if (owed == 0 && eager)
        owed = 1;
    if (owed <= 0)
        return 0;
    const int64_t most =
        MOST_MISSED_TICKS + (ticker->alarm > ticker->taken ? ticker->alarm - ticker->taken - 1 : 0);
    ticker->taken += owed;
    return (int)(owed < most ? owed : most);
}

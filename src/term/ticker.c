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

void ticker_run(Ticker *ticker, bool running, int64_t now_ns)
{
    if (running == ticker->running)
        return;
    *ticker = (Ticker){.fd = ticker->fd, .running = running, .start_ns = now_ns};
#ifdef HAVE_TIMERFD
    const struct timespec period = {0, running ? TICK_NS : 0};
    timerfd_settime(ticker->fd, 0, &(struct itimerspec){period, period}, NULL);
#endif
}

int64_t ticker_deadline_ms(const Ticker *ticker)
{
    const int64_t next_ns = ticker->start_ns + (ticker->taken + 1) * TICK_NS;
    return ticker->running && ticker->fd < 0 ? next_ns / NS_PER_MS + 1 : -1;
}

void ticker_clear(const Ticker *ticker)
{
    uint64_t expirations = 0;
    const ssize_t ignored = read(ticker->fd, &expirations, sizeof expirations);
    (void)ignored;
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
    ticker->taken += owed;
    return owed < MOST_MISSED_TICKS ? (int)owed : MOST_MISSED_TICKS;
}

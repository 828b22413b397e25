/* The 60 Hz tick. Ticks are counted by the clock, so a late or early wake-up changes no speed. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int fd; /* a timerfd to poll, or -1 where there is none */
    bool running;
    int64_t start_ns;
    int64_t taken; /* ticks since then */
} Ticker;

Ticker ticker_open(void);
void ticker_close(Ticker *ticker);
/* A stopped ticker causes no wake-ups. */
void ticker_run(Ticker *ticker, bool running, int64_t now_ns);
/* When the loop must wake for it, since no descriptor will; or -1. */
int64_t ticker_deadline_ms(const Ticker *ticker);
/* After `fd` has woken the loop. */
void ticker_clear(const Ticker *ticker);
/* The ticks to run now. With `eager`, the next one is pulled forward, unless one already was. */
int ticker_take(Ticker *ticker, int64_t now_ns, bool eager);

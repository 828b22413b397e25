/* Guests who race on a track of the benchmark's own, through the real sshd. */
#pragma once

#include "format/replay.h"
#include "support/arcade.h"
#include "support/link.h"

#define RACE_GREETING "Your best time counts"

enum { WIDE_LINK = 100000000 };

typedef struct {
    Pty *pty;
    Link link;
} Remote;

/* Guests who connect after this race on that map. */
void lay_track(const char *map);
Arcade open_track(const char *map);
/* Gives that key a nickname if it has none, and these settings, and no replays. */
void racer_prepare(const Arcade *arcade, const char *key, const char *settings);

/* Starts to join the race through a link of that shape. */
Remote remote_race(const Arcade *arcade, const char *key, LinkShape shape, const char *settings,
                   bool has_releases);
void remote_hang_up(const Remote *remote);
/* The caller frees it. */
Replay remote_last_run(const char *key);
/* The level's clock, which is the only time on the top line that has hundredths. */
int tick_on_screen(const char *screen);

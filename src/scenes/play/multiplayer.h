/* A guest's level, as part of the arcade: being seen, seeing others, and racing them. */
#pragma once

#include "scenes/live_rivals.h"
#include "scenes/play/recorded_rivals.h"

/* Set the guest, and zero the rest. Outside an arcade there is no guest, and nothing happens. */
typedef struct {
    Guest *guest;
    LiveRivals live;
    Rivals rivals;
    uint64_t shown; /* a hash of all that is drawn from here */

    /* In a race. The round's id is 0 otherwise. */
    Round round;
    Ranking standings;
    int64_t ranked_ms;
    RecordedRivals recorded;
    int finish_ticks; /* of the latest win, or 0 */
    bool finish_counts;
} Multiplayer;

void multiplayer_join_race(Multiplayer *multiplayer, Attempt *attempt, const Round *round);
/* When the attempt ends. */
void multiplayer_leave(Multiplayer *multiplayer);

/* After each tick. It only touches memory. */
void multiplayer_tick(Multiplayer *multiplayer, const Profile *profile, const Attempt *attempt);
/* After the tick that wins, once that has been saved. */
void multiplayer_win(Multiplayer *multiplayer, Profile *profile, Attempt *attempt,
                     bool no_releases);
/* Between ticks, and while there are none. Returns whether there is something new to draw. */
bool multiplayer_poll(Multiplayer *multiplayer, const Profile *profile, const Attempt *attempt);
/* The guest's own, or NULL. */
const char *multiplayer_emote(const Multiplayer *multiplayer);

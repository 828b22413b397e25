/*
 * Two guests on one rope. Each names the other in their presence, and publishes a Belay. Either may
 * lead a run: they write it as a replay, however far it has got, and raise the run's number. The
 * other verifies that file, and goes on from its end. So a start, a restart, a change of level and
 * a partner's return are all one thing.
 */
#pragma once

#include "arcade/guest.h"

typedef struct {
    Guest *guest;
    Sitter partner; /* as they were last seen */
    bool is_there;  /* and wants this guest */
    bool is_full;   /* the room has a pair, or is kept for one who has dropped */
    bool is_declined;
    Belay theirs;
} Tie;

/* In the room of that name; or if it is empty, with that player alone. */
Tie tie_open(Guest *guest, const char *room, PlayerId partner);
void tie_close(Tie *tie);
/* Looks through the seats for the partner. In a room, it may take another if `may_choose`. */
void tie_look(Tie *tie, bool may_choose);
/* Reads only the partner's seat, so a tick may call it. */
void tie_read(Tie *tie);

static inline Belay *tie_own(const Tie *tie)
{
    return &tie->guest->broadcast.belay;
}

/* Whether the two are in one run; and whether the partner has led another. */
bool tie_is_in_step(const Tie *tie);
bool tie_has_new_run(const Tie *tie);
/* Whether the partner is there, and has not been given this guest's run. */
bool tie_owes_run(const Tie *tie);

/* `attempt` is NULL to take both out of their level. */
bool tie_lead(Tie *tie, Attempt *attempt, int climber, Message *why);
/* Takes the new run. False if it has no level, or is unsound. The replay must be freed either way.
 */
bool tie_follow(Tie *tie, Replay *replay);

/* Those who have invited this guest, or wait for them to come back. */
Crowd tie_invitations(const Guest *guest);

/* Says no to all of them. */
void tie_decline(Guest *guest);

/* A guest's level, as part of the arcade: being seen, seeing others, and being ranked. */
#pragma once

#include "scenes/play/rival_sources.h"
#include "scenes/setup.h"

/* Set the guest, and zero the rest. Outside an arcade there is no guest, and nothing happens. */
typedef struct {
    Guest *guest;
    LiveRivals live;
    Rivals rivals;
    uint64_t shown; /* a hash of all that is drawn from here */
    bool is_ranked; /* the latest win */
} Multiplayer;

/* Shows the guest's world, and reads the others'. Returns whether the guest wants to see any. */
bool multiplayer_meet(Multiplayer *multiplayer, const Profile *profile, Activity activity,
                      const Attempt *attempt);
/* Whether there is something new to draw, since it was last asked. */
bool multiplayer_has_changed(Multiplayer *multiplayer);
/* Sends a win on its way to the tables, if it counts. `round` is 0 outside a race. */
void multiplayer_rank(Multiplayer *multiplayer, const PlaySetup *setup, Attempt *attempt,
                      RoundId round);
/* When the attempt ends. */
void multiplayer_leave(Multiplayer *multiplayer);
/* The guest's own, or NULL. */
const char *multiplayer_emote(const Multiplayer *multiplayer);

/* One visitor's side of the arcade. There is no server to talk to: each guest has one of these. */
#pragma once

#include "arcade/db/ranking.h"
#include "arcade/live/presence_table.h"
#include "arcade/live/round.h"
#include "game/attempt.h"
#include "game/profile.h"

/* A guest's runs are kept only up to this size, which bounds the host's disk. */
enum { GUEST_RUN_BYTES = 128 << 10 };

typedef struct {
    const char *arcade; /* its folder */
    HouseRules rules;
    Database database;
    Catalogue catalogue;
    PresenceTable presences;
    Account player;

    /* The rest is for a guest who has sat down. */
    int seat;
    Presence presence;
    Broadcast broadcast;
    bool has_wins_waiting; /* in the inbox, or on their way to it */
    Revision won_revision; /* of the latest of them */
    Message trouble;       /* the latest failure of the database that has been logged */
} Guest;

/* `key` may be empty, for one who only asks something. It must be closed even if this fails. */
bool guest_open(Guest *guest, const char *arcade, const HouseRules *rules, const Pack *campaign,
                const char *key, Message *why);
void guest_close(Guest *guest);

/* On false, `why` is a polite refusal. From here on the database is never waited for. */
bool guest_sit_down(Guest *guest, Message *why);
bool guest_take_name(Guest *guest, const char *name, Message *why);
/* Several times a second, outside the ticks: it keeps up the heartbeat, and ranks their wins. */
void guest_update(Guest *guest, Profile *profile);
/* Once the profile has been saved. `cause` is for the log. */
void guest_stand_up(Guest *guest, const char *cause);

/* These only write to memory, so a tick may call them. */
void guest_show_activity(Guest *guest, Activity activity);
void guest_show_world(Guest *guest, Activity activity, const Attempt *attempt);
void guest_emote(Guest *guest, int emote);
/* Sends a fair win on its way to the tables. */
void guest_submit(Guest *guest, Profile *profile, Attempt *attempt, RoundId round,
                  bool no_releases);

static inline Round guest_round(const Guest *guest, int64_t now_ms)
{
    return round_at(&guest->catalogue, guest->rules.race, now_ms);
}

/* One visitor's side of the arcade. There is no server to talk to: each guest has one of these. */
#pragma once

#include "arcade/db/ranking.h"
#include "arcade/db/work_plays.h"
#include "arcade/live/presence_table.h"
#include "arcade/live/rotation.h"
#include "game/attempt.h"
#include "game/profile.h"

/* A guest's runs are kept only up to this size, which bounds the host's disk. */
enum { GUEST_RUN_BYTES = 128 << 10 };

typedef struct {
    const char *arcade;    /* its folder */
    const Buffer *options; /* see house_rules_load */
    HouseRules rules;
    Database database;
    Catalogue catalogue;
    Message rules_fault, pack_fault; /* the first of each, for which something is left out */
    PresenceTable presences;
    char key[PLAYER_KEY_SIZE]; /* that they have come with */
    const char *address;       /* that they have come from, or empty */
    Account player;

    /* The rest is for a guest who has sat down. */
    int seat;
    Presence presence;
    Broadcast broadcast;
    bool has_wins_waiting; /* in the inbox, or on their way to it */
    Revision won_revision; /* of the latest of them */
    Message trouble;       /* the latest failure of the database that has been logged */
    PlayNotes play_notes;
    int64_t notice_seen;
    Message notice; /* from the host; whoever shows it empties it */
    bool should_reload;
    bool is_deleted; /* by their own wish, so their files go when this is closed */
} Guest;

/* `key` may be empty, for one who only asks something. It must be closed even if this fails. */
bool guest_open(Guest *guest, const char *arcade, const Buffer *options, const char *key,
                Message *why);
void guest_close(Guest *guest);
/* Reads the host's options and packs again. No pointer to a pack or its entries may be in use. */
void guest_reload(Guest *guest);
void guest_log(const Guest *guest, const char *event, const char *remark);

static inline Shelf guest_shelf(Guest *guest)
{
    return (Shelf){&guest->database, guest->rules.workshop, guest->player.id};
}

/* On false, `why` is a polite refusal. From here on the database is never waited for. */
bool guest_sit_down(Guest *guest, Message *why);
/* But for what they ask for in a menu, between these two. See database_end_request. */
void guest_begin_request(Guest *guest);
bool guest_end_request(Guest *guest, bool is_granted, Message *why);
/*
 * Several times a second, outside the ticks: it keeps up the heartbeat, and ranks their wins. False
 * if they must leave, with the reason in the profile's parting.
 */
bool guest_update(Guest *guest, Profile *profile);
/* Once the profile has been saved. `cause` is for the log. */
void guest_stand_up(Guest *guest, const char *cause);

/* After each tick of play. Only that in a workshop's level is noted, and it is saved in time. */
void guest_note_play(Guest *guest, const Attempt *attempt, unsigned events);
void guest_save_play_notes(Guest *guest);

/* These only write to memory, so a tick may call them. */
void guest_show_activity(Guest *guest, Activity activity);
void guest_show_world(Guest *guest, Activity activity, const Attempt *attempt);
void guest_show_room(Guest *guest, RoomId room);
/* After a change to what they tell a partner. */
void guest_show_belay(Guest *guest);
void guest_emote(Guest *guest, int emote);
/* Sends a fair win on its way to the tables. It fills in the player and the time. */
void guest_submit(Guest *guest, Profile *profile, Attempt *attempt, Submission submission);

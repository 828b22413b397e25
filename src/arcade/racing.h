/*
 * A guest's part in a race, the public one or a room's. Nothing runs a race but its racers: anyone
 * begins the public race's next round, and a room's owner begins theirs.
 */
#pragma once

#include "arcade/guest.h"

enum { COUNTDOWN_MS = 3000, MAX_ROOM_PLAYERS = 100 };

typedef enum {
    RACE_LOBBY,   /* a room has no match under way */
    RACE_WAITING, /* for a round to be begun */
    RACE_RACING,  /* or counting down to that */
    RACE_STANDINGS,
} RacePhase;

/* A race as it stands at one moment. */
typedef struct {
    int64_t now_ms;
    Room room; /* zeroed for the public race */
    Round round;
    RacePhase phase;
} RaceState;

RaceState racing_read(Guest *guest, RoomId room);
/* The round after the present one. It is zeroed if there is to be none. */
Round racing_next_round(Guest *guest, const RaceState *race);
/* For one who waits: begins the round, or has its level made. It may reload the packs. */
void racing_begin_round(Guest *guest, const RaceState *race);

/* Joins the room of that name, or else opens it. On false, `why` is a polite refusal. */
bool racing_enter_room(Guest *guest, const char *name, Message *why);
/* If the owner has gone, whoever has been there longest takes over. */
void racing_mind_room(Guest *guest, Room *room);

typedef enum {
    ORDER_SAVE, /* only what has been changed in the room */
    ORDER_BEGIN,
    ORDER_NEXT, /* ends the break */
    ORDER_SKIP,
    ORDER_STOP,
} RoomOrder;

/* These two are for its owner. */
bool racing_order(Guest *guest, Room *room, RoomOrder order, Message *why);
bool racing_send_out(Guest *guest, const Room *room, PlayerId player, Message *why);

/* The one after that id whose owner has listed it, and how many are in it. Zeroed if there is none.
 */
Room racing_next_listed(Guest *guest, RoomId after, int *players);

/* Those in a room that is not listed can be watched only by its name. */
void racing_leave_out_unlisted(Guest *guest, Crowd *crowd);

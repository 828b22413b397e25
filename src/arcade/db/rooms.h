/* The rooms that are open, as their owners have set them. Who is in one is told by their presence.
 */
#pragma once

#include "arcade/db/rounds.h"
#include "arcade/host/house_rules.h"

enum { MAX_MATCH_ROUNDS = 12 };

typedef int64_t RoomId; /* 0 for none, or for the public race */

typedef struct {
    RoomId id;
    Match match; /* with the room's name. It has not been begun until the first is. */
    PlayerId owner;
    bool is_listed;
    RaceRules race;
    int rounds;                          /* of a match, unless the levels are picked */
    LevelIdText picks[MAX_MATCH_ROUNDS]; /* in order */
    int pick_count;
    int64_t turn;    /* of the levels that are not picked: see rotation_level */
    int rounds_left; /* of the match, that have yet to be begun */
} Room;

/* These give a zeroed room if there is none. */
Room rooms_find(Database *database, RoomId id);
Room rooms_named(Database *database, const char *name);
/* The one with the next higher id. */
Room rooms_after(Database *database, RoomId id);

/* A room with no id is added, and given one. */
void rooms_save(Database *database, Room *room);
void rooms_close(Database *database, RoomId id);
/* For as long as it stays open. */
void rooms_send_out(Database *database, RoomId id, PlayerId player);
bool rooms_has_sent_out(Database *database, RoomId id, PlayerId player);

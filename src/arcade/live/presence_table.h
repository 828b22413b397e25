/*
 * Where guests see each other: a file that all of them map, with a slot for each seat. A guest
 * writes only its own slot and nobody waits for a lock, so no guest can hold up another.
 */
#pragma once

#include "arcade/live/presence.h"

typedef struct PresenceFile PresenceFile;

/* Zeroed, it has no seats. */
typedef struct {
    PresenceFile *file;
} PresenceTable;

typedef struct {
    Presence presence;
    int seat;
} Sitter;

/* Those who are there, longest first. */
typedef struct {
    Sitter *sitters;
    int count;
    size_t capacity;
} Crowd;

enum { NO_SEAT = -1 };

/* `seat` is the one that will be written to, or NO_SEAT. */
bool presence_table_open(PresenceTable *presences, const char *arcade, int seat, Message *why);
void presence_table_close(PresenceTable *presences);

/* `broadcast` may be NULL, to leave it as it is. */
void presence_table_write(PresenceTable *presences, int seat, const Presence *presence,
                          const Broadcast *broadcast);
/* False if nobody sound is there. `broadcast` may be NULL, and has still to be checked. */
bool presence_table_read(const PresenceTable *presences, int seat, int64_t now_ms,
                         Presence *presence, Broadcast *broadcast);
/* One more than the highest seat that has been used. */
int presence_table_seats(const PresenceTable *presences);

/* Those who hide are left out, unless they are asked for; and so is the one in `own_seat`. */
Crowd presence_table_crowd(const PresenceTable *presences, int own_seat, bool with_hidden);
/* Everyone who is in that room, even if they hide, by when they came into it. */
Crowd presence_table_room(const PresenceTable *presences, RoomId room);
void crowd_keep_room(Crowd *crowd, RoomId room);
void crowd_free(Crowd *crowd);

/* What a guest tells the others: who they are, what they are doing, and their world. */
#pragma once

#include "arcade/db/rooms.h"
#include "run/action_list.h"

enum {
    HEARTBEAT_MS = 1000,
    PRESENCE_LIFE_MS = 3000, /* without a heartbeat, after which its guest is taken to be gone */
    EMOTE_MS = 2500,
    EMOTE_COUNT = 5,
    RECENT_TICKS = 8,
};

typedef enum {
    ACTIVITY_MENUS,
    ACTIVITY_PLAYING,
    ACTIVITY_RACING,
    ACTIVITY_WATCHING,
    ACTIVITY_MAKING, /* a level of their own, which nobody else is shown */
    ACTIVITY_COUNT
} Activity;

typedef struct {
    int64_t heartbeat_ms, joined_ms; /* by the wall clock, as all times here are */
    PlayerId player;
    char name[NICKNAME_SIZE];
    char rope_room[NICKNAME_SIZE]; /* in which they meet a partner; or empty */
    bool is_hidden;
    Activity activity;
    RoomId room;
    int64_t entered_ms; /* that room */
    RoundId round;      /* that they race in, or 0 */

    /* While they look for a partner, or have one. */
    PlayerId partner;    /* whom they want; the two are tied if that is mutual */
    int64_t roped_ms;    /* since when, which tells one visit from the next */
    int64_t declined_ms; /* they have said no to every invitation from before then */

    /* While they are in a level. The revision is 0 otherwise. */
    Revision revision;
    char level[LEVEL_ID_SIZE], title[NAME_SIZE];
    Vec at;
    int round_ticks; /* their best in this round of the race, or 0 */
    int emote;
    int64_t emote_ms;
} Presence;

typedef enum {
    BELAY_IN_LEVEL = 1 << 0,
    BELAY_PAUSED = 1 << 1,
    BELAY_PRACTICE = 1 << 2,
    BELAY_WON_ALONE = 1 << 3
} BelayFlag;

/* What a guest tells their partner alone. tie.h has the rules, and checks it. */
typedef struct {
    int64_t run;         /* it rises whenever either starts or ends one */
    int64_t for_ms;      /* the `roped_ms` of the partner that it is shared with */
    uint64_t first_hash; /* of the trace, where it was handed over */
    int climber;         /* their number */
    unsigned flags;      /* a set of BelayFlag */
    ActionList actions;
} Belay;

typedef struct {
    World world;
    unsigned events[RECENT_TICKS]; /* by tick, round and round, for a watcher who misses some */
    Belay belay;
} Broadcast;

/* Whether it is recent, and safe to use. It may be any bytes at all. */
bool presence_check(const Presence *presence, int64_t now_ms);
/* The same for drawing in that level, whose map and tuning it is given in place of its own. */
bool broadcast_check(Broadcast *broadcast, const Map *map, const Tuning *tuning);

/* All of them, in the order of their keys. */
Message emotes_text(void);
/* NULL if none is showing. */
const char *presence_emote(const Presence *presence, int64_t now_ms);
/* Such as "watching" or "playing First Swing". */
Message presence_doing(const Presence *presence);

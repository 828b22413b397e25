/* What followed the host's name on a visitor's ssh command. */
#pragma once

#include "arcade/db/names.h"
#include "store/level_id.h"

typedef enum {
    ASK_TITLE,
    ASK_RACE,
    ASK_DUO,
    ASK_DAILY,
    ASK_WATCH,
    ASK_WATCH_ROOM,
    ASK_WORKSHOP,
    ASK_PLAY,
    ASK_WHO, /* from here on they need no terminal and no seat */
    ASK_SCORES,
    ASK_RESULTS,
    ASK_REPLAY,
    ASK_LEVELS,
    ASK_MAP,
    ASK_UPLOAD,
    ASK_LINK,
    ASK_ABOUT,
    ASK_HELP,
    ASK_COUNT,
} Ask;

typedef struct {
    Ask ask;
    char level[LEVEL_ID_SIZE];    /* or a level's code, or the words after `levels` */
    char name[2 * NICKNAME_SIZE]; /* of a player or a room, or a code; with room to tell that it is
                                     too long */
    char partner[2 * NICKNAME_SIZE]; /* of that player, for a pair's replay; or empty */
    Day day;                         /* of results; or 0 for the latest */
    bool is_json;
} GuestRequest;

/* `command` may be NULL. */
bool guest_request_parse(const char *command, GuestRequest *request, Message *why);
void guest_request_write_help(Buffer *out);

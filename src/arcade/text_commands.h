/* A visitor's ssh command, and the answers for someone who has no terminal. */
#pragma once

#include "arcade/guest.h"

typedef enum {
    ASK_TITLE,
    ASK_RACE,
    ASK_DAILY,
    ASK_WATCH,
    ASK_WHO, /* from here on they need no terminal and no seat */
    ASK_SCORES,
    ASK_REPLAY,
    ASK_HELP,
    ASK_COUNT,
} Ask;

/* What followed the host's name on the visitor's ssh command. */
typedef struct {
    Ask ask;
    char level[LEVEL_ID_SIZE];
    char name[2 * NICKNAME_SIZE]; /* with room to tell that it is too long */
} GuestRequest;

/* `command` may be NULL. False if it is none of the arcade's. */
bool guest_request_parse(const char *command, GuestRequest *request);
/* For ASK_WHO and those after it. */
bool text_command_answer(Buffer *out, Guest *guest, const GuestRequest *request, Message *why);

/* What a host can do to an arcade. */
#pragma once

#include "arcade/guest.h"

typedef struct {
    Guest arcade;       /* as one who only asks something */
    char *const *words; /* after the action's name */
    int word_count;
    Message done; /* what has been done, for the host and the log; or empty */
} Admin;

typedef struct {
    const char *name, *words, *meaning;
    int least_words, most_words;
    bool (*run)(Admin *admin, Message *why);
} AdminAction;

const AdminAction *admin_find_action(const char *name, Message *why);
void admin_write_actions(Buffer *out);

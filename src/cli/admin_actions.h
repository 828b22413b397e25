/* What a host can do to an arcade. */
#pragma once

#include "cli/admin_request.h"

typedef struct {
    const char *name, *words, *meaning;
    int least_words, most_words;
    bool (*run)(Admin *admin, Message *why);
} AdminAction;

const AdminAction *admin_find_action(const char *name, Message *why);
void admin_write_actions(Buffer *out);

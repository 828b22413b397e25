/* What one of the host's actions is given. */
#pragma once

#include "arcade/guest.h"

typedef struct {
    Guest arcade;       /* as one who only asks something */
    char *const *words; /* after the action's name */
    int word_count;
    Message done; /* what has been done, for the host and the log; or empty */
} Admin;

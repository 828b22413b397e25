/* Backing an arcade up, for a host who may be root while its folder is another account's. */
#pragma once

#include <sys/types.h>

#include "arcade/guest.h"

bool act_as(uid_t user, gid_t group);
/* The folder is read as its owner, and the file is written as whoever asked. */
bool admin_back_up(Guest *arcade, const char *wanted, Message *why);

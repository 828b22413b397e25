/* What the host tells everyone who is on. Each guest looks once a second. */
#pragma once

#include "arcade/db/database.h"

enum { MAX_NOTICE_BYTES = 200 };

/* An empty one only says that the packs or the options may have changed. */
void notices_post(Database *database, const char *text);
int64_t notices_newest(Database *database);
/* Takes the one after `seen`, if there is any. */
bool notices_next(Database *database, int64_t *seen, Message *notice);

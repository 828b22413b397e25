/* What a guest may do to their own account. On false, `why` is for them to read. */
#pragma once

#include "arcade/db/keys.h"
#include "arcade/guest.h"

/* Their first, or another. */
bool account_take_name(Guest *guest, const char *name, Message *why);
bool account_make_code(Guest *guest, LinkCode *code, Message *why);
/* A guest who has sat down becomes that player at their next guest_update. */
bool account_link(Guest *guest, const char *code, Message *why);
bool account_drop_key(Guest *guest, const char *key, Message *why);
/* They must then leave. */
bool account_delete(Guest *guest, Message *why);

/* What an arcade tells someone who has no terminal: who is on, the tables, and replays. */
#pragma once

#include "arcade/guest.h"

bool text_command_who(Buffer *out, Guest *guest, Message *why);
/* With an empty `what`, the top ten of every level. Else a level, overall, daily or records. */
bool text_command_scores(Buffer *out, Guest *guest, const char *what, Message *why);
bool text_command_replay(Buffer *out, Guest *guest, const char *level, const char *name,
                         Message *why);

/* Copying a stranger's pack, from a folder or an archive, into a folder that is made for it. */
#pragma once

#include "store/file.h"

/* Of all that an archive holds. */
enum { MAX_UNPACKED_FILES = 1000, MAX_UNPACKED_BYTES = 32 << 20 };

/*
 * It makes only ordinary files, within `folder`, and leaves out those that are hidden. It refuses a
 * link, a path that leads out, and whatever passes a limit. What was made must then be deleted.
 */
bool unpack(const char *source, const char *folder, Message *why);

/* A pack comes from a stranger, so its files are read only from within its own folder. */
#pragma once

#include "store/file.h"

enum { MAX_PACK_FILE_BYTES = 1 << 20 };

/* Whether the path is in the folder `fence` once every link in both has been followed. */
bool fence_holds(const char *fence, const char *path);
/* False, with a fault, for a link that leads out of the fence, or to nothing. */
bool fence_admits(const char *fence, const char *path, Faults *faults);
/* As file_read_stored, for an ordinary file within the fence and the limit. NULL is no fence. */
bool fence_read(const char *fence, const char *path, Buffer *text, Faults *faults);

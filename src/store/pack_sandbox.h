/* A pack comes from a stranger, so its files are read only from within its own folder. */
#pragma once

#include "store/file.h"

enum { MAX_PACK_FILE_BYTES = 1 << 20 };

/* Whether the path is in the folder `sandbox` once every link in both has been followed. */
bool sandbox_holds(const char *sandbox, const char *path);
/* False, with a fault, for a link that leads out of the sandbox, or to nothing. */
bool sandbox_admits(const char *sandbox, const char *path, Faults *faults);
/* As file_read_stored, for an ordinary file within the sandbox and the limit. NULL is no sandbox.
 */
bool sandbox_read(const char *sandbox, const char *path, Buffer *text, Faults *faults);

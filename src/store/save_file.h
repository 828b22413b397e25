/* The game's own files. A damaged one is set aside, and one from a newer version is left alone. */
#pragma once

#include "format/fields.h"
#include "store/home.h"
#include "store/lock.h"

/* A missing file is sound and empty. For any other health, `why` says what is wrong, and where. */
FileHealth save_file_read(const Path *path, const FileFormat *format, FieldReader *read,
                          void *context, Message *why);
/* The version that its first line names, if that is an older one; else the format's newest. */
int save_file_version(const Path *path, const FileFormat *format);
/* The first of a file's faults, as one message. Frees the faults. */
void save_file_describe(const Path *path, Faults *faults, Message *why);
/* Whether the path may now be written. A damaged file is moved away, and `why` adds where to. */
bool save_file_prepare_to_write(const Path *path, FileHealth health, Message *why);
/* Makes the file's folders and locks it, for lock_release. */
int save_file_lock(const Path *path);

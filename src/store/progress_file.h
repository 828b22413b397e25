/* The progress file. Two games may share it, so each adds its changes to what is there. */
#pragma once

#include "store/progress.h"
#include "store/save_file.h"

extern const FileFormat progress_format;
/* A FieldReader for a Progress. */
bool progress_file_read_field(void *progress, Span key, Span value, Message *why);

/* These two leave `why` alone unless there is something to tell the player. */
Progress progress_file_load(const Home *home, Message *why);
/* On success, `all` becomes what the file now holds. */
bool progress_file_add(const Home *home, const Progress *changes, Progress *all, Message *why);

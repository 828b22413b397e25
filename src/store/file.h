/* Reading files within a limit, and writing them so that a crash or a full disk loses nothing. */
#pragma once

#include "format/fault.h"
#include "store/path.h"

bool file_exists(const char *path);
bool file_is_pipe(const char *path);
/* Whether both name one ordinary file. */
bool file_is_same(const char *path, const char *other);
/* Not a folder, a pipe or a device. */
bool file_is_ordinary(const char *path);
bool file_is_folder(const char *path);
/* In bytes; 0 if there is no such file. */
int64_t file_size(const char *path);
/* UTF-8 text (see text_clean). "-" is standard input. */
bool file_read(const char *path, Buffer *text, Faults *faults);
bool file_read_within(const char *path, size_t most_bytes, Buffer *text, Faults *faults);
/* Just as it is, whatever it holds. */
bool file_read_bytes(const char *path, size_t most_bytes, Buffer *bytes, Faults *faults);
/* For a file that the player did not name. A pipe is refused, since its writer may never finish. */
bool file_read_stored(const char *path, Buffer *text, Faults *faults);
/*
 * A temporary file, fsync and rename. A link is followed and the file's mode is kept. A device or
 * a pipe is simply written to. It refuses what file_read would not read back.
 */
bool file_write(const char *path, Span text, Message *why);
/* The same for a file of any size. A secret one is for its owner alone, whatever it replaces. */
bool file_export(const char *path, Span bytes, bool is_secret, Message *why);
/* Whether file_write looks likely to work. */
bool file_can_write(const char *path, Message *why);
/* The folder that would hold this path, and those above it. */
bool file_make_folders(const char *path, Message *why);
/* Renames a file to the first free PATH.LABEL-N. A link to it stays, and leads to the next one. */
bool file_set_aside(const char *path, const char *label, Path *aside, Message *why);
/* The same, but the file stays where it is as well. */
bool file_keep_copy(const char *path, const char *label, Message *why);
/* With all that is under it. Links are not followed. */
bool file_remove_tree(const char *top, Message *why);
/* Changes whenever the file does; 0 if there is none. */
uint64_t file_stamp(const char *path);
/* The same, but even for a change that leaves its text as it was, or for a file that is not text.
 */
uint64_t file_stamp_of_bytes(const char *path);

typedef struct {
    char **names;
    int count;
    size_t capacity;
} FileList;

/* The names in a folder that end in `suffix`, without it, in order. */
FileList file_list(const char *folder, const char *suffix);
/* That path and all that are under it, each after its folder. Links are not followed. */
FileList file_list_tree(const char *top);
/* That path; or, if there is none, the one that differs from it only in case or by ".txt". */
Path file_find(const char *path);
void file_list_add(FileList *list, Span name);
void file_list_free(FileList *list);

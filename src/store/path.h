/* Paths, as values. */
#pragma once

#include <stdbool.h>

#include "base/buffer.h"

enum { PATH_SIZE = 4096 };

typedef struct {
    char text[PATH_SIZE];
} Path;

/* A path that does not fit comes out empty, which no file has. */
Path path_of(const char *format, ...) PRINTF_LIKE(1);
/* Whether it is a mere name, with no folder and no suffix. */
bool path_is_bare(const char *path);
const char *path_base(const char *path);
Path path_folder(const char *path);
/*
 * Where a link, or a chain of them, leads, even if nothing is there yet. Any other path as it is.
 */
Path path_follow(const char *path);
/* Absolute, with no links; empty if there is no such file. */
Path path_real(const char *path);

/* The editor's unsaved work, kept aside so that a hang-up or a kill does not lose it. */
#pragma once

#include "store/save_file.h"

typedef struct {
    Path target;    /* the map that it is work on */
    uint64_t stamp; /* of that file when the work began */
    Buffer text;
} Recovery;

bool recovery_save(const Home *home, const Recovery *recovery, Message *why);
/* False if there is none for that map. The text is the caller's to free. */
bool recovery_load(const Home *home, const Path *target, Recovery *recovery, Message *why);
void recovery_forget(const Home *home, const Path *target);
/* The map of some unsaved work, if there is any. */
bool recovery_any(const Home *home, Path *target);

/* Putting a pack among the player's own, in place of any earlier version of it. */
#pragma once

#include "store/home.h"
#include "store/pack_folder.h"

typedef struct {
    char name[NAME_SIZE];
    int levels;
    bool is_update;
    Path folder;
    Path kept;     /* where the player's changes to the old version now are; or empty */
    Buffer faults; /* and warnings, a line for each. The caller frees it. */
} Installation;

/* A pack that has a fault is refused, and nothing is changed. */
bool install_pack(const Home *home, const char *source, Installation *result, Message *why);

/* Where one player's files live. */
#pragma once

#include "store/file.h"

/* Each is empty if there is no such place. */
typedef struct {
    Path config, data;
    Path run_maps; /* a guest's; see run_maps.h */
} Home;

/* Under $XDG_CONFIG_HOME and $XDG_DATA_HOME, or their defaults under $HOME. */
Home home_of_user(void);

/* A path within the folder; empty if there is no such place. */
Path home_path(const Path *folder, const char *name);
Path home_map(const Home *home, const char *name);
Path home_maps_folder(const Home *home);
Path home_packs_folder(const Home *home);
/* Writes a file, and first makes its folders. */
bool home_write(const Path *path, const Buffer *text, Message *why);

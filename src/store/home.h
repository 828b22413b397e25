/* Where one player's files live. */
#ifndef GRAPNEL_STORE_HOME_H
#define GRAPNEL_STORE_HOME_H

#include "store/file.h"

/* A folder is empty where there is nowhere to save. */
typedef struct {
    Path config, data;
} Home;

/* Under $XDG_CONFIG_HOME and $XDG_DATA_HOME, or their defaults under $HOME. */
Home home_of_user(void);

/* FOLDER/NAMESUFFIX; empty if the folder is. */
Path home_path(const Path *folder, const char *name, const char *suffix);
Path home_map(const Home *home, const char *name);
FileList home_list_maps(const Home *home);
/* Writes a file, and first makes its folders. */
bool home_write(const Path *path, const Buffer *text, Message *why);

#endif

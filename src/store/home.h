/* Where one player's files live. */
#ifndef GRAPNEL_STORE_HOME_H
#define GRAPNEL_STORE_HOME_H

#include "store/file.h"

/* Its path is the two parts joined. It owns neither, and `root` is NULL if there is no such place.
 */
typedef struct {
    const char *root, *rest;
} Folder;

typedef struct {
    Folder config, data;
} Home;

/* Under $XDG_CONFIG_HOME and $XDG_DATA_HOME, or their defaults under $HOME. */
Home home_of_user(void);

/* A path within the folder; empty if there is no such place. */
Path home_path(Folder folder, const char *format, ...) PRINTF_LIKE(2);
Path home_map(const Home *home, const char *name);
Path home_maps_folder(const Home *home);
/* Writes a file, and first makes its folders. */
bool home_write(const Path *path, const Buffer *text, Message *why);

#endif

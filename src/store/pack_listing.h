/* Which files a pack's folder holds, and in what order. */
#pragma once

#include "store/home.h"

#define PACK_FILE "pack"

/* Its maps and then those of each subfolder, as paths from `folder`. The caller frees them. */
FileList pack_listing_maps(const char *folder);
/* Adds a warning for each thing in the folder that looks like part of the pack and is not. */
void pack_listing_warn(Buffer *out, const char *folder);
/* Which may not exist. */
Path pack_listing_pack_file(const char *folder);
bool pack_listing_has_pack_file(const char *folder);
/* The pack within it, if it has one folder and no map, as after "Extract All"; or else itself. */
Path pack_listing_unwrap(Path folder);
/* The folders with maps or a pack file, in the player's `packs` and `maps`, as whole paths. */
FileList pack_listing_packs(const Home *home);
/* A file's or a folder's name, less the number that orders it and any suffix of a map. */
Span pack_listing_name(const char *path);
/* The folder of the pack that a map is in: the one above, if that has the pack file. */
Path pack_listing_folder_of(const char *map_path);
/* Whether that folder has a pack file, or is among the player's packs. */
bool pack_listing_is_in_pack(const Home *home, const char *map_path);
/* Where a map of that name would go, to come last in the pack. */
Path pack_listing_next_path(const char *folder, Span name);

/* Changing the order of a pack's maps, which is that of their files' names. A route goes with its
 * map. */
#pragma once

#include "store/file.h"

/*
 * Moves the map at that place in pack_listing_maps one on, or back, into the next world if need be,
 * and numbers that world afresh. `followed` is any map's path, which is kept true.
 */
bool pack_order_move(const char *folder, int place, int way, Path *followed, Message *why);
/* It only hides the files, under names that start with ".deleted-". */
bool pack_order_delete(const char *map_path, Message *why);

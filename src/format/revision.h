/*
 * The hashes by which a level is known. Players' times are stored under them, so they must never
 * change. They are made from the words and symbols of the map, never from enum values or structs,
 * and leave out whatever cannot change a run: names, hints, signs, par, theme and comments.
 */
#pragma once

#include "format/document.h"
#include "format/level.h"

uint64_t revision_hash_grid(const Level *level, const Document *document);
/* From the level's grid hash, and the physics that its header names. */
Revision revision_of(const Level *level);

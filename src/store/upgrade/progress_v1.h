/*
 * Upgrading from version 1 of the progress file, which had no revisions. It knew a level of the
 * campaign by its name, and any other map as "map-" and a hash that left out the physics.
 */
#pragma once

#include "store/home.h"
#include "store/pack.h"
#include "store/progress.h"

/* Gives each record the revision of its stored replay. One that finds no match is kept as it is. */
void progress_v1_upgrade(Progress *progress, const Home *home);
/* Gives the replays of a player's own maps the names that they have now. */
void progress_v1_rename_replays(const Home *home);

/* Where a map's best replay still is, if that could not be done. */
Path progress_v1_best_path(const Home *home, const Level *level);
/* Whether any record still goes by such a hash. Only its map can tell whose it is. */
bool progress_v1_has_unclaimed(const Progress *progress);
/* Adds the changes that give that level the records under its hash. */
void progress_v1_claim(const Progress *progress, const PackLevel *loaded, Progress *changes);

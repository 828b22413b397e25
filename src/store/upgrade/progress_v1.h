/*
 * Upgrading from version 1 of the progress file, which had no revisions. It knew a level of the
 * campaign by its name, and any other map as "map-" and a hash that left out the physics.
 */
#pragma once

#include "store/home.h"
#include "store/progress.h"

/* Gives each record the revision of its stored replay. One that finds no match is kept as it is. */
void progress_v1_upgrade(Progress *progress, const Home *home);
/* Gives the replays of a player's own maps the names that they have now. */
void progress_v1_rename_replays(const Home *home);

/*
 * Upgrading from version 3 of the progress file. It kept streaks and timed runs as if they were
 * levels. It knew a pack with no name by its folder's, and let the first of two maps with one name
 * have it.
 */
#pragma once

#include "store/home.h"
#include "store/pack.h"
#include "store/progress.h"

void progress_v3_upgrade(Progress *progress);
/*
 * Adds the changes that give a pack's levels what was played under their old ids. Where the pack
 * was known by its folder's name, a drawing or a replay must show that it is the same one.
 */
void progress_v3_claim(const Progress *progress, const Home *home, const Pack *pack,
                       Progress *changes);

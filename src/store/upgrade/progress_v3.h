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
 * Adds the changes that give a level the drawings which were played under its old id. Other levels
 * may have had that id too, so each is given only if its replay was played in this level's folder.
 */
void progress_v3_claim(const Progress *progress, const Home *home, const Pack *pack,
                       const PackEntry *level, Progress *changes);

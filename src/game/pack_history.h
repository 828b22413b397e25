/*
 * Times belong to a revision, so they follow a map wherever it goes. Wins of its earlier revisions
 * go by its name, so those have to be carried over when a pack or one of its maps is renamed.
 */
#pragma once

#include "game/profile.h"

/* Call it when a pack is listed or opened. Its unchanged maps tell what it used to be called. */
void pack_history_follow(Profile *profile, const Pack *pack);

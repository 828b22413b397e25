/*
 * A level stays won through a redrawing because the progress knows which drawings it has had. These
 * note that, from what a pack holds now. They never take a record away, and never guess.
 */
#pragma once

#include "game/profile.h"

/* Whenever a pack is listed. */
void level_history_note_pack(Profile *profile, const Pack *pack);
/* Before a level is played, and after. */
void level_history_note_level(Profile *profile, const PackLevel *loaded);

/* A run code and its level: making one from a run, and making a ghost from one. */
#pragma once

#include "format/run_code.h"
#include "generate/recipe.h"
#include "store/catalogue.h"

/* Only a fair win of a campaign, daily or random level has a code. */
bool challenge_write(Buffer *out, const LevelId *id, const Level *level, RunKind kind,
                     const Script *script, Message *why);

typedef enum { CHALLENGE_LOADED, CHALLENGE_NEEDS_MAP, CHALLENGE_REFUSED } ChallengeLoad;

/*
 * Finds the code's level, or else gives the seed from which its map must be generated. The level
 * must be freed whatever the result.
 */
ChallengeLoad challenge_load(const RunCode *code, const Catalogue *catalogue, PackLevel *level,
                             Seed *seed, Message *why);
/* The level, from that generated map. */
PackLevel challenge_level_of_map(const RunCode *code, const Buffer *map);
/* A recorded run. It has no ticks, with the reason in `why`, unless it wins that very level. */
Script challenge_ghost(const RunCode *code, const PackLevel *level, Message *why);

/* How a level develops its ideas: the first with plain rings, then the second, and then both. */
#pragma once

#include "generate/phrase.h"

/* In percent of the whole path. */
enum { SECOND_IDEA_FROM = 24, BOTH_IDEAS_FROM = 50 };

/* The beats of a phrase that begins that far along. The rest of it is for the caller to fill. */
Motif motif_at(const Recipe *recipe, int percent, Dice *dice);

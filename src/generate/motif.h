/* How a level develops its ideas: the first with plain rings, then the second, and then both. */
#pragma once

#include "generate/phrase.h"

/* In percent of the whole path. */
enum { SECOND_IDEA_FROM = 24, BOTH_IDEAS_FROM = 50 };
enum { SHORTENINGS = 6 };

/* The beats of a phrase that begins that far along. The rest of it is for the caller to fill. */
Motif motif_at(const Recipe *recipe, int percent, Dice *dice);
/* For the end of a leg, where there is little room. From 0, each cut is no longer than the last. */
Motif motif_shortened(const Recipe *recipe, int cut);
/* Puts something underfoot wherever there would be more anchors than that in a row. */
void motif_break_chains(Motif *motif, const Recipe *recipe, int longest);

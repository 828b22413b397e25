/* The ground under a phrase. */
#pragma once

#include "generate/leg.h"
#include "generate/phrase.h"

/* Adds the phrase, its pit and the ledge on which it lands. A soft pit has ladders and no spikes.
 */
void pit_add(Leg *leg, const Phrase *phrase, int margin, bool is_soft, Dice *dice);

/* The ground under a phrase. */
#pragma once

#include "generate/leg.h"
#include "generate/phrase.h"

/* Adds the phrase, its pit and the ledge that it lands on. A soft pit has ladders, not spikes. */
void pit_add(Leg *leg, const Phrase *phrase, bool is_soft, Dice *dice);

/* What is saved of an attempt: progress, replays, scores, and the place to continue from. */
#ifndef GRAPNEL_SCENES_LEDGER_H
#define GRAPNEL_SCENES_LEDGER_H

#include "scenes/attempt.h"

/* After each step. */
void ledger_note(Attempt *attempt, App *app, unsigned events);
/* Saves the run so that it can be watched, and continued. */
void ledger_put_down(Attempt *attempt, App *app);
/* Saves it only to be watched. */
void ledger_abandon(Attempt *attempt, App *app);

#endif

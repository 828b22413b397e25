/* The ways into a level of the campaign. */
#ifndef GRAPNEL_SCENES_JOURNEY_H
#define GRAPNEL_SCENES_JOURNEY_H

#include "scenes/play.h"

Play *journey_open(App *app, int index);
/* Carries on with the saved run, or else the first level not yet won. */
void journey_continue(App *app);
/* To the next level, in the same scene. */
void journey_go_on(Play *play, App *app);

#endif

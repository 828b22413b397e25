/* The solid ground between phrases, and at the ends of a leg. */
#pragma once

#include "generate/leg.h"
#include "generate/recipe.h"

enum { MOST_SIGHT_COLS = 32, CLIFF_COLS = 16, FINISH_COLS = 18 };

/* A few columns of level ground, with that symbol standing in the middle. */
void rest_add_post(Leg *leg, char symbol);
/* Where there is a roof, it comes down so that nobody can fly over the checkpoint. */
void rest_add_checkpoint(Leg *leg);
/* Something to look at or to hop over: a landmark, steps or creatures; then a checkpoint. */
void rest_add_sight(Leg *leg, const Recipe *recipe, int rise, Dice *dice);
void rest_add_landmark(Leg *leg, const Recipe *recipe, Dice *dice);
/* A slick cliff with a ladder, which stops anyone who only runs, jumps and throws. */
void rest_add_cliff(Leg *leg, const Recipe *recipe);
/* A step down that cannot be climbed again, and a checkpoint. */
void rest_add_drop(Leg *leg);
/* A house over the leg's first shaft, with the exit behind a door. */
void rest_add_home(Leg *leg);
/* A passage so low that its key cannot be missed. */
void rest_add_key(Leg *leg);
void rest_add_finish(Leg *leg);

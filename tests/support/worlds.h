/* Worlds from pictures, and scripts to run in them. All last until the test ends. */
#pragma once

#include "core/step.h"
#include "format/level.h"
#include "run/playback.h"
#include "store/catalogue.h"
#include "support/check.h"
#include "support/dice.h"

const Level *level_from(const char *text);
/* A map with no 'E' is taken for a playground. */
World world_from(const char *text);
/* The index of a level of the campaign. */
int shipped_index(const char *name);
const PackEntry *shipped(int index);
const char *shipped_text(int index);
/* A small one under any preset, with a little of everything, and a start on a platform. */
const char *random_map(Dice *dice);
const Script *script_from(const char *text, Tuning tuning);
/* Lines may be parted by commas followed by a space. Returns all the events. */
unsigned play(World *world, const char *script);
/* The same, returning the least y that the body's centre reaches. */
float highest_y(World *world, const char *script);
/* The replay of a fair run that waits so many ticks, and then runs right until it wins. */
const char *replay_of_dash(const Level *level, const char *name, int wait_ticks);
/* A long flat floor under an open sky, with these header lines. */
World plain_world(const char *header);

/* The text of one of a shipped level's routes: "gems", "keys" or "record". */
const char *stored_route(const char *level, const char *kind);

/* A sound theme, with that value for its `mote_speed`. */
const char *theme_with_motes(const char *speed);

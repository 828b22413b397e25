/* An arcade's database, with no guests. Its folder is "arcade". */
#pragma once

#include "arcade/db/ranking.h"
#include "support/arcade.h"
#include "support/worlds.h"

#define DASH "name: Dash\n\n@     E\n#######\n"

Database *open_database(void);
const Catalogue *arcade_catalogue(void);
/* With the key "key-NAME". */
PlayerId enrol(Database *database, const char *name);
/* Whether it is a fair win. */
bool offer(Database *database, Submission submission, const char *replay);
/* A run of DASH that waits so long first. */
const char *dash(int wait_ticks);
Ranking dash_table(Database *database, PlayerId asker);
/* Begins a round of the public race on DASH. */
RoundId dash_round(Database *database);

/* The results of past rounds, as text or as the fields of a JSON object. */
#pragma once

#include "arcade/db/database.h"

enum { LATEST_RESULTS = 24, MOST_RESULTS_OF_A_DAY = 1000 };

/* Newest first. `room` is empty for the public race, and `day` is 0 for the latest. */
void results_write(Buffer *out, Database *database, const char *room, Day day, bool is_json);

/* A table's rows as JSON. */
#pragma once

#include "arcade/db/ranking.h"

/* The name and the time, within an object. */
void rank_json_write_fields(Buffer *out, const Rank *rank);
/* `tally` is the name of that field; or NULL to leave it out. */
void rank_json_write(Buffer *out, const char *key, const Rank *ranks, int count, const char *tally);

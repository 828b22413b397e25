/* Finding what a run has copied its keys from: its level's route, or a run that is in the tables.
 */
#pragma once

#include "arcade/db/players.h"
#include "store/catalogue.h"

typedef struct {
    bool is_copy;
    PlayerId player; /* whose run it was; or 0 for the route */
} Copied;

Copied copies_find(Database *database, const Catalogue *catalogue, PlayerId player,
                   const Replay *replay);
/* Such as "Ada's run". */
Message copies_source(Database *database, PlayerId player);

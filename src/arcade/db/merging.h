/* Making two players one. */
#pragma once

#include "arcade/db/players.h"
#include "store/catalogue.h"

/*
 * `to` gains the keys, the times and the progress of `from`, who must not be on, and keeps the
 * better of each. If either is banned, so is the result.
 */
bool merge_players(Database *database, const Catalogue *catalogue, const Account *from,
                   const Account *to, Message *why);

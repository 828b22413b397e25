/* The tables, as text or as the fields of a JSON object; and the runs in them. */
#pragma once

#include "arcade/commands/request.h"
#include "arcade/guest.h"

/* `what` is a level, "overall" or "records"; or empty for the top of every level. */
bool score_text_write(Buffer *out, Guest *guest, const char *what, bool is_json, Message *why);
/* The best of the player or the pair that is asked for. */
bool score_text_write_replay(Buffer *out, Guest *guest, const GuestRequest *request, Message *why);
/* Any run, as one of that level. */
bool score_text_write_run(Buffer *out, Database *database, ScoreId score, const PackLevel *level,
                          Message *why);
/* By what a person typed. On true, the level must be freed. */
bool score_text_find_level(const Catalogue *catalogue, const char *words, PackLevel *loaded,
                           Message *why);

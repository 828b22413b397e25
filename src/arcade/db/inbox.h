/*
 * Wins that wait to be ranked. A guest saves each as a file, as it saves everything, so a win is
 * never lost and never holds up play while the database is busy.
 */
#pragma once

#include "arcade/db/scores.h"

/* Where to save a win. No two wins that differ have the same path. */
Path inbox_path(const char *arcade, const Submission *submission, Span replay_text);
/* Ranks the wins of one player, or of all if that is 0. False if any must wait longer. */
bool inbox_empty(Database *database, const Catalogue *catalogue, PlayerId player, Message *why);

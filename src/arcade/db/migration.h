/* Bringing version 1 of an arcade's folder, which kept names and scores in files, up to date. */
#pragma once

#include "arcade/db/database.h"

/*
 * Reads `names` and `scores`, if they are there, and then renames them. Each step can be done
 * again, so a run that is killed is finished by the next.
 */
bool migration_run(Database *database, const char *arcade, Message *why);

/* One level's table in an arcade, from which a run can be watched or raced. */
#pragma once

#include "arcade/db/ranking.h"
#include "scenes/setup.h"
#include "ui/menu.h"

/* `level` is its name in the catalogue. */
void score_table_open(SceneStack *stack, const PlaySetup *setup, const LevelId *level);
/* How much of a name, and how many rows, fit on the screen under so many lines of text. */
int score_table_name_cols(const Menu *menu);
int score_table_most_rows(const Menu *menu, int text_rows);
/* Adds a rank to any menu, and marks it if it is the guest's own. */
void score_table_add_row(Menu *menu, int id, const Rank *rank, RankText value, const Guest *guest);

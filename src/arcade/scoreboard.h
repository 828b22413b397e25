/*
 * A host's scoreboard and nicknames. Each player's best on a level is a replay file of its own, so
 * players who finish together never write the same file, and the table is whatever verifies.
 */
#pragma once

#include "store/replay_files.h"

enum { PLAYER_ID_SIZE = 65, NICKNAME_SIZE = 17, SCOREBOARD_PLACES = 10 };

typedef struct {
    char player[PLAYER_ID_SIZE];
    char nickname[NICKNAME_SIZE];
    int ticks;
} Score;

typedef struct {
    Score scores[SCOREBOARD_PLACES]; /* fastest first */
    int count;
} Ranking;

Path scoreboard_player_folder(const char *host, const char *player);
Ranking scoreboard_ranking(const char *host, const LevelKey *level);

/* False if that player has not chosen one. */
bool scoreboard_nickname(const char *host, const char *player, char nickname[NICKNAME_SIZE]);
/* Checks the name, and takes it if nobody else has it in any letter case. */
bool scoreboard_claim_nickname(const char *host, const char *player, const char *nickname,
                               Message *why);

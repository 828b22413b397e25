/*
 * A host's scoreboard and nicknames. Each player's best on a level is a replay file of its own, so
 * players who finish together never write the same file, and the table is whatever verifies.
 */
#pragma once

#include "store/replay_files.h"

enum { PLAYER_ID_SIZE = 65, NICKNAME_SIZE = 17, SCOREBOARD_PLACES = 10 };

typedef struct {
    char file[PLAYER_ID_SIZE + 32]; /* in the level's folder of scores */
    char nickname[NICKNAME_SIZE];
    int ticks;
} Score;

typedef struct {
    Score scores[SCOREBOARD_PLACES]; /* fastest first */
    int count;
} Ranking;

/* Times from before the level was redrawn do not compete with the present ones. */
typedef struct {
    Ranking present, earlier;
} Scores;

Path scoreboard_player_folder(const char *host, const char *player);
Scores scoreboard_scores(const char *host, const LevelKey *level);
Path scoreboard_replay_path(const char *host, const char *level, const Score *score);

/* False if that player has not chosen one. */
bool scoreboard_nickname(const char *host, const char *player, char nickname[NICKNAME_SIZE]);
/* Checks the name, and takes it if nobody else has it in any letter case. */
bool scoreboard_claim_nickname(const char *host, const char *player, const char *nickname,
                               Message *why);

/* Which level something is about. Progress, an arcade's tables and its guests all name one so. */
#pragma once

#include "base/day.h"
#include "format/level.h"

enum { LEVEL_ID_SIZE = 160, PACK_KEY_SIZE = 81, RACE_LEVELS_A_DAY = 6 };

/* Without those that are read for each other. */
#define CODE_LETTERS "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"

enum { WORK_CODE_LENGTH = 6 };

/* Of a level in an arcade's workshop. It is empty for none. */
typedef struct {
    char text[WORK_CODE_LENGTH + 1];
} WorkCode;

typedef enum {
    ORIGIN_CAMPAIGN,
    ORIGIN_DAILY,
    ORIGIN_RACE,     /* generated for an arcade's race */
    ORIGIN_RANDOM,   /* generated from a seed that a player chose */
    ORIGIN_REPLAY,   /* known only from the map that a replay holds */
    ORIGIN_WORKSHOP, /* made by a guest of an arcade, and named by its code */
    ORIGIN_PACK,     /* a map in any folder */
} Origin;

typedef struct {
    Origin origin;
    char pack[PACK_KEY_SIZE]; /* with ORIGIN_PACK, the key of its Pack */
    char name[LEVEL_ID_SIZE]; /* among those of its origin and pack */
    Revision revision;        /* or 0, where any is meant or it is not known */
    Day day;                  /* of a daily or a race level */
    int number;               /* of a race level within its day, from 1 */
} LevelId;

typedef struct {
    char text[LEVEL_ID_SIZE];
} LevelIdText;

/* The two texts may be anything. What could not be stored or printed is replaced or cut. */
LevelId level_id_make(Origin origin, const char *pack, Span name);
LevelId level_id_of_day(Day day);
LevelId level_id_of_race(Day day, int number);
LevelId level_id_of_work(WorkCode code);
/* In any letter case, and with or without `workshop/`. It is empty if that is no code. */
WorkCode work_code_of(const char *typed);
/* Whether they are one level, in any revisions. */
bool level_id_is_same(const LevelId *a, const LevelId *b);

/* All but the revision: `first-steps`, `daily/2027-01-31` or `Green_Hills/ridge`. */
LevelIdText level_id_text(const LevelId *id);
LevelId level_id_parse(Span text);

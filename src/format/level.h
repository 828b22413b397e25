/* A level that is ready to play: the core's map, and all that its header says. */
#pragma once

#include "core/map.h"
#include "format/marker.h"
#include "format/rules.h"
#include "format/theme.h"

enum { NAME_SIZE = 128 };

typedef uint64_t Revision;

typedef enum { CAMERA_STATIC, CAMERA_ROLLING, CAMERA_AUTO, CAMERA_COUNT } CameraMode;
/* What a level is to its world. Those off the path follow it in the list. */
typedef enum {
    LEVEL_ON_PATH,
    LEVEL_FINALE,
    LEVEL_OPEN,
    LEVEL_HARD_SIDE,
    LEVEL_ROLE_COUNT
} LevelRole;

typedef struct {
    Map map;
    Rules rules;
    uint64_t grid_hash;         /* a hash of its grid, its goal and its moving things */
    Revision revision;          /* a hash of that and of its physics. Times belong to a revision. */
    Buffer theme_text;          /* of its own theme, once that file has been read and found sound */
    char theme[NAME_SIZE];      /* one that is compiled in, or a file beside the map */
    int first_line, theme_line; /* of its file: the grid's first, and the theme's */
    int first_hour, last_hour;  /* of the theme's day, at the level's two ends */
    Buffer music_text;          /* these three are as the theme's */
    char music[NAME_SIZE];      /* empty for the theme's own */
    int music_line;
    CameraMode camera;
    char name[NAME_SIZE], author[NAME_SIZE], hint[SENTENCE_SIZE];
    char table[NAME_SIZE]; /* keeps its times apart from those of any copy of its drawing */
    LevelRole role;
    int unlock_gems;             /* that the menu asks for; or 0 */
    int par_ticks, record_ticks; /* 0 if it has none */
    Markers markers;
    Buffer text; /* all of it, for a replay; empty unless it came from level_parse */
} Level;

extern const char *const goal_names[GOAL_COUNT];

void level_copy(Level *copy, const Level *level);
void level_free(Level *level);

bool level_has_own_theme(const Level *level);
bool level_has_own_music(const Level *level);
/* A level whose own theme is not to be had, as in an old replay, gets the default. */
void level_theme(const Level *level, Theme *theme);

/* The text of its music. That of its theme, or the default, stands in for any that it lacks. */
const char *level_music(const Level *level);

/* What the nearest sign within reading distance of that spot says; NULL if there is none. */
const char *level_sign_near(const Level *level, Spot spot);

/* The preset that `choice` names, or else the header's. `choice` may be NULL. */
Preset level_preset(const Level *level, const Rules *choice);
/*
 * That preset, then the header's tunables, then those of `choice`. The header's are skipped where
 * the choice of preset leaves them no effect; for one of `choice`'s own, the result is false.
 */
bool level_tuning(const Level *level, const Rules *choice, Tuning *tuning, Message *why);
/* As its author meant it. */
Tuning level_own_tuning(const Level *level);

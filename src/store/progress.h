/* What a player has done: on levels, on days and in timed runs. progress_file.h stores it. */
#pragma once

#include "core/world.h"
#include "store/level_id.h"
#include "store/medal.h"

enum { MAX_COUNT = 1000000000 };

/* Of one revision of one level. With nothing done, it says only that the level had that drawing. */
typedef struct {
    LevelId id;
    int wins, deaths;
    int gems;       /* the most in one run */
    int best_ticks; /* of a fair win, or 0 */
    Medal medal;    /* the best, by the par and the record of its day */
    bool has_secret;
    GemSet found;   /* in any run */
    bool has_moved; /* the drawing has gone to another level, and no longer counts for this one */
    bool is_unclaimed; /* its id is that of version 3, which may not be its level's now */
    int links[2];      /* for the Progress that holds it */
} Record;

typedef struct {
    Revision levels; /* a hash of all of theirs */
    int wins, best_ticks;
    bool is_flawless; /* they have all been won with no death between */
} TimedRecord;

/* In the order in which they are told. */
typedef enum {
    STORY_OPENING,
    STORY_CAVERN,
    STORY_MUSEUM,
    STORY_GLACIER,
    STORY_FORGE,
    STORY_ENDING,
    STORY_LOFT,
    STORY_SCENE_COUNT
} StoryScene;

/* As in the file of progress, and in maps/story. */
extern const char *const story_scene_names[STORY_SCENE_COUNT];

/* Zeroed, it is empty. Each list is in the order in which it grew. */
typedef struct {
    Record *records;
    size_t count, capacity;
    int *index;
    Day *days; /* whose daily level was won on the day */
    size_t day_count, day_capacity;
    TimedRecord *timed;
    size_t timed_count, timed_capacity;
    unsigned seen; /* a bit for each StoryScene */
} Progress;

/* Wins, deaths and the secret are those of any revision. Gems and times are only this one's. */
typedef struct {
    bool played;
    bool has_secret;
    int wins, deaths, best_ticks;
    Medal medal; /* as stored; see unlocks_medal */
    GemSet found;
    int gems; /* how many those are; or, from before they were told apart, the most in a run */
    int earlier_gems;  /* the most on an earlier revision */
    int earlier_ticks; /* the best on the latest earlier revision that has a time, or 0 */
} LevelProgress;

/* These add the wins and deaths, and keep all that was found and the better time. */
void progress_add(Progress *progress, const Record *change);
void progress_add_day(Progress *progress, Day day);
void progress_add_timed(Progress *progress, TimedRecord change);
void progress_add_all(Progress *progress, const Progress *changes);
/*
 * Adds to `changes` what gives `to` all the drawings that count for `from`, unless those changes
 * have given them to another. They stop counting for `from` if they `move`.
 */
void progress_hand_over(const Progress *progress, const LevelId *from, const LevelId *to, bool move,
                        Progress *changes);
void progress_free(Progress *progress);

static inline bool progress_is_empty(const Progress *progress)
{
    return !progress->count && !progress->day_count && !progress->timed_count && !progress->seen;
}

static inline bool progress_has_seen(const Progress *progress, StoryScene scene)
{
    return progress->seen >> scene & 1;
}

/* What was done on a revision counts for each level that has it, or had it before a redrawing. */
LevelProgress progress_of(const Progress *progress, const LevelId *id);
bool progress_has_day(const Progress *progress, Day day);
TimedRecord progress_timed(const Progress *progress, Revision levels);

/* The record of exactly that level and revision, or NULL. */
const Record *progress_find(const Progress *progress, const LevelId *id);
/* These go through records, newest first: start with an `after` of NULL, and end at NULL. */
const Record *progress_next_of_level(const Progress *progress, const LevelId *id,
                                     const Record *after);
const Record *progress_next_of_revision(const Progress *progress, Revision revision,
                                        const Record *after);

/* What a player has done on each level. Two games may share the file, so changes are merged in. */
#ifndef GRAPNEL_STORE_PROGRESS_H
#define GRAPNEL_STORE_PROGRESS_H

#include "store/save_file.h"

enum { RECORD_KEY_SIZE = 40 };

typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD } Medal;

typedef struct {
    char key[RECORD_KEY_SIZE];
    int wins, deaths;
    int gems;       /* the most in one run */
    int best_ticks; /* of a fair win, or 0 */
} Record;

/* Zeroed, it is empty. */
typedef struct {
    Record *records;
    size_t count, capacity;
} Progress;

extern const FileFormat progress_format;

/* A FieldReader for a Progress. */
bool progress_read_field(void *progress, Span key, Span value, Message *why);
/* These two leave `why` alone unless there is something to tell the player. */
void progress_load(Progress *progress, const Home *home, Message *why);
/* Adds the wins and deaths, keeps the better gems and time, and saves. False if it was not saved.
 */
bool progress_add(Progress *progress, const Home *home, const Record *change, Message *why);
void progress_free(Progress *progress);

/* All zero for a level that has not been played. */
Record progress_of(const Progress *progress, const char *key);
/* The first level of the campaign that has not been won, or else the very first. */
int progress_next_level(const Progress *progress);
/* Gold within par, silver within half as much again, and bronze for any other fair win. */
Medal medal_for(int ticks, int par_ticks);
extern const char *const medal_names[];

#endif

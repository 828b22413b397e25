/* Matching a word against the names that it could be, and offering the nearest when it is none. */
#pragma once

#include "format/fault.h"

typedef struct {
    Span word;
    const char *nearest;
    int distance;
    char all[160]; /* the names so far, while they fit */
    bool all_fit;
} Spelling;

Spelling spelling_of(Span word);
/* Returns whether the word is that name. */
bool spelling_offer(Spelling *spelling, const char *name);
/* "unknown WHAT 'word'", and the best advice that there is. Returns false. */
bool spelling_complain(const Spelling *spelling, const char *what, Message *message);

/* All three at once, for a plain list of names. */
bool spelling_choose(Span word, const char *const *names, int count, const char *what, int *choice,
                     Message *message);

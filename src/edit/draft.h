/* A map being edited. Every change goes through here, so that each can be undone exactly. */
#pragma once

#include "format/document.h"

typedef enum { CHANGE_CELLS, CHANGE_SIZE, CHANGE_HEADER } ChangeKind;

/* It holds whichever side is not in the document, so doing and undoing are the same swap. */
typedef struct {
    ChangeKind kind;
    bool starts_edit;
    union {
        struct {
            Spot first;
            int length;
            uint32_t symbol;
        } run;
        Spot size;
        Buffer header;
    };
} Change;

typedef struct {
    Document document;
    Change *changes;
    size_t done, count, capacity;
    size_t saved_at;     /* what `done` was at the last save, or NEVER_SAVED */
    Spot most_size;      /* of the grid; zeroed, it is that of any map */
    size_t most_changes; /* that are kept for undoing; or 0 for no limit */
    bool new_edit;
    unsigned edit_count; /* goes up with every change, undo and redo */
} Draft;

#define NEVER_SAVED SIZE_MAX

void draft_free(Draft *draft);
static inline bool draft_is_changed(const Draft *draft)
{
    return draft->done != draft->saved_at;
}

Spot draft_most_size(const Draft *draft);
/* The changes from here to the next call are undone as one. */
void draft_begin(Draft *draft);
/* A cell beyond the right or the bottom makes the grid grow, up to the limit. */
void draft_put(Draft *draft, Spot spot, uint32_t symbol);
void draft_resize(Draft *draft, int cols, int rows);
void draft_set_header(Draft *draft, const char *key, const char *value);
bool draft_undo(Draft *draft);
bool draft_redo(Draft *draft);

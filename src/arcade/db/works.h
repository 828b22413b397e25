/* The levels that guests make: each has a code from its first draft on, and may be published. */
#pragma once

#include "arcade/db/scores.h"
#include "arcade/host/house_rules.h"

typedef enum {
    WORK_DRAFT,
    WORK_WAITING, /* for the host to approve it */
    WORK_LISTED,  /* only then may others open it */
    WORK_WITHDRAWN,
    WORK_HIDDEN, /* by the host */
    WORK_STATE_COUNT
} WorkState;

typedef struct {
    PlayerId author;
    Revision revision;
    WorkState state;
    WorkCode code;
    char author_name[NICKNAME_SIZE];
    char title[NAME_SIZE];  /* as it was published, or else the draft's */
    int ticks;              /* its author's time */
    int plays, wins, likes; /* each is a count of players, of whom the author is not one */
    int deaths, reports;
} Work;

typedef enum {
    LIST_NEW,
    LIST_LIKED,
    LIST_HARD,
    LIST_UNWON,
    LIST_OWN,     /* an author's, in any state */
    LIST_WAITING, /* this and the rest are for the host */
    LIST_REPORTED,
    LIST_PUBLISHED,
    LIST_COUNT
} WorkList;

/* What is listed depends on the host's rule. */
typedef struct {
    Database *database;
    WorkshopMode mode;
    PlayerId player; /* who is looking */
} Shelf;

extern const char *const work_state_names[WORK_STATE_COUNT];
extern const char *const work_list_names[LIST_COUNT];

/* These three give a work with an empty code if there is none. */
Work works_find(const Shelf *shelf, WorkCode code);
/* Counting each round that it has been raced in as a play. */
Work works_least_played(const Shelf *shelf);
/* The least played of those that the player has neither made nor played. */
Work works_something_new(const Shelf *shelf);
/* Returns how many it has found, of up to `most`. */
int works_list(const Shelf *shelf, WorkList list, int first, int most, Work *works);
int works_count(const Shelf *shelf, WorkList list);
/* For a row that has more to say. */
Message work_short_title(const Work *work);
/* From 0 to 100, and only those if nobody, or everybody, has won it. */
int work_win_percent(const Work *work);

/* As it was published, with its author's name, and their time as its record. */
Buffer works_map(Database *database, const Work *work);
/* The level must be freed either way. */
bool works_load(Database *database, const Work *work, PackLevel *level);
bool works_has_text(Database *database, WorkCode code, const Buffer *published);
Path works_draft_path(const Home *author, WorkCode code);

/* Within a transaction. A new revision starts its wins and deaths again. */
void works_publish(Database *database, WorkCode code, const Level *level);
/* Its author's, which stands if it is their best. A level that was withdrawn comes back. */
void works_offer_time(Database *database, WorkCode code, int ticks);
void works_set_withdrawn(Database *database, WorkCode code, bool is_withdrawn);
void works_count_race(Database *database, WorkCode code);
/* The host has looked at it as it is now. A line in a list does not replace an earlier look. */
void works_note_seen(Database *database, WorkCode code, bool is_in_full);
/* It also shows a hidden one again, and drops its reports. False if it has changed since it was
 * seen. */
bool works_approve(Database *database, WorkCode code);
/* It also ends any round that is being raced on it. */
void works_hide(Database *database, WorkCode code);

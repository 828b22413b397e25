/*
 * How the host wants the arcade run. It comes from their own file in its folder, and then from the
 * command line, whose options are turned into lines like that file's.
 */
#pragma once

#include "store/file.h"

#define HOUSE_FILE "arcade.conf"
#define HOUSE_PACKS_FOLDER "packs"

enum {
    DEFAULT_PORT = 2222,
    DEFAULT_PLAYERS = 100,
    MOST_PLAYERS = 10000,
    DEFAULT_IDLE_SECONDS = 900,
    DEFAULT_ROUND_SECONDS = 240,
    LONGEST_ROUND_SECONDS = 3600,
    MAX_ADDRESSES = 16,
    MAX_HOST_PACKS = 16,
};

/* Where a race's levels come from. */
typedef enum {
    RACE_ALL,
    RACE_CAMPAIGN,
    RACE_PACKS,
    RACE_GENERATED,
    RACE_WORKSHOP,
    RACE_SOURCE_COUNT
} RaceSource;
/* Which of the guests' own levels others may play. */
typedef enum { WORKSHOP_OFF, WORKSHOP_APPROVED, WORKSHOP_OPEN, WORKSHOP_MODE_COUNT } WorkshopMode;

typedef struct {
    int seconds; /* of a round */
    RaceSource source;
} RaceRules;

/* Its texts are safe to print. */
typedef struct {
    char name[41], message[201];
    Buffer rules; /* for guests to read; a line for each */
    int players, idle_seconds, port;
    RaceRules race;
    WorkshopMode workshop;
    FileList addresses;
    FileList packs;  /* those of the options, and then those in the folder */
    int given_packs; /* how many are of the options */
} HouseRules;

extern const char *const race_source_names[RACE_SOURCE_COUNT];

/* Adds a line to `options`, if that is a sound value for the option of that name. */
bool house_rules_add_option(Buffer *options, const char *name, const char *value, Message *why);
/*
 * With no `options`, it takes those that were last kept. What is wrong with the file is added to
 * `faults`, and the rest of it still counts.
 */
HouseRules house_rules_load(const char *arcade, const Buffer *options, Buffer *faults);
void house_rules_free(HouseRules *rules);
/* For guests who are given none, and for backups. */
bool house_rules_keep_options(const char *arcade, const Buffer *options, bool *have_changed,
                              Message *why);
/* If the host has no file, writes one that only explains itself. */
bool house_rules_offer_file(const char *arcade, Message *why);
/* The host's file, with the options that were last kept in place of its own, but for the packs. */
Buffer house_rules_file_with_options(const char *arcade);
/* The message and the rules, as a page. It is empty if there are none. */
void house_rules_write_about(Buffer *out, const HouseRules *rules);

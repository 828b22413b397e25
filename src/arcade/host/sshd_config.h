/* The private OpenSSH configuration under which any key gets the game, and nothing else. */
#pragma once

#include "store/file.h"

/* Carries the fingerprint of a guest's key from sshd to the game. No client can set it. */
#define KEY_VARIABLE "GRAPNEL_KEY"

enum {
    DEFAULT_PORT = 2222,
    DEFAULT_PLAYERS = 100,
    MOST_PLAYERS = 10000,
    DEFAULT_IDLE_SECONDS = 900,
    DEFAULT_ROUND_SECONDS = 240,
    MAX_ADDRESSES = 16,
    MAX_HOST_PACKS = 16,
    RECENT_OPTIONS = 3, /* that older versions of OpenSSH refuse */
};

/* Where the race's levels come from. */
typedef enum { RACE_ALL, RACE_CAMPAIGN, RACE_PACKS, RACE_GENERATED, RACE_SOURCE_COUNT } RaceSource;

typedef struct {
    int seconds; /* of a round */
    RaceSource source;
} RaceRules;

/* What every guest is told on its command line. */
typedef struct {
    int players, idle_seconds;
    RaceRules race;
    const char *packs[MAX_HOST_PACKS];
    int pack_count;
} HouseRules;

typedef struct {
    Path dir, program, sshd; /* absolute */
    char user[64];
    const char *addresses[MAX_ADDRESSES];
    int address_count;
    int port;
    HouseRules rules; /* whose packs are absolute too */
} HostPlan;

extern const char *const race_source_names[RACE_SOURCE_COUNT];
extern const char sshd_banner[], sshd_timing_tip[];

/* Whether the text can stand in the configuration, and in a shell's quotes, as it is. */
bool sshd_config_can_hold(const char *text);
/* With that many of the recent options, oldest first. */
void sshd_config_write(Buffer *out, const HostPlan *plan, int recent_count);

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
    MAX_ADDRESSES = 16,
    RECENT_OPTIONS = 2, /* that older versions of OpenSSH refuse */
};

typedef struct {
    Path dir, program, sshd; /* absolute */
    char user[64];
    const char *addresses[MAX_ADDRESSES];
    int address_count;
    int port, players, idle_seconds;
} HostPlan;

extern const char sshd_banner[], sshd_timing_tip[];

/* Whether the text can stand in the configuration, and in a shell's quotes, as it is. */
bool sshd_config_can_hold(const char *text);
/* With that many of the recent options, oldest first. */
void sshd_config_write(Buffer *out, const HostPlan *plan, int recent_count);

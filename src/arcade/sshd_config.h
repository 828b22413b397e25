/* The private OpenSSH configuration under which any key gets the game, and nothing else. */
#pragma once

#include "store/file.h"

/* Carries the fingerprint of a guest's key from sshd to the game. No client can set it. */
#define KEY_VARIABLE "GRAPNEL_KEY"

enum {
    DEFAULT_PORT = 2222,
    DEFAULT_PLAYERS = 100,
    MOST_PLAYERS = 10000,
    DEFAULT_IDLE_SECONDS = 900
};

typedef struct {
    Path dir, program, sshd; /* absolute */
    char user[64];
    const char *listen;
    int port, players, idle_seconds;
} HostPlan;

extern const char sshd_banner[];

/* Whether the text can stand in the configuration, and in a shell's quotes, as it is. */
bool sshd_config_can_hold(const char *text);
/* `recent` adds what only OpenSSH 9.2 and later understand. */
void sshd_config_write(Buffer *out, const HostPlan *plan, bool recent);

/* The private OpenSSH configuration under which any key gets the game, and nothing else. */
#pragma once

#include "arcade/host/house_rules.h"

/* Carries the fingerprint of a guest's key from sshd to the game. No client can set it. */
#define KEY_VARIABLE "GRAPNEL_KEY"

enum { RECENT_OPTIONS = 3 }; /* that older versions of OpenSSH refuse */

typedef struct {
    Path dir, program, sshd; /* absolute */
    char user[64];
    HouseRules rules;
} HostPlan;

extern const char sshd_banner[], sshd_timing_tip[];

/* Whether the text can stand in the configuration, and in a shell's quotes, as it is. */
bool sshd_config_can_hold(const char *text);
/* With that many of the recent options, oldest first. */
void sshd_config_write(Buffer *out, const HostPlan *plan, int recent_count);

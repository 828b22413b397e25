/* Getting ready to host: the programs, the account, the folder, the key and the configuration. */
#pragma once

#include "arcade/host/sshd_config.h"

/* `sshd` may be NULL, to look for it. */
bool setup_find_programs(HostPlan *plan, const char *sshd, Message *why);
/* Makes the folder. As root, gives it to `user` and becomes that account for good. */
bool setup_account(HostPlan *plan, const char *dir, const char *user, Message *why);
/* What ssh shows before it logs in. */
bool setup_banner(const HostPlan *plan, Message *why);
/* The host key and the host's own file are made once; the rest is written afresh. */
bool setup_files(const HostPlan *plan, Message *why);

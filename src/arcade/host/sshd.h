/* The private sshd, as a child process whose log is read line by line. */
#pragma once

#include <sys/types.h>

#include "arcade/host/sshd_config.h"

typedef struct {
    pid_t pid;
    int log_fd; /* to poll */
    Buffer unread;
} Sshd;

bool sshd_start(Sshd *sshd, const HostPlan *plan, Message *why);
/* Call it when the log is readable. False at its end. */
bool sshd_read(Sshd *sshd);
/* Takes a whole line of the log, if there is one. */
bool sshd_next_line(Sshd *sshd, Message *line);
bool sshd_line_means_ready(const Message *line);
/* What an sshd that is not root says at every login, to no purpose. */
bool sshd_line_is_noise(const Message *line);
bool sshd_has_ended(Sshd *sshd);
void sshd_stop(Sshd *sshd);

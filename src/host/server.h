/* The private sshd, as a child process whose log is read line by line. */
#ifndef GRAPNEL_HOST_SERVER_H
#define GRAPNEL_HOST_SERVER_H

#include <sys/types.h>

#include "host/sshd_config.h"

typedef struct {
    pid_t pid;
    int log_fd; /* to poll */
    Buffer unread;
} Server;

bool server_start(Server *server, const HostPlan *plan, Message *why);
/* Call it when the log is readable. False at its end. */
bool server_read(Server *server);
/* Takes a whole line of the log, if there is one. */
bool server_next_line(Server *server, Message *line);
bool server_line_means_ready(const Message *line);
/* What an sshd that is not root says at every login, to no purpose. */
bool server_line_is_noise(const Message *line);
bool server_has_ended(Server *server);
void server_stop(Server *server);

#endif

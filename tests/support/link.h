/*
 * A poor link: a relay on loopback that delays bytes both ways, and narrows what the server sends.
 */
#pragma once

#include <sys/types.h>

typedef struct {
    pid_t pid; /* the caller ends it */
    int port;
} Link;

/*
 * Relays one connection. Like sshd and TCP, it swallows any amount without making the sender wait.
 */
Link link_start(int server_port, int bytes_per_second, int round_trip_ms);
/* A port on loopback that was free a moment ago. */
int link_free_port(void);

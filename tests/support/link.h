/*
 * A poor link: a relay on loopback that delays bytes both ways, and narrows what the server sends.
 */
#pragma once

#include <sys/types.h>

typedef struct {
    pid_t pid; /* the caller ends it */
    int port;
    volatile double
        *most_queued_ms; /* the longest that it has had to send, since this was zeroed */
} Link;

typedef struct {
    int bytes_per_second, round_trip_ms;
    int jitter_ms; /* by which the round trip varies either way */
} LinkShape;

/*
 * Relays one connection. Like sshd and TCP, it swallows any amount without making the sender wait.
 */
Link link_start(int server_port, LinkShape shape);
/* A port on loopback that was free a moment ago. */
int link_free_port(void);

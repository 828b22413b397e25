/*
 * The game's end of the program `devices`, which has the sound and the gamepads. Nothing here waits
 * for it: if it is missing, hangs or dies, the game goes on without it.
 */
#pragma once

#include <sys/types.h>

#include "devices/protocol.h"
#include "store/path.h"

typedef struct {
    Path program; /* empty if there is none to be had */
    pid_t pid;    /* or 0 */
    int orders, reports;
    bool has_failed; /* it is not started again until that is cleared */
    DeviceOrder sent;
    Buffer music; /* that was last sent */
    DeviceReport report;
    int64_t reported_ms;
} DeviceLink;

/* It finds the program, but does not start it. There is none for a guest, or over SSH. */
DeviceLink device_link_open(bool is_guest);
void device_link_close(DeviceLink *link);

/* Starts the program if the order needs it. An order that says nothing new is not sent. */
void device_link_send(DeviceLink *link, DeviceOrder order, const char *music);
/* Takes the next report, if one has come. */
bool device_link_receive(DeviceLink *link, int64_t now_ms);
/* What to wait on for a report; or -1. */
int device_link_fd(const DeviceLink *link);

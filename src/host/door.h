/* Letting a guest in: who they are, and whether there is room. A seat is a lock. */
#ifndef GRAPNEL_HOST_DOOR_H
#define GRAPNEL_HOST_DOOR_H

#include <signal.h>

#include "store/board.h"

enum { MAX_KNOWN_KEYS = 1000, LEAST_FREE_MIB = 32 };

/* What a game is sent when its key connects again. */
#define SIGNAL_REPLACED SIGUSR1

/* A name that is safe in a path, from a key's SHA256 fingerprint. False if it is not one. */
bool door_identify(const char *fingerprint, char player[PLAYER_ID_SIZE]);
bool door_term_is_safe(const char *term);
/*
 * Takes a seat, which is held until the process ends. A key has one connection: an older one is
 * asked to save and go. On false, `why` is a polite refusal.
 */
bool door_admit(const char *host, const char *player, int seats, Message *why);
/* Asks every guest to save and go. */
void door_close(const char *host, int seats);

#endif

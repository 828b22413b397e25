/* Letting a guest in: who they are, and whether there is room. A seat is a lock. */
#pragma once

#include <signal.h>

#include "arcade/db/players.h"

enum { MAX_KNOWN_KEYS = 100000, LEAST_FREE_MIB = 32 };

/* What a game is sent when its key connects again. */
#define SIGNAL_REPLACED SIGUSR1
/* What it is sent when the host sends its player away. */
#define SIGNAL_KICKED SIGUSR2

/* A name that is safe in a path, from a key's SHA256 fingerprint. False if it is not one. */
bool admission_identify(const char *fingerprint, char player[PLAYER_KEY_SIZE]);
bool admission_term_is_safe(const char *term);
/*
 * Takes a seat, which is held until the process ends. A key has one connection: an older one is
 * asked to save and go. It returns the seat's number; or -1, with a polite refusal.
 */
int admission_take_seat(const char *host, Database *database, const Account *player, int seats,
                        Message *why);
/* Asks the guest with that key to save and go, and waits for it. False if they are not here. */
bool admission_kick(const char *host, const char *key);
/* Asks every guest to save and go. */
void admission_evict_all(const char *host, int seats);

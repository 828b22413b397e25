/* Letting a guest in: who they are, and whether there is room. A seat is a lock. */
#pragma once

#include <signal.h>

#include "arcade/scoreboard.h"

enum { MAX_KNOWN_KEYS = 1000, LEAST_FREE_MIB = 32 };

/* What a game is sent when its key connects again. */
#define SIGNAL_REPLACED SIGUSR1

/* A name that is safe in a path, from a key's SHA256 fingerprint. False if it is not one. */
bool admission_identify(const char *fingerprint, char player[PLAYER_ID_SIZE]);
bool admission_term_is_safe(const char *term);
/*
 * Takes a seat, which is held until the process ends. A key has one connection: an older one is
 * asked to save and go. On false, `why` is a polite refusal.
 */
bool admission_take_seat(const char *host, const char *player, int seats, Message *why);
/* Asks every guest to save and go. */
void admission_evict_all(const char *host, int seats);

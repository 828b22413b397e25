/* Letting a guest in: who they are, and whether there is room. A seat is a lock. */
#pragma once

#include <signal.h>

#include "arcade/db/players.h"

enum { MAX_KNOWN_KEYS = 100000, LEAST_FREE_MIB = 32, CLOSING_SECONDS = 5 };

/* What a game is sent when its player connects again. */
#define SIGNAL_REPLACED SIGUSR1
/* What it is sent when the host sends its player away. */
#define SIGNAL_KICKED SIGUSR2

/* A name that is safe in a path, from a key's SHA256 fingerprint. False if it is not one. */
bool admission_identify(const char *fingerprint, char player[PLAYER_KEY_SIZE]);
bool admission_term_is_safe(const char *term);
/* A player has one connection: an older one is asked to save and go. It lasts as the process does.
 */
bool admission_take_place(const char *host, const Account *player, Message *why);
/* That, and then a seat, whose number it returns; or -1, with a polite refusal. */
int admission_take_seat(const char *host, Database *database, const char *key,
                        const Account *player, int seats, Message *why);
/* Asks that guest to save and go, and waits for it. False if they are not here. */
bool admission_kick(const char *host, const Account *player);
/* Warns every guest, and then asks them to save and go: at once, if there is input on `hurry_fd`.
 */
void admission_evict_all(const char *host, Database *database, int hurry_fd);

/* Whether LEAST_FREE_MIB is free. */
bool admission_has_disk(const char *host);

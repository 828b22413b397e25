#include "arcade/admission.h"

#include <poll.h>
#include <string.h>
#include <sys/statvfs.h>

#include "store/lock.h"

enum { FINGERPRINT_LENGTH = 43, HANDOVER_TRIES = 100, HANDOVER_WAIT_MS = 50 };

bool admission_identify(const char *fingerprint, char player[PLAYER_ID_SIZE])
{
    static const char prefix[] = "SHA256:";
    if (!fingerprint || strncmp(fingerprint, prefix, sizeof prefix - 1) != 0)
        return false;
    const char *digits = fingerprint + sizeof prefix - 1;
    if (strlen(digits) != FINGERPRINT_LENGTH ||
        !span_is_made_of(span_of(digits), LETTERS_AND_DIGITS "+/"))
        return false;
    text_printf(player, PLAYER_ID_SIZE, "%s", digits);
    for (char *slash = strchr(player, '/'); slash; slash = strchr(slash, '/'))
        *slash = '_';
    return true;
}

bool admission_term_is_safe(const char *term)
{
    return term && strlen(term) <= 40 && term[0] != '.' &&
           span_is_made_of(span_of(term), LETTERS_AND_DIGITS "+-._");
}

static Path seat_path(const char *host, int seat)
{
    return path_of("%s/seats/%d", host, seat);
}

static bool has_room_for_newcomer(const char *host, Message *why)
{
    struct statvfs disk;
    FileList players = file_list(path_of("%s/players", host).text, "");
    const bool crowded = players.count >= MAX_KNOWN_KEYS;
    file_list_free(&players);
    const bool full = statvfs(host, &disk) == 0 &&
                      (double)disk.f_bavail * (double)disk.f_frsize < LEAST_FREE_MIB << 20;
    return !(crowded || full) || message_set(why, "Sorry, this arcade has no disk space left for "
                                                  "new players. Please try another day.");
}

static bool take_seat(const char *host, int seats, Message *why)
{
    for (int seat = 0; seat < seats && file_make_folders(seat_path(host, seat).text, why); seat++)
        if (lock_take(seat_path(host, seat).text, false) >= 0)
            return true;
    return message_set(
        why, "Sorry, the arcade is full (%d playing). Please try again in a few minutes.", seats);
}

/* A dropped connection may linger for a minute, and must not keep its owner out. */
static bool take_key(const Path *path, Message *why)
{
    if (!file_make_folders(path->text, why))
        return false;
    for (int tries = 0; tries < HANDOVER_TRIES; tries++) {
        const pid_t holder = tries == 0 ? lock_holder(path->text) : 0;
        if (holder > 0)
            kill(holder, SIGNAL_REPLACED);
        if (lock_take(path->text, false) >= 0)
            return true;
        poll(NULL, 0, HANDOVER_WAIT_MS);
    }
    return message_set(why, "Sorry, this key is already playing, and may have one connection. "
                            "Please try again in a moment.");
}

bool admission_take_seat(const char *host, const char *player, int seats, Message *why)
{
    const Path folder = scoreboard_player_folder(host, player);
    const Path key = path_of("%s/playing", folder.text);
    if (file_exists(folder.text)) /* its older connection may hold the last seat */
        return take_key(&key, why) && take_seat(host, seats, why);
    return has_room_for_newcomer(host, why) && take_seat(host, seats, why) && take_key(&key, why);
}

void admission_evict_all(const char *host, int seats)
{
    for (int seat = 0; seat < seats; seat++) {
        const pid_t holder = lock_holder(seat_path(host, seat).text);
        if (holder > 0)
            kill(holder, SIGTERM);
    }
}

#include "arcade/host/admission.h"

#include <poll.h>
#include <string.h>
#include <sys/statvfs.h>

#include "arcade/db/notices.h"
#include "base/hash.h"
#include "store/file.h"
#include "store/lock.h"

enum { FINGERPRINT_LENGTH = 43, HANDOVER_TRIES = 100, HANDOVER_WAIT_MS = 50 };

bool admission_identify(const char *fingerprint, char player[PLAYER_KEY_SIZE])
{
    static const char prefix[] = "SHA256:";
    if (!fingerprint || strncmp(fingerprint, prefix, sizeof prefix - 1) != 0)
        return false;
    const char *digits = fingerprint + sizeof prefix - 1;
    if (strlen(digits) != FINGERPRINT_LENGTH ||
        !span_is_made_of(span_of(digits), LETTERS_AND_DIGITS "+/"))
        return false;
    text_printf(player, PLAYER_KEY_SIZE, "%s", digits);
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

bool admission_has_disk(const char *host)
{
    struct statvfs disk;
    return statvfs(host, &disk) != 0 ||
           (double)disk.f_bavail * (double)disk.f_frsize >= LEAST_FREE_MIB << 20;
}

/* Only those who have given a name take up room. */
static bool has_room_for_newcomer(const char *host, Database *database, Message *why)
{

    const int count = players_count(database);
    if (count >= MAX_KNOWN_KEYS)
        return message_set(why, "Sorry, this arcade has %d players, and takes no more.", count);
    return admission_has_disk(host) ||
           message_set(why, "Sorry, this arcade has no disk space left for new players. "
                            "Please try another day.");
}

static int take_seat(const char *host, int seats, Message *why)
{
    for (int seat = 0; seat < seats; seat++)
        if (lock_take(seat_path(host, seat).text, false) >= 0)
            return seat;
    message_set(why, "Sorry, the arcade is full (%d playing). Please try again in a few minutes.",
                seats);
    return -1;
}

static uint64_t lock_number(const Account *player)
{
    return hash_text(HASH_START, player->folder, strlen(player->folder));
}

/*
 * A dropped connection may linger for a minute, and must not keep its owner out. So the newest one
 * takes over. Of several that come at once, one takes over and the rest are refused.
 */
bool admission_take_place(const char *host, const Account *player, Message *why)
{
    const Path keys = path_of("%s/keys", host);
    const uint64_t key = lock_number(player);
    const int handover = lock_take_one(path_of("%s/handovers", host).text, key, false);
    const pid_t holder = handover >= 0 ? lock_holder_of_one(keys.text, key) : 0;
    bool has_place = false;
    if (holder > 0)
        kill(holder, SIGNAL_REPLACED);
    for (int tries = 0; handover >= 0 && !has_place && tries < HANDOVER_TRIES; tries++) {
        poll(NULL, 0, tries ? HANDOVER_WAIT_MS : 0);
        has_place = lock_take_one(keys.text, key, false) >= 0;
    }
    lock_release(handover);
    return has_place ||
           message_set(why, "Sorry, you are already playing, and may have one connection. "
                            "Please try again in a moment.");
}

int admission_take_seat(const char *host, Database *database, const char *key,
                        const Account *player, int seats, Message *why)
{
    /* Their place before the seat, since their older connection may hold the last one. */
    const bool is_welcome = players_admit_key(database, key, why) &&
                            (player->name[0] || has_room_for_newcomer(host, database, why)) &&
                            file_make_folders(seat_path(host, 0).text, why) &&
                            admission_take_place(host, player, why);
    return is_welcome ? take_seat(host, seats, why) : -1;
}

bool admission_kick(const char *host, const Account *player)
{
    const Path keys = path_of("%s/keys", host);
    const pid_t holder = lock_holder_of_one(keys.text, lock_number(player));
    if (holder <= 0 || kill(holder, SIGNAL_KICKED) != 0)
        return false;
    for (int tries = 0; lock_holder_of_one(keys.text, lock_number(player)) == holder; tries++) {
        if (tries == HANDOVER_TRIES)
            return kill(holder, SIGKILL) == 0;
        poll(NULL, 0, HANDOVER_WAIT_MS);
    }
    return true;
}

/* Returns how many there are. A signal of 0 only counts them. */
static int signal_guests(const char *host, int number)
{
    FileList seats = file_list(path_of("%s/seats", host).text, ".lock");
    int count = 0;
    for (int i = 0; i < seats.count; i++) {
        const pid_t holder = lock_holder(path_of("%s/seats/%s", host, seats.names[i]).text);
        count += holder > 0 && kill(holder, number) == 0;
    }
    file_list_free(&seats);
    return count;
}

void admission_evict_all(const char *host, Database *database, int hurry_fd)
{
    Message warning;
    message_set(&warning, "The arcade closes in %d seconds. Your game will be saved.",
                CLOSING_SECONDS);
    notices_post(database, warning.text);
    for (int waited_ms = 0; waited_ms < CLOSING_SECONDS * 1000 && signal_guests(host, 0) > 0;
         waited_ms += HANDOVER_WAIT_MS)
        if (poll(&(struct pollfd){hurry_fd, POLLIN, 0}, 1, HANDOVER_WAIT_MS) != 0)
            break;
    signal_guests(host, SIGTERM);
}

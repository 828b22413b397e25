#include "arcade/live/presence_table.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/day.h"
#include "base/memory.h"

enum { READ_TRIES = 50 };

/* A seqlock: the count is odd during a write, and a reader that sees it change reads again. */
typedef struct {
    atomic_uint writes;
    Presence presence;
    Broadcast broadcast;
} Slot;

/* The file is sparse, so only the seats that are used take any room. */
struct PresenceFile {
    char first_byte;
    atomic_int seats;
    Slot slots[MOST_PLAYERS];
};

/* On a full disk, writing to a hole through the mapping would be a crash. This is an error. */
static bool fill_holes(int descriptor, int seat)
{
    static const Slot empty;
    const off_t offset = (off_t)(offsetof(PresenceFile, slots) + (size_t)seat * sizeof empty);
    return pwrite(descriptor, "g", 1, offsetof(PresenceFile, first_byte)) == 1 &&
           (seat == NO_SEAT || pwrite(descriptor, &empty, sizeof empty, offset) == sizeof empty);
}

static void count_seat(PresenceFile *file, int seat)
{
    int seats = atomic_load(&file->seats);
    while (seats <= seat && !atomic_compare_exchange_weak(&file->seats, &seats, seat + 1))
        continue;
}

bool presence_table_open(PresenceTable *presences, const char *arcade, int seat, Message *why)
{
    /* Versions whose slots differ keep apart while an upgrade has both running. */
    const Path path = path_of("%s/board-%zu", arcade, sizeof(Slot));
    const int descriptor = open(path.text, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    void *mapped =
        descriptor >= 0 && ftruncate(descriptor, sizeof(PresenceFile)) == 0 &&
                fill_holes(descriptor, seat)
            ? mmap(NULL, sizeof(PresenceFile), PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0)
            : MAP_FAILED;
    presences->file = mapped == MAP_FAILED ? NULL : mapped;
    if (presences->file)
        count_seat(presences->file, seat);
    else
        message_set(why, "%s: %s", path.text, strerror(errno));
    if (descriptor >= 0)
        close(descriptor);
    return presences->file != NULL;
}

void presence_table_close(PresenceTable *presences)
{
    if (presences->file)
        munmap(presences->file, sizeof *presences->file);
    presences->file = NULL;
}

void presence_table_write(PresenceTable *presences, int seat, const Presence *presence,
                          const Broadcast *broadcast)
{
    Slot *slot = &presences->file->slots[seat];
    /* It is odd already if the seat's last guest was killed in the middle of this. */
    const unsigned odd = atomic_load(&slot->writes) | 1U;
    atomic_store(&slot->writes, odd);
    atomic_thread_fence(memory_order_release);
    slot->presence = *presence;
    if (broadcast)
        slot->broadcast = *broadcast;
    atomic_store(&slot->writes, odd + 1);
}

bool presence_table_read(const PresenceTable *presences, int seat, int64_t now_ms,
                         Presence *presence, Broadcast *broadcast)
{
    Slot *slot = &presences->file->slots[seat];
    for (int tries = 0; tries < READ_TRIES; tries++) {
        const unsigned before = atomic_load(&slot->writes);
        memcpy(presence, &slot->presence, sizeof *presence);
        if (broadcast)
            memcpy(broadcast, &slot->broadcast, sizeof *broadcast);
        atomic_thread_fence(memory_order_acquire);
        if (before % 2 == 0 && atomic_load(&slot->writes) == before)
            return presence_check(presence, now_ms);
    }
    return false;
}

int presence_table_seats(const PresenceTable *presences)
{
    return presences->file ? clamp_int(atomic_load(&presences->file->seats), 0, MOST_PLAYERS) : 0;
}

static int by_arrival(const void *left, const void *right)
{
    const Sitter *a = left;
    const Sitter *b = right;
    const int64_t gap = a->presence.joined_ms - b->presence.joined_ms;
    return gap ? (gap > 0) - (gap < 0) : a->seat - b->seat;
}

Crowd presence_table_crowd(const PresenceTable *presences, int own_seat, bool with_hidden)
{
    const int64_t now_ms = wall_clock_ms();
    Crowd crowd = {0};
    for (Sitter sitter = {.seat = 0}; sitter.seat < presence_table_seats(presences);
         sitter.seat++) {
        if (sitter.seat == own_seat ||
            !presence_table_read(presences, sitter.seat, now_ms, &sitter.presence, NULL) ||
            (sitter.presence.is_hidden && !with_hidden))
            continue;
        crowd.sitters =
            memory_reserve(crowd.sitters, &crowd.capacity, (size_t)crowd.count + 1, sizeof sitter);
        crowd.sitters[crowd.count++] = sitter;
    }
    if (crowd.count > 1)
        qsort(crowd.sitters, (size_t)crowd.count, sizeof *crowd.sitters, by_arrival);
    return crowd;
}

static int by_entry(const void *left, const void *right)
{
    const int64_t gap =
        ((const Sitter *)left)->presence.entered_ms - ((const Sitter *)right)->presence.entered_ms;
    return gap ? (gap > 0) - (gap < 0) : by_arrival(left, right);
}

void crowd_keep_room(Crowd *crowd, RoomId room)
{
    const int everyone = crowd->count;
    crowd->count = 0;
    for (int i = 0; i < everyone; i++)
        if (crowd->sitters[i].presence.room == room)
            crowd->sitters[crowd->count++] = crowd->sitters[i];
}

Crowd presence_table_room(const PresenceTable *presences, RoomId room)
{
    Crowd crowd = presence_table_crowd(presences, NO_SEAT, true);
    crowd_keep_room(&crowd, room);
    if (crowd.count > 1)
        qsort(crowd.sitters, (size_t)crowd.count, sizeof *crowd.sitters, by_entry);
    return crowd;
}

void crowd_free(Crowd *crowd)
{
    free(crowd->sitters);
    *crowd = (Crowd){0};
}

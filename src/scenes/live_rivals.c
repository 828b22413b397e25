#include "scenes/live_rivals.h"

#include <stdlib.h>

#include "base/day.h"
#include "base/hash.h"
#include "base/memory.h"
#include "run/script.h"

enum { CHOOSE_MS = 90 };

typedef struct {
    int seat;
    float order;
} Candidate;

static int by_order(const void *left, const void *right)
{
    const Candidate *a = left;
    const Candidate *b = right;
    return a->order != b->order ? (a->order > b->order ? 1 : -1) : a->seat - b->seat;
}

static float order_of(const Presence *other, const Presence *self)
{
    if (self->activity != ACTIVITY_RACING)
        return vec_distance(other->at, self->at);
    return other->activity != ACTIVITY_RACING ? INFINITY
           : other->round_ticks               ? (float)other->round_ticks
                                              : (float)MAX_RUN_TICKS;
}

/* All are put in order, the player too, and the field is those on either side of the player. */
static void choose(LiveRivals *live, const PresenceTable *presences, const Sitter *self,
                   int64_t now_ms)
{
    const int seats = presence_table_seats(presences);
    Candidate *all = memory_zeroed((size_t)seats + 1, sizeof *all);
    int count = 0;
    all[count++] = (Candidate){self->seat, order_of(&self->presence, &self->presence)};
    for (int seat = 0; seat < seats; seat++) {
        Presence other;
        if (seat != self->seat && presence_table_read(presences, seat, now_ms, &other, NULL) &&
            other.revision == self->presence.revision && !other.is_hidden)
            all[count++] = (Candidate){seat, order_of(&other, &self->presence)};
    }
    qsort(all, (size_t)count, sizeof *all, by_order);
    int own = 0;
    while (all[own].seat != self->seat)
        own++;
    *live = (LiveRivals){.present = count - 1, .chosen_ms = now_ms};
    for (int i = max_int(0, min_int(own - MAX_RIVALS / 2, count - 1 - MAX_RIVALS));
         i < count && live->seat_count < MAX_RIVALS; i++)
        if (i != own)
            live->seats[live->seat_count++] = all[i].seat;
    free(all);
}

void live_rivals_read(LiveRivals *live, const PresenceTable *presences, const Sitter *self,
                      const World *world, Rivals *rivals)
{
    const int64_t now_ms = wall_clock_ms();
    if (llabs(now_ms - live->chosen_ms) >= CHOOSE_MS)
        choose(live, presences, self, now_ms);
    rivals->count = 0;
    for (int i = 0; i < live->seat_count; i++) {
        Presence other;
        Broadcast broadcast;
        if (!presence_table_read(presences, live->seats[i], now_ms, &other, &broadcast) ||
            other.revision != self->presence.revision || other.is_hidden ||
            !broadcast_check(&broadcast, world->map, &world->tuning))
            continue;
        Rival *rival = &rivals->all[rivals->count++];
        *rival = (Rival){broadcast.world, other.player, .emote = presence_emote(&other, now_ms)};
        span_copy(span_of(other.name), rival->name, sizeof rival->name);
    }
}

uint64_t rivals_hash(const Rivals *rivals)
{
    uint64_t hash = HASH_START;
    for (const Rival *rival = rivals->all; rival < rivals->all + rivals->count; rival++) {
        hash = hash_text(hash, rival->name, strlen(rival->name));
        hash = hash_mix(hash, rival->world.tick);
        hash = hash_mix(hash, (intptr_t)rival->emote);
    }
    return hash;
}

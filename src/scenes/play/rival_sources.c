#include "scenes/play/rival_sources.h"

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

static bool is_rival(const Presence *other, const Presence *self)
{
    return other->revision == self->revision && other->room == self->room && !other->is_hidden;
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
            is_rival(&other, &self->presence))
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
            !is_rival(&other, &self->presence) ||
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

/* It takes the script. */
static void add_run(RecordedRivals *recorded, const Map *map, PlayerId player, const char *name,
                    Script *script)
{
    RecordedRun *run = &recorded->runs[recorded->count++];
    *run = (RecordedRun){
        .player = player, .script = *script, .playback = playback_start_recorded(map, script)};
    span_copy(span_of(name), run->name, sizeof run->name);
    *script = (Script){0};
}

static void add_ranked(RecordedRivals *recorded, Database *database, PlayerId racer, const Map *map,
                       const Rank *rank)
{
    Replay replay;
    if (!rank->place || rank->player == racer || recorded->count == FULL_FIELD)
        return;
    if (scores_load_replay(database, rank->score, &replay))
        add_run(recorded, map, rank->player, rank->name, &replay.script);
    replay_free(&replay);
}

RecordedRivals recorded_rivals_load(Database *database, PlayerId racer, const PackLevel *level)
{
    const Map *map = &level->level.map;
    const Ranking ranking = ranking_of_level(database, level->level.revision, racer);
    RecordedRivals recorded = {0};
    add_ranked(&recorded, database, racer, map, &ranking.ahead);
    for (int i = 0; i < ranking.count; i++)
        if (ranking.top[i].player != ranking.ahead.player)
            add_ranked(&recorded, database, racer, map, &ranking.top[i]);
    Script route = pack_route(level);
    if (route.ticks && recorded.count < FULL_FIELD)
        add_run(&recorded, map, 0, "par", &route);
    script_free(&route);
    return recorded;
}

void recorded_rivals_free(RecordedRivals *recorded)
{
    while (recorded->count > 0)
        script_free(&recorded->runs[--recorded->count].script);
}

static bool is_among(const Rivals *rivals, PlayerId player)
{
    for (int i = 0; i < rivals->count; i++)
        if (rivals->all[i].player == player)
            return true;
    return false;
}

void recorded_rivals_join(RecordedRivals *recorded, int tick, Rivals *rivals)
{
    for (int i = 0; i < recorded->count && rivals->count < FULL_FIELD; i++) {
        RecordedRun *run = &recorded->runs[i];
        if (is_among(rivals, run->player))
            continue;
        if (run->playback.world.tick > tick)
            run->playback = playback_start_recorded(run->playback.world.map, &run->script);
        while (run->playback.world.tick < tick && playback_step(&run->playback, &run->script))
            continue;
        Rival *rival = &rivals->all[rivals->count++];
        *rival = (Rival){.world = run->playback.world, .player = run->player};
        text_printf(rival->name, sizeof rival->name, "%s (rec)", run->name);
    }
}

#include "scenes/play/multiplayer.h"

#include <stdlib.h>

#include "base/hash.h"

enum { STANDINGS_MS = 500 };

static void take_round_time(Guest *guest, int ticks)
{
    int *best = &guest->presence.round_ticks;
    *best = ticks && (!*best || ticks < *best) ? ticks : *best;
}

static void read_standings(Multiplayer *multiplayer)
{
    Guest *guest = multiplayer->guest;
    multiplayer->standings =
        ranking_of_round(&guest->database, multiplayer->round.id, guest->player.id);
    multiplayer->ranked_ms = wall_clock_ms();
    take_round_time(guest, multiplayer->standings.own.ticks);
}

void multiplayer_join_race(Multiplayer *multiplayer, Attempt *attempt, const Round *round)
{
    attempt->is_race = true;
    multiplayer->round = *round;
    multiplayer->recorded = recorded_rivals_load(&multiplayer->guest->database,
                                                 multiplayer->guest->player.id, &attempt->played);
    read_standings(multiplayer);
}

void multiplayer_leave(Multiplayer *multiplayer)
{
    Guest *guest = multiplayer->guest;
    if (!guest)
        return;
    guest->presence.round_ticks = 0;
    guest_show_activity(guest, multiplayer->round.id ? ACTIVITY_RACING : ACTIVITY_MENUS);
    recorded_rivals_free(&multiplayer->recorded);
    *multiplayer = (Multiplayer){.guest = guest};
}

void multiplayer_tick(Multiplayer *multiplayer, const Profile *profile, const Attempt *attempt)
{
    Guest *guest = multiplayer->guest;
    const World *world = attempt_world(attempt);
    if (!guest)
        return;
    guest_show_world(guest, multiplayer->round.id ? ACTIVITY_RACING : ACTIVITY_PLAYING, attempt);
    multiplayer->rivals.count = 0;
    if (!profile->settings.values[SETTING_OTHERS]) {
        multiplayer->live = (LiveRivals){0};
        return;
    }
    live_rivals_read(&multiplayer->live, &guest->presences, &(Sitter){guest->presence, guest->seat},
                     world, &multiplayer->rivals);
    if (attempt->kind != RUN_PRACTICE) /* which may be rewound, and is no match for them */
        recorded_rivals_join(&multiplayer->recorded, world->tick, &multiplayer->rivals);
}

void multiplayer_win(Multiplayer *multiplayer, Profile *profile, Attempt *attempt, bool no_releases)
{
    Guest *guest = multiplayer->guest;
    const bool is_in_time = wall_clock_ms() < multiplayer->round.end_ms;
    multiplayer->finish_ticks = attempt_world(attempt)->tick;
    multiplayer->finish_counts = guest && attempt->kind == RUN_FAIR && !profile->run_too_long;
    if (!multiplayer->finish_counts)
        return;
    guest_submit(guest, profile, attempt, is_in_time ? multiplayer->round.id : 0, no_releases);
    if (is_in_time)
        take_round_time(guest, multiplayer->finish_ticks);
}

const char *multiplayer_emote(const Multiplayer *multiplayer)
{
    return multiplayer->guest ? presence_emote(&multiplayer->guest->presence, wall_clock_ms())
                              : NULL;
}

bool multiplayer_poll(Multiplayer *multiplayer, const Profile *profile, const Attempt *attempt)
{
    const int64_t now_ms = wall_clock_ms();
    const uint64_t before = multiplayer->shown;
    const bool awaits_own =
        multiplayer->guest->presence.round_ticks != multiplayer->standings.own.ticks &&
        !multiplayer->guest->has_wins_waiting;
    multiplayer_tick(multiplayer, profile, attempt);
    if (multiplayer->round.id &&
        (awaits_own || llabs(now_ms - multiplayer->ranked_ms) >= STANDINGS_MS))
        read_standings(multiplayer);
    multiplayer->shown =
        hash_mix(rivals_hash(&multiplayer->rivals), (intptr_t)multiplayer_emote(multiplayer));
    multiplayer->shown = hash_mix(multiplayer->shown, multiplayer->ranked_ms);
    return multiplayer->shown != before;
}

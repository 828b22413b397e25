#include "arcade/tie.h"

#include <unistd.h>

#include "store/replay_files.h"

static Path run_path(const Guest *guest, int seat)
{
    return path_of("%s/ropes/%d" REPLAY_SUFFIX, guest->arcade, seat);
}

Tie tie_open(Guest *guest, const char *room, PlayerId partner)
{
    Presence *own = &guest->presence;
    span_copy(span_of(room), own->rope_room, sizeof own->rope_room);
    own->partner = partner;
    own->roped_ms = wall_clock_ms();
    guest->broadcast.belay = (Belay){0};
    guest_show_belay(guest);
    return (Tie){.guest = guest, .partner.seat = NO_SEAT};
}

void tie_close(Tie *tie)
{
    *tie = tie_open(tie->guest, "", 0);
    unlink(run_path(tie->guest, tie->guest->seat).text);
}

static bool shares_room(const Presence *own, const Presence *other)
{
    return own->rope_room[0] && span_is(span_of(own->rope_room), other->rope_room);
}

/* The partner so far comes first, then one who wants this guest, and then one who is free. */
static int claim_of(const Presence *own, const Presence *other, bool may_choose)
{
    const bool wants = other->partner == own->player;
    if (other->player == own->partner && (wants || !may_choose || !own->rope_room[0]))
        return 3;
    return !may_choose || !shares_room(own, other) ? 0 : wants ? 2 : !other->partner;
}

void tie_look(Tie *tie, bool may_choose)
{
    Guest *guest = tie->guest;
    Presence *own = &guest->presence;
    Crowd crowd = presence_table_crowd(&guest->presences, guest->seat, true);
    int best = 0;
    tie->partner.seat = NO_SEAT;
    tie->is_full = false;
    for (int i = 0; i < crowd.count; i++) {
        const int claim = claim_of(own, &crowd.sitters[i].presence, may_choose);
        tie->is_full |= shares_room(own, &crowd.sitters[i].presence);
        if (claim > best)
            tie->partner = crowd.sitters[i];
        best = max_int(best, claim);
    }
    crowd_free(&crowd);
    tie->is_full &= best == 0;
    tie->is_declined = best && tie->partner.presence.declined_ms >= own->roped_ms;
    if (may_choose && own->rope_room[0])
        own->partner = best ? tie->partner.presence.player : 0;
    guest_show_belay(guest);
    tie_read(tie);
}

void tie_read(Tie *tie)
{
    enum { MOST_RUNS = 1 << 30 };
    const Guest *guest = tie->guest;
    Presence other;
    Broadcast broadcast;
    const Belay *belay = &broadcast.belay;
    const int64_t now_ms = wall_clock_ms();
    /* One look may fail because they are in the middle of writing. */
    if (tie->partner.seat == NO_SEAT ||
        !presence_table_read(&guest->presences, tie->partner.seat, now_ms, &other, &broadcast)) {
        tie->is_there &= guest->presence.partner &&
                         now_ms - tie->partner.presence.heartbeat_ms < PRESENCE_LIFE_MS;
        return;
    }
    tie->is_there = other.player == guest->presence.partner && other.partner == guest->player.id &&
                    belay->run >= 0 && belay->run < MOST_RUNS && belay->climber >= 0 &&
                    belay->climber < MAX_CLIMBERS;
    if (!tie->is_there)
        return;
    tie->partner.presence = other;
    tie->theirs = *belay;
}

static bool is_meant_for_us(const Tie *tie)
{
    return tie->is_there && tie->theirs.for_ms == tie->guest->presence.roped_ms;
}

bool tie_is_in_step(const Tie *tie)
{
    return is_meant_for_us(tie) && !tie_owes_run(tie) && tie->theirs.run == tie_own(tie)->run;
}

bool tie_has_new_run(const Tie *tie)
{
    return is_meant_for_us(tie) && tie->partner.seat != NO_SEAT &&
           (tie->theirs.run > tie_own(tie)->run || tie_owes_run(tie));
}

bool tie_owes_run(const Tie *tie)
{
    return tie->is_there && tie_own(tie)->for_ms != tie->partner.presence.roped_ms;
}

/* One has the odd numbers, so that if both lead at once, one of them follows after all. */
static int64_t next_run(const Tie *tie)
{
    const int64_t last = tie->theirs.run > tie_own(tie)->run ? tie->theirs.run : tie_own(tie)->run;
    return last - last % 2 + 2 + (tie->guest->player.id < tie->guest->presence.partner);
}

bool tie_lead(Tie *tie, Attempt *attempt, int climber, Message *why)
{
    Belay belay = {
        .run = next_run(tie), .for_ms = tie->partner.presence.roped_ms, .climber = climber};
    if (attempt) {
        const Path path = run_path(tie->guest, tie->guest->seat);
        Buffer text = attempt_replay_as(attempt, level_id_text(&attempt->played.entry.id).text);
        const bool is_written =
            file_make_folders(path.text, why) && file_write(path.text, span_of_buffer(&text), why);
        buffer_free(&text);
        if (!is_written)
            return false;
        belay.flags = BELAY_IN_LEVEL;
        belay.first_hash = attempt->timeline.now.hash;
        belay.actions = action_list_from(attempt_world(attempt)->tick);
    }
    *tie_own(tie) = belay;
    guest_show_belay(tie->guest);
    return true;
}

bool tie_follow(Tie *tie, Replay *replay)
{
    const Belay *theirs = &tie->theirs;
    Buffer text = {0};
    Faults faults = {0};
    *replay = (Replay){0};
    const bool is_sound =
        theirs->flags & BELAY_IN_LEVEL &&
        file_read_stored(run_path(tie->guest, tie->partner.seat).text, &text, &faults) &&
        replay_parse(replay, span_of_buffer(&text), &faults) == FILE_SOUND &&
        replay_verify(replay, &faults) && replay->level.map.is_for_two &&
        replay->claim.hash == theirs->first_hash;
    buffer_free(&text);
    faults_free(&faults);
    *tie_own(tie) = (Belay){.run = theirs->run,
                            .for_ms = tie->partner.presence.roped_ms,
                            .climber = !theirs->climber,
                            .flags = is_sound ? BELAY_IN_LEVEL : 0U,
                            .actions = action_list_from(replay->claim.ticks)};
    guest_show_belay(tie->guest);
    return is_sound;
}

Crowd tie_invitations(const Guest *guest)
{
    Crowd crowd = presence_table_crowd(&guest->presences, guest->seat, true);
    const int everyone = crowd.count;
    crowd.count = 0;
    for (int i = 0; i < everyone; i++) {
        const Presence *other = &crowd.sitters[i].presence;
        if (other->partner == guest->player.id && other->player != guest->presence.partner &&
            !shares_room(&guest->presence, other) && other->roped_ms > guest->presence.declined_ms)
            crowd.sitters[crowd.count++] = crowd.sitters[i];
    }
    return crowd;
}

void tie_decline(Guest *guest)
{
    guest->presence.declined_ms = wall_clock_ms();
    guest_show_belay(guest);
}

#include "scenes/play/multiplayer.h"

#include "base/hash.h"

bool multiplayer_meet(Multiplayer *multiplayer, const Profile *profile, Activity activity,
                      const Attempt *attempt)
{
    Guest *guest = multiplayer->guest;
    if (!guest)
        return false;
    if (activity == ACTIVITY_MAKING) {
        guest_show_activity(guest, activity);
        return false;
    }
    guest_show_world(guest, activity, attempt);
    multiplayer->rivals.count = 0;
    if (!profile->settings.values[SETTING_OTHERS] || world_is_pair(attempt_world(attempt))) {
        multiplayer->live = (LiveRivals){0};
        return false;
    }
    live_rivals_read(&multiplayer->live, &guest->presences, &(Sitter){guest->presence, guest->seat},
                     attempt_world(attempt), &multiplayer->rivals);
    return true;
}

bool multiplayer_has_changed(Multiplayer *multiplayer)
{
    const uint64_t before = multiplayer->shown;
    multiplayer->shown =
        hash_mix(rivals_hash(&multiplayer->rivals), (intptr_t)multiplayer_emote(multiplayer));
    return multiplayer->shown != before;
}

void multiplayer_rank(Multiplayer *multiplayer, const PlaySetup *setup, Attempt *attempt,
                      RoundId round)
{
    multiplayer->is_ranked = setup->guest && attempt->kind == RUN_FAIR &&
                             !setup->profile->run_too_long &&
                             attempt->played.entry.id.origin != ORIGIN_REPLAY;
    if (multiplayer->is_ranked)
        guest_submit(setup->guest, setup->profile, attempt,
                     (Submission){.partner = setup->guest->presence.partner,
                                  .round = round,
                                  .no_releases = controls_are_guessed(setup->controls)});
}

void multiplayer_leave(Multiplayer *multiplayer)
{
    if (multiplayer->guest)
        guest_show_activity(multiplayer->guest, ACTIVITY_MENUS);
    *multiplayer = (Multiplayer){.guest = multiplayer->guest};
}

const char *multiplayer_emote(const Multiplayer *multiplayer)
{
    return multiplayer->guest ? presence_emote(&multiplayer->guest->presence, wall_clock_ms())
                              : NULL;
}

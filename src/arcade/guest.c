#include "arcade/guest.h"

#include <string.h>

#include "arcade/db/inbox.h"
#include "arcade/db/schema.h"
#include "arcade/db/shared_level.h"
#include "arcade/host/admission.h"
#include "arcade/host/log.h"

/* Where nothing moves, so that a short wait is better than a refusal. */
enum { BRIEF_PATIENCE_MS = 2000 };

/* A pack that has broken since the host started is left out, and the rest goes on. */
static void open_packs(Guest *guest)
{
    for (int i = 0; i < guest->rules.pack_count; i++) {
        Buffer faults = {0};
        Message why;
        if (!catalogue_add_pack(&guest->catalogue, guest->rules.packs[i], &faults, &why))
            log_event(guest->arcade, "error: %s is left out: %s", guest->rules.packs[i], why.text);
        buffer_free(&faults);
    }
}

bool guest_open(Guest *guest, const char *arcade, const HouseRules *rules, const Pack *campaign,
                const char *key, Message *why)
{
    *guest = (Guest){.arcade = arcade,
                     .rules = *rules,
                     .catalogue = {.folder = path_of("%s", arcade), .campaign = campaign},
                     .seat = NO_SEAT};
    if (!schema_open(&guest->database, arcade, why))
        return false;
    guest->player = players_with_key(&guest->database, key);
    open_packs(guest);
    return database_check(&guest->database, why);
}

void guest_close(Guest *guest)
{
    presence_table_close(&guest->presences);
    catalogue_free(&guest->catalogue);
    database_close(&guest->database);
}

static void publish(Guest *guest, const Broadcast *broadcast)
{
    Presence *presence = &guest->presence;
    presence->player = guest->player.id;
    span_copy(span_of(guest->player.name), presence->name, sizeof presence->name);
    presence_table_write(&guest->presences, guest->seat, presence, broadcast);
}

static void log_guest(const Guest *guest, const char *event, const char *remark)
{
    log_event(guest->arcade, "%s %s (%s)%s%s", event,
              guest->player.name[0] ? guest->player.name : "-", guest->player.key,
              remark[0] ? ": " : "", remark);
}

bool guest_sit_down(Guest *guest, Message *why)
{
    Message ignored;
    const int seat = admission_take_seat(guest->arcade, &guest->database, &guest->player,
                                         guest->rules.players, why);
    if (seat < 0 || !presence_table_open(&guest->presences, guest->arcade, seat, why)) {
        log_guest(guest, "refused", why->text);
        return false;
    }
    log_guest(guest, "joined", "");
    guest->seat = seat;
    guest->presence.joined_ms = wall_clock_ms();
    database_wait(&guest->database, 0);
    /* Everyone's, since a guest who was killed may never come back for theirs. */
    guest->has_wins_waiting = !inbox_empty(&guest->database, guest->arcade, 0, &ignored);
    return true;
}

bool guest_take_name(Guest *guest, const char *name, Message *why)
{
    database_wait(&guest->database, BRIEF_PATIENCE_MS);
    const Path folder = player_folder(guest->arcade, guest->player.key);
    const bool is_named = players_set_name(&guest->database, &guest->player, name, why);
    database_wait(&guest->database, 0);
    if (!is_named)
        return false;
    log_guest(guest, "named", "");
    /* If this fails, their first save says why. */
    file_make_folders(path_of("%s/", folder.text).text, &(Message){""});
    return true;
}

/* A busy database is no trouble. Any other failure is told once. */
static void note_failure(Guest *guest, Profile *profile, const Message *why)
{
    if (guest->database.was_busy || strcmp(why->text, guest->trouble.text) == 0)
        return;
    guest->trouble = *why;
    log_guest(guest, "error for", why->text);
    message_set(&profile->notice, "The scores are out of order for now (%s).", why->text);
}

/* Levels that have one drawing have one table, which must be found by the name of each. */
static void name_twins(Guest *guest)
{
    for (int number = 0; number <= guest->catalogue.pack_count; number++) {
        const Pack *pack = catalogue_pack(&guest->catalogue, number);
        for (int i = 0; i < pack->count; i++)
            if (pack->entries[i].id.revision == guest->won_revision)
                scores_name_level(&guest->database, &pack->entries[i].id);
    }
}

static bool rank_wins(Guest *guest, Message *why)
{
    name_twins(guest);
    return database_check(&guest->database, why) &&
           inbox_empty(&guest->database, guest->arcade, guest->player.id, why);
}

void guest_update(Guest *guest, Profile *profile)
{
    Presence *presence = &guest->presence;
    const int64_t now_ms = wall_clock_ms();
    Message why;
    if (!database_check(&guest->database, &why))
        note_failure(guest, profile, &why);
    if (now_ms - presence->heartbeat_ms >= HEARTBEAT_MS || now_ms < presence->heartbeat_ms) {
        const Account stored = players_with_key(&guest->database, guest->player.key);
        guest->player = stored.id ? stored : guest->player; /* whom the host may have renamed */
        presence->heartbeat_ms = now_ms;
    }
    presence->is_hidden = !profile->settings.values[SETTING_VISIBLE];
    publish(guest, NULL);

    if (!guest->has_wins_waiting || profile->changed)
        return;
    if (rank_wins(guest, &why))
        guest->has_wins_waiting = profile->unsaved_replays.count > 0;
    else
        note_failure(guest, profile, &why);
}

void guest_stand_up(Guest *guest, const char *cause)
{
    Message remark;
    presence_table_write(&guest->presences, guest->seat, &(Presence){0}, NULL);
    database_check(&guest->database, &remark);
    database_wait(&guest->database, BRIEF_PATIENCE_MS);
    if (guest->has_wins_waiting)
        rank_wins(guest, &remark);
    shared_level_expire(&guest->catalogue, &guest->database, day_today());
    message_set(&remark, "%s, after %d s", cause,
                (int)((wall_clock_ms() - guest->presence.joined_ms) / 1000));
    log_guest(guest, "left", remark.text);
}

void guest_show_activity(Guest *guest, Activity activity)
{
    guest->presence.activity = activity;
    guest->presence.revision = 0;
    publish(guest, NULL);
}

void guest_show_world(Guest *guest, Activity activity, const Attempt *attempt)
{
    const PackEntry *entry = &attempt->played.entry;
    const World *world = attempt_world(attempt);
    Presence *presence = &guest->presence;
    presence->activity = activity;
    presence->revision = entry->id.revision;
    presence->at = world->body.at;
    span_copy(span_of(level_id_text(&entry->id).text), presence->level, sizeof presence->level);
    span_copy(span_of(entry->title), presence->title, sizeof presence->title);
    guest->broadcast.world = *world;
    guest->broadcast.events[world->tick % RECENT_TICKS] = world->events;
    publish(guest, &guest->broadcast);
}

void guest_emote(Guest *guest, int emote)
{
    guest->presence.emote = emote;
    guest->presence.emote_ms = wall_clock_ms();
    publish(guest, NULL);
}

void guest_submit(Guest *guest, Profile *profile, Attempt *attempt, RoundId round, bool no_releases)
{
    const Submission submission = {.player = guest->player.id,
                                   .round = round,
                                   .no_releases = no_releases,
                                   .time = wall_clock_ms() / 1000};
    const LevelId *id = &attempt->played.entry.id;
    ReplayJob job = {.kind = JOB_WRITE,
                     .level = *id,
                     .text = attempt_replay_as(attempt, level_id_text(id).text)};
    job.path = inbox_path(guest->arcade, &submission, span_of_buffer(&job.text));
    profile_add_replay(profile, &job);
    buffer_free(&job.text);
    guest->has_wins_waiting = true;
    guest->won_revision = id->revision;
}

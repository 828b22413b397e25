#include "arcade/guest.h"

#include <string.h>

#include "arcade/db/inbox.h"
#include "arcade/db/notices.h"
#include "arcade/db/schema.h"
#include "arcade/db/shared_level.h"
#include "arcade/host/admission.h"
#include "arcade/host/log.h"
#include "arcade/host/served_packs.h"

/* Where nothing moves, so that a short wait is better than a refusal. */
enum { BRIEF_PATIENCE_MS = 2000 };

/* What has broken since the host started is left out, and the rest goes on. */
void guest_reload(Guest *guest)
{
    Buffer faults = {0};
    house_rules_free(&guest->rules);
    guest->rules = house_rules_load(guest->arcade, guest->options, &faults);
    message_set(&guest->rules_fault, "%.*s", (int)strcspn(buffer_text(&faults), "\n"),
                buffer_text(&faults));
    guest->pack_fault.text[0] = '\0';
    served_packs_open(&guest->catalogue, &guest->rules, &faults, &guest->pack_fault);
    buffer_free(&faults);
    guest->should_reload = false;
}

static bool load_work(void *guest, WorkCode code, PackLevel *loaded)
{
    const Shelf shelf = guest_shelf(guest);
    const Work work = works_find(&shelf, code);
    return work.state == WORK_LISTED && works_load(shelf.database, &work, loaded);
}

bool guest_open(Guest *guest, const char *arcade, const Buffer *options, const char *key,
                Message *why)
{
    *guest = (Guest){.arcade = arcade,
                     .options = options,
                     .address = "",
                     .catalogue = {.folder = path_of("%s", arcade),

                                   .load_work = load_work,
                                   .arcade = guest},
                     .seat = NO_SEAT};
    span_copy(span_of(key), guest->key, sizeof guest->key);
    if (!schema_open(&guest->database, arcade, why))
        return false;
    guest->catalogue.campaign = campaign_pack_indexed(&guest->catalogue.folder);
    guest->player = players_with_key(&guest->database, key);
    guest->notice_seen = notices_newest(&guest->database);
    guest_reload(guest);
    return database_check(&guest->database, why);
}

void guest_close(Guest *guest)
{
    Message why;
    if (guest->is_deleted &&
        !file_remove_tree(player_home(guest->arcade, &guest->player).data.text, &why))
        guest_log(guest, "error for", why.text);
    presence_table_close(&guest->presences);
    catalogue_free(&guest->catalogue);
    house_rules_free(&guest->rules);
    database_close(&guest->database);
}

static void publish(Guest *guest, const Broadcast *broadcast)
{
    Presence *presence = &guest->presence;
    presence->player = guest->player.id;
    span_copy(span_of(guest->player.name), presence->name, sizeof presence->name);
    presence_table_write(&guest->presences, guest->seat, presence, broadcast);
}

void guest_log(const Guest *guest, const char *event, const char *remark)
{
    log_event(guest->arcade, "%s %s (%s)%s%s", event,
              guest->player.name[0] ? guest->player.name : "-", guest->key, remark[0] ? ": " : "",
              remark);
}

bool guest_sit_down(Guest *guest, Message *why)
{
    Message ignored;
    const int seat = admission_take_seat(guest->arcade, &guest->database, guest->key,
                                         &guest->player, guest->rules.players, why);
    if (seat < 0 || !presence_table_open(&guest->presences, guest->arcade, seat, why)) {
        guest_log(guest, "refused", why->text);
        return false;
    }
    guest_log(guest, "joined", "");
    if (guest->rules_fault.text[0])
        log_event(guest->arcade, "error: %s", guest->rules_fault.text);
    if (guest->pack_fault.text[0])
        log_event(guest->arcade, "error: a pack is left out: %s", guest->pack_fault.text);
    guest->seat = seat;
    guest->presence.joined_ms = wall_clock_ms();
    database_wait(&guest->database, 0);
    players_note_visit(&guest->database, guest->player.id);
    database_check(&guest->database, &ignored);
    /* Everyone's, since a guest who was killed may never come back for theirs. */
    guest->has_wins_waiting = !inbox_empty(&guest->database, &guest->catalogue, 0, &ignored);
    return true;
}

void guest_begin_request(Guest *guest)
{
    database_check(&guest->database, &(Message){""});
    if (guest->seat != NO_SEAT)
        database_wait(&guest->database, BRIEF_PATIENCE_MS);
    database_begin(&guest->database);
}

bool guest_end_request(Guest *guest, bool is_granted, Message *why)
{
    const bool is_done = database_end_request(&guest->database, is_granted, why);
    if (guest->seat != NO_SEAT)
        database_wait(&guest->database, 0);
    return is_done;
}

/* A busy database is no trouble. Any other failure is told once. */
static void note_failure(Guest *guest, Profile *profile, const Message *why)
{
    if (guest->database.was_busy || strcmp(why->text, guest->trouble.text) == 0)
        return;
    guest->trouble = *why;
    guest_log(guest, "error for", why->text);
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
           inbox_empty(&guest->database, &guest->catalogue, guest->player.id, why);
}

/* The host may have renamed them, or their key may have been linked to a player with other files.
 */
static bool follow_account(Guest *guest, Profile *profile)
{
    const Account stored = players_with_key(&guest->database, guest->key);
    const bool has_moved = stored.id && strcmp(stored.folder, guest->player.folder) != 0;
    Message why;
    guest->player = stored.id ? stored : guest->player;
    if (!has_moved)
        return true;
    profile_free(profile);
    *profile = profile_load((Home[]){player_home(guest->arcade, &stored)});
    profile->most_run_bytes = GUEST_RUN_BYTES;
    if (admission_take_place(guest->arcade, &stored, &why))
        return true;
    buffer_printf(&profile->parting, "%s\n", why.text);
    return false;
}

static void take_notices(Guest *guest)
{
    for (Message notice;
         !guest->notice.text[0] && notices_next(&guest->database, &guest->notice_seen, &notice);) {
        guest->notice = notice;
        guest->should_reload |= !notice.text[0];
    }
}

/* If the database is busy, they wait. */
static void offer_play_notes(Guest *guest)
{
    PlayNotes *notes = &guest->play_notes;
    if (!notes->is_unsaved)
        return;
    database_begin(&guest->database);
    work_plays_save(&guest->database, guest->player.id, notes);
    notes->is_unsaved = !database_end(&guest->database, &(Message){""});
    notes->death_count = notes->is_unsaved ? notes->death_count : 0;
}

void guest_save_play_notes(Guest *guest)
{
    database_wait(&guest->database, BRIEF_PATIENCE_MS);
    offer_play_notes(guest);
    database_wait(&guest->database, 0);
}

void guest_note_play(Guest *guest, const Attempt *attempt, unsigned events)
{
    PlayNotes *notes = &guest->play_notes;
    const LevelId *id = &attempt->played.entry.id;
    const World *world = attempt_world(attempt);
    if (id->origin != ORIGIN_WORKSHOP || world->tick == 0)
        return;
    if (strcmp(notes->code.text, id->name) != 0 || notes->revision != id->revision) {
        guest_save_play_notes(guest);
        *notes = (PlayNotes){
            .code = work_code_of(id->name), .revision = id->revision, .is_unsaved = true};
    }
    const Spot at = spot_of(world->hero.body.at);
    if (events & DID_DIE && notes->death_count < NOTED_DEATHS)
        notes->deaths[notes->death_count++] = (Spot){clamp_int(at.col, 0, world->map->cols - 1),
                                                     clamp_int(at.row, 0, world->map->rows - 1)};
    notes->has_won |= events & DID_WIN && attempt->kind == RUN_FAIR;
    notes->is_unsaved |= (events & (DID_DIE | DID_WIN)) != 0;
}

bool guest_update(Guest *guest, Profile *profile)
{
    Presence *presence = &guest->presence;
    const int64_t now_ms = wall_clock_ms();
    Message why;
    if (!database_check(&guest->database, &why))
        note_failure(guest, profile, &why);
    if (now_ms - presence->heartbeat_ms >= HEARTBEAT_MS || now_ms < presence->heartbeat_ms) {
        if (!follow_account(guest, profile))
            return false;
        take_notices(guest);
        offer_play_notes(guest);
        presence->heartbeat_ms = now_ms;
    }
    presence->is_hidden = !profile->settings.values[SETTING_VISIBLE];
    publish(guest, NULL);

    if (!guest->has_wins_waiting || profile->changed)
        return true;
    if (rank_wins(guest, &why))
        guest->has_wins_waiting = profile->unsaved_replays.count > 0;
    else
        note_failure(guest, profile, &why);
    return true;
}

void guest_stand_up(Guest *guest, const char *cause)
{
    Message remark;
    presence_table_write(&guest->presences, guest->seat, &(Presence){0}, NULL);
    database_check(&guest->database, &remark);
    database_wait(&guest->database, BRIEF_PATIENCE_MS);
    offer_play_notes(guest);
    if (guest->has_wins_waiting)
        rank_wins(guest, &remark);
    players_note_visit(&guest->database, guest->player.id);
    shared_level_expire(&guest->catalogue, &guest->database, day_today());
    message_set(&remark, "%s, after %d s", cause,
                (int)((wall_clock_ms() - guest->presence.joined_ms) / 1000));
    guest_log(guest, "left", remark.text);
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
    presence->at = world->hero.body.at;
    span_copy(span_of(level_id_text(&entry->id).text), presence->level, sizeof presence->level);
    span_copy(span_of(entry->title), presence->title, sizeof presence->title);
    guest->broadcast.world = *world;
    guest->broadcast.events[world->tick % RECENT_TICKS] = world->events;
    publish(guest, &guest->broadcast);
}

void guest_show_room(Guest *guest, RoomId room)
{
    guest->presence.room = room;
    guest->presence.entered_ms = wall_clock_ms();
    publish(guest, NULL);
}

void guest_show_belay(Guest *guest)
{
    publish(guest, &guest->broadcast);
}

void guest_emote(Guest *guest, int emote)
{
    guest->presence.emote = emote;
    guest->presence.emote_ms = wall_clock_ms();
    publish(guest, NULL);
}

void guest_submit(Guest *guest, Profile *profile, Attempt *attempt, Submission submission)
{
    submission.player = guest->player.id;
    submission.time = wall_clock_ms() / 1000;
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

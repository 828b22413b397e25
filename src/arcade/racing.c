#include "arcade/racing.h"

#include "arcade/db/quota.h"
#include "arcade/db/shared_level.h"

enum { USUAL_ROUNDS = 3 };

static const Quota openings = {"rooms opened in an hour", 30, 60};

static WorkCode next_work(Guest *guest)
{
    const Shelf shelf = guest_shelf(guest);
    return works_least_played(&shelf).code;
}

/* One that has been begun runs its course, even if the host has changed the length of a round. */
static Round public_round(Guest *guest, int64_t now_ms)
{
    const Round latest = rounds_latest(&guest->database, &(Match){0});
    if (now_ms >= latest.start_ms && now_ms < latest.next_ms)
        return latest;
    Round round = round_at(&guest->catalogue, guest->rules.race, now_ms, next_work(guest));
    if (latest.next_ms > round.start_ms && latest.next_ms <= now_ms)
        round.start_ms = latest.next_ms;
    return round;
}

RaceState racing_read(Guest *guest, RoomId room)
{
    RaceState race = {.now_ms = wall_clock_ms()};
    const Round *round = &race.round;
    if (room)
        race.room = rooms_find(&guest->database, room);
    if (race.room.match.begun_ms)
        race.round = rounds_latest(&guest->database, &race.room.match);
    else if (!room)
        race.round = public_round(guest, race.now_ms);
    race.phase = race.now_ms < round->end_ms    ? (round->id ? RACE_RACING : RACE_WAITING)
                 : race.now_ms < round->next_ms ? RACE_STANDINGS
                 : race.room.rounds_left > 0    ? RACE_WAITING
                                                : RACE_LOBBY;
    return race;
}

Round racing_next_round(Guest *guest, const RaceState *race)
{
    const Room *room = &race->room;
    if (!room->id)
        return round_at(&guest->catalogue, guest->rules.race, race->round.next_ms,
                        next_work(guest));
    if (!room->rounds_left && race->phase != RACE_LOBBY)
        return (Round){0};
    Round round = round_from(room->race, race->now_ms + COUNTDOWN_MS);
    round.match = room->match;
    round.number = race->round.number + 1;
    round.level = room->pick_count
                      ? level_id_parse(span_of(
                            room->picks[wrap_int(-room->rounds_left, room->pick_count)].text))
                      : rotation_level(&guest->catalogue, room->race.source, room->turn,
                                       day_today(), next_work(guest));
    return round;
}

static bool is_generated(const LevelId *id)
{
    return id->origin == ORIGIN_DAILY || id->origin == ORIGIN_RACE;
}

/* Another may have got there first. A room passes over a level that has left its pack. */
static void add_round(Guest *guest, RoomId room, const Round *round, const PackLevel *level)
{
    Database *database = &guest->database;
    database_begin(database);
    RaceState race = racing_read(guest, room);
    if (race.phase == RACE_WAITING && level)
        rounds_add(database, round, level);
    if (race.phase == RACE_WAITING && level && round->level.origin == ORIGIN_WORKSHOP)
        works_count_race(database, work_code_of(round->level.name));
    if (race.phase == RACE_WAITING && room) {
        race.room.turn++;
        race.room.rounds_left--;
        rooms_save(database, &race.room);
    }
    database_end(database, &(Message){""}); /* or else it is tried again */
}

void racing_begin_round(Guest *guest, const RaceState *race)
{
    if (race->room.id && race->room.owner != guest->player.id)
        return;
    guest_reload(guest);
    const RaceState now = racing_read(guest, race->room.id);
    const Round round = now.room.id ? racing_next_round(guest, &now) : now.round;
    PackLevel level;
    if (now.phase != RACE_WAITING)
        return;
    const bool is_loaded = catalogue_load(&guest->catalogue, &round.level, &level);
    if (is_loaded || !is_generated(&round.level))
        add_round(guest, now.room.id, &round, is_loaded ? &level : NULL);
    else
        shared_level_order(&guest->catalogue, &round.level);
    level_free(&level.level);
}

static int count_players(const Guest *guest, RoomId room)
{
    Crowd crowd = presence_table_room(&guest->presences, room);
    const int count = crowd.count;
    crowd_free(&crowd);
    return count;
}

static bool open_room(Guest *guest, const char *name, Room *room, Message *why)
{
    Database *database = &guest->database;
    if (!names_admit(database, name, why) ||
        !quota_check(database, openings, guest->player.folder, why))
        return false;
    if (day_parse(span_of(name), &(Day){0}))
        return message_set(why, "A room may not be named after a date.");
    quota_spend(database, openings, guest->player.folder);
    *room = (Room){.owner = guest->player.id,
                   .race = guest->rules.race,
                   .rounds = USUAL_ROUNDS,
                   .turn = wall_clock_ms() / 1000};
    span_copy(span_of(name), room->match.room, sizeof room->match.room);
    rooms_save(database, room);
    return true;
}

static bool may_join(Guest *guest, const Room *room, Message *why)
{
    if (rooms_has_sent_out(&guest->database, room->id, guest->player.id))
        return message_set(why, "You have been sent out of the room %s.", room->match.room);
    return count_players(guest, room->id) < MAX_ROOM_PLAYERS ||
           message_set(why, "That room is full: the limit is %d.", MAX_ROOM_PLAYERS);
}

/* They show in it before it is committed, so that the next to come does not find it empty. */
bool racing_enter_room(Guest *guest, const char *name, Message *why)
{
    Database *database = &guest->database;
    guest_show_room(guest, 0);
    guest_begin_request(guest);
    for (Room room = {0}; (room = rooms_after(database, room.id)).id;)
        if (count_players(guest, room.id) == 0)
            rooms_close(database, room.id);
    Room room = rooms_named(database, name);
    const bool is_welcome =
        room.id ? may_join(guest, &room, why) : open_room(guest, name, &room, why);
    guest_show_room(guest, is_welcome ? room.id : 0);
    if (guest_end_request(guest, is_welcome, why))
        return true;
    guest_show_room(guest, 0);
    return false;
}

void racing_mind_room(Guest *guest, Room *room)
{
    Crowd crowd = presence_table_room(&guest->presences, room->id);
    bool takes_over = crowd.count > 0 && crowd.sitters[0].seat == guest->seat;
    for (int i = 0; i < crowd.count; i++)
        takes_over &= crowd.sitters[i].presence.player != room->owner;
    crowd_free(&crowd);
    if (!takes_over)
        return;
    database_begin(&guest->database);
    Room taken = rooms_find(&guest->database, room->id);
    taken.owner = guest->player.id;
    if (taken.id)
        rooms_save(&guest->database, &taken);
    if (database_end(&guest->database, &(Message){""}))
        *room = taken;
}

static bool is_owner(const Guest *guest, const Room *room, Message *why)
{
    return room->owner == guest->player.id ||
           message_set(why, "Only the room's owner can do that.");
}

/* A level that is skipped scores nothing. Unless it was picked, another is raced in its place. */
static void carry_out(Database *database, const RaceState *race, Room *room, RoomOrder order)
{
    if (order == ORDER_BEGIN && race->phase == RACE_LOBBY) {
        room->match.begun_ms = race->now_ms;
        room->rounds_left = room->pick_count ? room->pick_count : room->rounds;
    } else if (order == ORDER_STOP) {
        room->rounds_left = 0;
    } else if (order == ORDER_SKIP && race->phase == RACE_RACING) {
        room->rounds_left += !room->pick_count;
    }
    if (race->phase == RACE_STANDINGS && (order == ORDER_NEXT || order == ORDER_STOP))
        rounds_cut_short(database, race->round.id);
    if (race->phase == RACE_RACING && (order == ORDER_SKIP || order == ORDER_STOP))
        rounds_delete(database, race->round.id);
    rooms_save(database, room);
}

bool racing_order(Guest *guest, Room *room, RoomOrder order, Message *why)
{
    guest_begin_request(guest);
    const RaceState race = racing_read(guest, room->id);
    const bool may = is_owner(guest, &race.room, why);
    room->match = race.room.match;
    room->turn = race.room.turn;
    room->rounds_left = race.room.rounds_left;
    if (may)
        carry_out(&guest->database, &race, room, order);
    return guest_end_request(guest, may, why);
}

bool racing_send_out(Guest *guest, const Room *room, PlayerId player, Message *why)
{
    guest_begin_request(guest);
    const Room stored = rooms_find(&guest->database, room->id);
    const bool may = is_owner(guest, &stored, why);
    if (may)
        rooms_send_out(&guest->database, room->id, player);
    return guest_end_request(guest, may, why);
}

static bool is_listed(Guest *guest, const Room *room)
{
    return room->is_listed && !names_have_blocked_word(&guest->database, room->match.room);
}

Room racing_next_listed(Guest *guest, RoomId after, int *players)
{
    Room room = {.id = after};
    while ((room = rooms_after(&guest->database, room.id)).id)
        if (is_listed(guest, &room) && (*players = count_players(guest, room.id)) > 0)
            break;
    return room;
}

void racing_leave_out_unlisted(Guest *guest, Crowd *crowd)
{
    const int everyone = crowd->count;
    crowd->count = 0;
    for (int i = 0; i < everyone; i++) {
        const RoomId id = crowd->sitters[i].presence.room;
        const Room room = id ? rooms_find(&guest->database, id) : (Room){0};
        if (!id || is_listed(guest, &room))
            crowd->sitters[crowd->count++] = crowd->sitters[i];
    }
}

#include "arcade/commands/answer.h"

#include "arcade/account.h"
#include "arcade/commands/results.h"
#include "arcade/commands/score_text.h"
#include "arcade/commands/work_text.h"
#include "arcade/host/sshd_config.h"
#include "arcade/racing.h"
#include "base/json.h"

/* The public round that is on, or else the next. */
typedef struct {
    LevelId level;
    Message title;
    bool is_on;
    int64_t now_ms, until_ms; /* when it ends, or else starts */
} Fixture;

static Fixture fixture_of(Guest *guest)
{
    const RaceState race = racing_read(guest, 0);
    const bool is_on = race.phase != RACE_STANDINGS;
    const Round round = is_on ? race.round : racing_next_round(guest, &race);
    return (Fixture){round.level, round_title(&guest->catalogue, &round), is_on, race.now_ms,
                     is_on ? round.end_ms : race.round.next_ms};
}

static void write_who(Buffer *out, Guest *guest, const Crowd *crowd)
{
    const Fixture fixture = fixture_of(guest);
    for (int i = 0; i < crowd->count; i++)
        buffer_printf(out, "%-16s  %s\n", crowd->sitters[i].presence.name,
                      presence_doing(&crowd->sitters[i].presence).text);
    if (crowd->count == 0)
        buffer_puts(out, "Nobody is here.\n");
    buffer_printf(out, "The %s is on %s, and %s in %s.\n", fixture.is_on ? "race" : "next race",
                  fixture.title.text, fixture.is_on ? "ends" : "starts",
                  countdown_to(fixture.until_ms, fixture.now_ms).text);
    int players = 0;
    for (Room room = {0}; (room = racing_next_listed(guest, room.id, &players)).id;)
        buffer_printf(out, "The room %s is open, with %d in it.\n", room.match.room, players);
}

static void write_who_json(Buffer *out, Guest *guest, const Crowd *crowd)
{
    static const char *const activities[ACTIVITY_COUNT] = {"menus", "playing", "racing", "watching",
                                                           "making"};
    const Fixture fixture = fixture_of(guest);
    json_open(out, "players", '[');
    for (int i = 0; i < crowd->count; i++) {
        const Presence *other = &crowd->sitters[i].presence;
        json_open(out, NULL, '{');
        json_text(out, "name", other->name);
        json_text(out, "activity", activities[other->activity]);
        json_text(out, "level", other->revision ? other->level : "");
        json_text(out, "title", other->revision ? other->title : "");
        json_bool(out, "in_room", other->room != 0);
        json_close(out, '}');
    }
    json_close(out, ']');
    json_open(out, "race", '{');
    json_text(out, "level", level_id_text(&fixture.level).text);
    json_text(out, "title", fixture.title.text);
    json_bool(out, "is_on", fixture.is_on);
    json_text(out, "until", time_stamp(fixture.until_ms).text);
    json_close(out, '}');
    json_open(out, "rooms", '[');
    int players = 0;
    for (Room room = {0}; (room = racing_next_listed(guest, room.id, &players)).id;) {
        json_open(out, NULL, '{');
        json_text(out, "name", room.match.room);
        json_whole(out, "players", players);
        json_close(out, '}');
    }
    json_close(out, ']');
}

static bool answer_who(Buffer *out, Guest *guest, bool is_json, Message *why)
{
    if (!guest->presences.file &&
        !presence_table_open(&guest->presences, guest->arcade, NO_SEAT, why))
        return false;
    Crowd crowd = presence_table_crowd(&guest->presences, NO_SEAT, false);
    (is_json ? write_who_json : write_who)(out, guest, &crowd);
    crowd_free(&crowd);
    return true;
}

static bool answer_link(Buffer *out, Guest *guest, const char *code, Message *why)
{
    LinkCode made;
    if (!guest->key[0])
        return message_set(why, "That needs an SSH key.");
    if (!(code[0] ? account_link(guest, code, why) : account_make_code(guest, &made, why)))
        return false;
    if (code[0])
        buffer_printf(out, "This key is now %s too.\n",
                      players_with_key(&guest->database, guest->key).name);
    else
        buffer_printf(out, "%s\n", made.text);
    return true;
}

static void write_about(Buffer *out, const HouseRules *rules, bool is_json)
{
    if (!is_json) {
        buffer_printf(out, "%s\n", rules->name[0] ? rules->name : "A grapnel arcade");
        house_rules_write_about(out, rules);
        return;
    }
    json_text(out, "name", rules->name);
    json_text(out, "message", rules->message);
    json_open(out, "rules", '[');
    for (Lines lines = lines_of(span_of_buffer(&rules->rules)); lines_next(&lines);)
        if (lines.line.length > 0)
            json_text(out, NULL, path_of("%.*s", (int)lines.line.length, lines.line.at).text);
    json_close(out, ']');
}

static bool answer(Buffer *out, Guest *guest, const GuestRequest *request, Message *why)
{
    switch (request->ask) {
    case ASK_WHO:
        return answer_who(out, guest, request->is_json, why);
    case ASK_SCORES:
        return score_text_write(out, guest, request->level, request->is_json, why);
    case ASK_REPLAY:
        return score_text_write_replay(out, guest, request, why);
    case ASK_LINK:
        return answer_link(out, guest, request->name, why);
    case ASK_LEVELS:
        return work_text_write_list(out, guest, request->level, request->is_json, why);
    case ASK_MAP:
        return work_text_write_map(out, guest, request->level, why);

    case ASK_RESULTS:
        results_write(out, &guest->database, request->name, request->day, request->is_json);
        return true;
    case ASK_ABOUT:
        write_about(out, &guest->rules, request->is_json);
        return true;
    default:
        guest_request_write_help(out);
        buffer_printf(out, "\n%s", sshd_timing_tip);
        return true;
    }
}

bool text_command_answer(Buffer *out, Guest *guest, const GuestRequest *request, Message *why)
{
    if (request->is_json)
        json_open(out, NULL, '{');
    const bool is_answered = answer(out, guest, request, why);
    if (request->is_json)
        buffer_puts(out, "}\n");
    return database_check(&guest->database, why) && is_answered;
}

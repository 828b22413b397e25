#include "arcade/text_commands.h"

#include <string.h>

#include "arcade/db/ranking.h"
#include "base/text.h"
#include "format/units.h"

static const char help[] =
    "With no command, ssh opens the game's title. These go straight to a screen, with ssh -t:\n"
    "  race               join the race\n"
    "  daily              play today's level\n"
    "  watch [NAME]       follow a player live\n"
    "These print text:\n"
    "  who                who is here, and what the race is on\n"
    "  scores             the top ten of every level\n"
    "  scores LEVEL       one table, with your own row; also overall, daily, a date, or records\n"
    "  replay LEVEL NAME  that player's best run, to save and open with grapnel replay\n";

bool guest_request_parse(const char *command, GuestRequest *request)
{
    static const char *const words[ASK_COUNT] = {"",    "race",   "daily",  "watch",
                                                 "who", "scores", "replay", "help"};
    Span rest = span_trim(span_of(command ? command : ""));
    const Span word = span_word(&rest);
    Span level = span_trim(rest);
    Message ignored;
    *request = (GuestRequest){0};
    while (request->ask < ASK_COUNT && !span_is(word, words[request->ask]))
        request->ask++;
    if (request->ask == ASK_WATCH || request->ask == ASK_REPLAY) {
        const char *end = level.at + level.length;
        while (level.length > 0 && level.at[level.length - 1] != ' ')
            level.length--;
        span_copy((Span){level.at + level.length, (size_t)(end - level.at) - level.length},
                  request->name, sizeof request->name);
    }
    span_copy(span_trim(level), request->level, sizeof request->level);
    if (request->name[0] && !nickname_check(request->name, &ignored))
        return false;
    return request->ask == ASK_REPLAY
               ? request->level[0] != '\0'
               : request->ask == ASK_SCORES || (request->ask < ASK_COUNT && !request->level[0]);
}

/* A level's title is its author's text. */
static void write_heading(Buffer *out, const PackEntry *level, const char *remark)
{
    text_add_printable(out, level->title);
    buffer_puts(out, " (");
    buffer_puts(out, level_id_text(&level->id).text);
    buffer_printf(out, ")%s\n", remark);
}

static bool write_who(Buffer *out, Guest *guest, Message *why)
{
    if (!presence_table_open(&guest->presences, guest->arcade, NO_SEAT, why))
        return false;
    const int64_t now_ms = wall_clock_ms();
    const Round round = guest_round(guest, now_ms);
    const Round next = guest_round(guest, round.next_ms);
    const bool is_over = now_ms >= round.end_ms;
    Crowd crowd = presence_table_crowd(&guest->presences, NO_SEAT, false);
    for (int i = 0; i < crowd.count; i++)
        buffer_printf(out, "%-16s  %s\n", crowd.sitters[i].presence.name,
                      presence_doing(&crowd.sitters[i].presence).text);
    if (crowd.count == 0)
        buffer_puts(out, "Nobody is here.\n");
    crowd_free(&crowd);
    buffer_printf(out, "The %s is on %s, and %s in %s.\n", is_over ? "next race" : "race",
                  round_title(&guest->catalogue, is_over ? &next : &round).text,
                  is_over ? "starts" : "ends",
                  countdown_to(is_over ? round.next_ms : round.end_ms, now_ms).text);
    return true;
}

/* Scripts read this, so its rows have three columns and no marks. */
static void write_top(Buffer *out, const PackEntry *level, const Ranking *ranking,
                      const char *remark)
{
    if (ranking->count)
        write_heading(out, level, remark);
    for (const Rank *rank = ranking->top; rank < ranking->top + ranking->count; rank++) {
        char clock[CLOCK_SIZE];
        buffer_printf(out, "  %2d  %-16s %9s\n", rank->place, rank->name,
                      time_text(rank->ticks, clock));
    }
}

static void write_every_top(Buffer *out, Guest *guest)
{
    for (int number = 0; number <= guest->catalogue.pack_count; number++) {
        const Pack *pack = catalogue_pack(&guest->catalogue, number);
        for (const PackEntry *level = pack->entries; level < pack->entries + pack_length(pack);
             level++) {
            const Ranking present = ranking_of_level(&guest->database, level->id.revision, 0);
            const Ranking earlier = ranking_before_redrawing(&guest->database, &level->id, 0);
            write_top(out, level, &present, "");
            write_top(out, level, &earlier, ", before it was redrawn");
        }
    }
    if (out->length == 0)
        buffer_puts(out, "No scores yet. Be the first!\n");
}

static void write_table(Buffer *out, const Ranking *ranking, RankText (*value_of)(const Rank *))
{
    Rank rows[RANKING_PLACES + 1];
    const int count = ranking_rows(ranking, COUNT_OF(rows), rows);
    for (int i = 0; i < count; i++) {
        buffer_printf(out, "%4d  %-16s %10s", rows[i].place, rows[i].name, value_of(&rows[i]).text);
        if (rows[i].place == ranking->own.place)
            buffer_printf(out, "  you, %s", rank_place_text(ranking).text);
        else
            buffer_truncate(out, out->length - !rows[i].no_releases);
        buffer_puts(out, "\n");
    }
    if (count == 0)
        buffer_puts(out, "Nobody has set a time yet.\n");
    if (ranks_have_mark(rows, count))
        buffer_puts(out, NO_RELEASES_LEGEND "\n");
}

static void write_records(Buffer *out, Guest *guest)
{
    const Feed feed = ranking_feed(&guest->database, FEED_LENGTH);
    for (const NewRecord *record = feed.records; record < feed.records + feed.count; record++)
        buffer_printf(out, "%11s  %-16s %10s %s (%s)\n",
                      record_age_text(record, wall_clock_ms()).text, record->rank.name,
                      rank_time_text(&record->rank).text, record->title,
                      level_id_text(&record->level).text);
    if (feed.count == 0)
        buffer_puts(out, "No record has been set yet.\n");
}

/* On true, the level must be freed. */
static bool find_level(const Guest *guest, const char *words, PackLevel *loaded, Message *why)
{
    const LevelId id = catalogue_search(&guest->catalogue, words);
    if (catalogue_load(&guest->catalogue, &id, loaded))
        return true;
    level_free(&loaded->level);
    if (id.origin == ORIGIN_DAILY || id.origin == ORIGIN_RACE)
        return message_set(why, "Nobody has played %s yet.", level_id_text(&id).text);
    return message_set(why, "There is no level '%.*s' here. 'scores' lists those that have times.",
                       SPAN_SHOWN(span_of(words)));
}

static bool write_scores(Buffer *out, Guest *guest, const char *what, Message *why)
{
    Database *database = &guest->database;
    PackLevel loaded;
    const PackEntry *level = &loaded.entry;
    if (!what[0]) {
        write_every_top(out, guest);
    } else if (span_is(span_of(what), "records")) {
        write_records(out, guest);
    } else if (span_is(span_of(what), "overall")) {
        const Ranking all = ranking_overall(database, guest->catalogue.campaign, guest->player.id);
        buffer_puts(out, "Overall: most of the campaign's levels won, then least time\n");
        write_table(out, &all, rank_total_text);
    } else if (find_level(guest, what, &loaded, why)) {
        level_free(&loaded.level);
        const Ranking present = ranking_of_level(database, level->id.revision, guest->player.id);
        const Ranking earlier = ranking_before_redrawing(database, &level->id, guest->player.id);
        write_heading(out, level, "");
        write_table(out, &present, rank_time_text);
        if (earlier.count) {
            write_heading(out, level, ", before it was redrawn");
            write_table(out, &earlier, rank_time_text);
        }
    } else {
        return false;
    }
    return database_check(database, why);
}

/* A comment in a host's map could hold anything, and this may be going to a terminal. */
static bool is_plain_text(const Buffer *text)
{
    Buffer printable = {0};
    Buffer spaced = {0};
    for (size_t i = 0; i < text->length; i++) {
        const char *at = buffer_text(text) + i;
        buffer_add(&spaced, *at == '\n' || *at == '\t' ? " " : at, 1);
    }
    text_add_printable(&printable, buffer_text(&spaced));
    const bool is_same = strcmp(buffer_text(&printable), buffer_text(&spaced)) == 0;
    buffer_free(&printable);
    buffer_free(&spaced);
    return is_same;
}

/* A run that was set on a twin of that level is given as a run of the level that was asked for. */
static Buffer replay_on(Database *database, ScoreId score, const PackLevel *level)
{
    const LevelIdText name = level_id_text(&level->entry.id);
    Replay replay;
    Buffer text = {0};
    if (scores_load_replay(database, score, &replay)) {
        const Level *map =
            replay.level.revision == level->level.revision ? &level->level : &replay.level;
        Playback end = playback_start_recorded(&map->map, &replay.script);
        playback_finish(&end, &replay.script);
        text = replay_text(name.text, replay.kind, map, &replay.script, &end);
    }
    replay_free(&replay);
    return text;
}

static bool write_replay(Buffer *out, Guest *guest, const char *words, const char *name,
                         Message *why)
{
    Database *database = &guest->database;
    const Account player = players_named(database, name);
    PackLevel level;
    if (!find_level(guest, words, &level, why))
        return false;
    const LevelId *id = &level.entry.id;
    const ScoreId present = scores_find(database, player.id, id->revision);
    const ScoreId score = present ? present : scores_find_by_name(database, player.id, id);
    *out = replay_on(database, score, &level);
    level_free(&level.level);
    if (!database_check(database, why))
        return false;
    if (!player.id)
        return message_set(why, "Nobody here is called '%.*s'.", SPAN_SHOWN(span_of(name)));
    if (score && out->length == 0)
        return message_set(why, "That run is damaged, or the arcade has lost its map.");
    if (out->length == 0)
        return message_set(why, "%s has no time on %s.", player.name, level_id_text(id).text);
    return is_plain_text(out) ||
           message_set(why, "That level's map has control characters in it, so it is not sent.");
}

bool text_command_answer(Buffer *out, Guest *guest, const GuestRequest *request, Message *why)
{
    if (request->ask == ASK_WHO)
        return write_who(out, guest, why);
    if (request->ask == ASK_SCORES)
        return write_scores(out, guest, request->level, why);
    if (request->ask == ASK_REPLAY)
        return write_replay(out, guest, request->level, request->name, why);
    buffer_printf(out, "%s\n%s", help, sshd_timing_tip);
    return true;
}

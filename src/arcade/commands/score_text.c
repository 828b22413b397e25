#include "arcade/commands/score_text.h"

#include "arcade/commands/rank_json.h"
#include "base/json.h"
#include "base/text.h"
#include "format/units.h"

/* A level's title is its author's text. */
static void write_heading(Buffer *out, const PackEntry *level, const char *remark)
{
    text_add_printable(out, level->title);
    buffer_puts(out, " (");
    buffer_puts(out, level_id_text(&level->id).text);
    buffer_printf(out, ")%s\n", remark);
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

static void write_level_json(Buffer *out, Database *database, const PackEntry *level)
{
    Ranking marked = ranking_of_marked(database, level->id.revision);
    for (int i = 0; i < marked.count; i++)
        marked.top[i].place = 0;
    const Ranking tables[] = {ranking_of_level(database, level->id.revision, 0),
                              ranking_before_redrawing(database, &level->id, 0), marked,
                              ranking_of_pairs(database, level->id.revision, 0)};
    static const char *const keys[COUNT_OF(tables)] = {"scores", "earlier", "marked", "pairs"};
    json_text(out, "level", level_id_text(&level->id).text);
    json_text(out, "title", level->title);
    for (int i = 0; i < COUNT_OF(tables); i++)
        rank_json_write(out, keys[i], tables[i].top, tables[i].count, NULL);
}

static void write_level_top(Buffer *out, Database *database, const PackEntry *level, bool is_json)
{
    if (is_json) {
        json_open(out, NULL, '{');
        write_level_json(out, database, level);
        json_close(out, '}');
        return;
    }
    const Ranking present = ranking_of_level(database, level->id.revision, 0);
    const Ranking earlier = ranking_before_redrawing(database, &level->id, 0);
    const Ranking pairs = ranking_of_pairs(database, level->id.revision, 0);
    write_top(out, level, &present, "");
    write_top(out, level, &pairs, ", in pairs");
    write_top(out, level, &earlier, ", before it was redrawn");
}

static void write_every_top(Buffer *out, Guest *guest, bool is_json)
{
    if (is_json)
        json_open(out, "levels", '[');
    for (int number = 0; catalogue_pack(&guest->catalogue, number); number++) {
        const Pack *pack = catalogue_pack(&guest->catalogue, number);
        for (int i = 0; i < pack_length(pack); i++)
            write_level_top(out, &guest->database, &pack->entries[i], is_json);
    }
    if (is_json)
        json_close(out, ']');
    else if (out->length == 0)
        buffer_puts(out, "No scores yet. Be the first!\n");
}

static void write_level(Buffer *out, Guest *guest, const PackEntry *level)
{
    Database *database = &guest->database;
    const Ranking present = ranking_of_level(database, level->id.revision, guest->player.id);
    const Ranking earlier = ranking_before_redrawing(database, &level->id, guest->player.id);
    const Ranking marked = ranking_of_marked(database, level->id.revision);
    const Ranking pairs = ranking_of_pairs(database, level->id.revision, guest->player.id);
    if (pairs.count) {
        write_heading(out, level, ", in pairs");
        write_table(out, &pairs, rank_time_text);
    }
    if (present.count || !pairs.count) {
        write_heading(out, level, "");
        write_table(out, &present, rank_time_text);
    }
    for (int i = 0; i < marked.count; i++) {
        char clock[CLOCK_SIZE];
        buffer_printf(out, "   ?  %-16s %9s\n", marked.top[i].name,
                      time_text(marked.top[i].ticks, clock));
    }
    if (marked.count)
        buffer_puts(out, MARKED_LEGEND "\n");
    if (earlier.count) {
        write_heading(out, level, ", before it was redrawn");
        write_table(out, &earlier, rank_time_text);
    }
}

static void write_records(Buffer *out, const Feed *feed)
{
    for (const NewRecord *record = feed->records; record < feed->records + feed->count; record++)
        buffer_printf(out, "%11s  %-16s %10s %s (%s)\n",
                      record_age_text(record, wall_clock_ms()).text, record->rank.name,
                      rank_time_text(&record->rank).text, record->title,
                      level_id_text(&record->level).text);
    if (feed->count == 0)
        buffer_puts(out, "No record has been set yet.\n");
}

static void write_records_json(Buffer *out, const Feed *feed)
{
    json_open(out, "records", '[');
    for (const NewRecord *record = feed->records; record < feed->records + feed->count; record++) {
        json_open(out, NULL, '{');
        json_text(out, "set", time_stamp(record->time * 1000).text);
        json_text(out, "level", level_id_text(&record->level).text);
        json_text(out, "title", record->title);
        rank_json_write_fields(out, &record->rank);
        json_close(out, '}');
    }
    json_close(out, ']');
}

static void write_overall(Buffer *out, Guest *guest, bool is_json)
{
    const Ranking all =
        ranking_overall(&guest->database, guest->catalogue.campaign, guest->player.id);
    if (is_json) {
        rank_json_write(out, "overall", all.top, all.count, "levels");
        return;
    }
    buffer_puts(out, "Overall: most of the campaign's levels won, then least time\n");
    write_table(out, &all, rank_total_text);
}

bool score_text_find_level(const Catalogue *catalogue, const char *words, PackLevel *loaded,
                           Message *why)
{
    const LevelId id = catalogue_search(catalogue, words);
    if (catalogue_load(catalogue, &id, loaded))
        return true;
    level_free(&loaded->level);
    if (id.origin == ORIGIN_DAILY || id.origin == ORIGIN_RACE)
        return message_set(why, "Nobody has played %s yet.", level_id_text(&id).text);
    return message_set(why, "There is no level '%.*s' here. 'scores' lists those that have times.",
                       SPAN_SHOWN(span_of(words)));
}

bool score_text_write(Buffer *out, Guest *guest, const char *what, bool is_json, Message *why)
{
    PackLevel loaded;
    if (!what[0]) {
        write_every_top(out, guest, is_json);
    } else if (span_is(span_of(what), "records")) {
        const Feed feed = ranking_feed(&guest->database, FEED_LENGTH);
        (is_json ? write_records_json : write_records)(out, &feed);
    } else if (span_is(span_of(what), "overall")) {
        write_overall(out, guest, is_json);
    } else if (score_text_find_level(&guest->catalogue, what, &loaded, why)) {
        level_free(&loaded.level);
        if (is_json)
            write_level_json(out, &guest->database, &loaded.entry);
        else
            write_level(out, guest, &loaded.entry);
    } else {
        return false;
    }
    return true;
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

bool score_text_write_run(Buffer *out, Database *database, ScoreId score, const PackLevel *level,
                          Message *why)
{
    *out = replay_on(database, score, level);
    if (out->length == 0)
        return message_set(why, "That run is damaged, or the arcade has lost its map.");
    /* A comment in a host's map could hold anything, and this may be going to a terminal. */
    return text_is_plain(span_of_buffer(out)) ||
           message_set(why, "That level's map has control characters in it, so it is not sent.");
}

static bool find_player(Database *database, const char *name, Account *player, Message *why)
{
    *player = players_named(database, name);
    return player->id ||
           message_set(why, "Nobody here is called '%.*s'.", SPAN_SHOWN(span_of(name)));
}

bool score_text_write_replay(Buffer *out, Guest *guest, const GuestRequest *request, Message *why)
{
    Database *database = &guest->database;
    Account player;
    Account partner = {0};
    PackLevel loaded;
    if (!find_player(database, request->name, &player, why) ||
        (request->partner[0] && !find_player(database, request->partner, &partner, why)) ||
        !score_text_find_level(&guest->catalogue, request->level, &loaded, why))
        return false;
    const ScoreId score = scores_find(database, player.id, partner.id, &loaded.entry.id);
    const bool is_written = (score || message_set(why, "%s has no time%s%s on %s.", player.name,
                                                  partner.id ? " with " : "", partner.name,
                                                  level_id_text(&loaded.entry.id).text)) &&
                            score_text_write_run(out, database, score, &loaded, why);
    level_free(&loaded.level);
    return is_written;
}

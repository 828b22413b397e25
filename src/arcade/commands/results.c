#include "arcade/commands/results.h"

#include <stdlib.h>

#include "arcade/commands/rank_json.h"
#include "arcade/db/rooms.h"
#include "base/json.h"

static void write_rows(Buffer *out, const RankList *list, bool has_points)
{
    for (int i = 0; i < list->count; i++) {
        const Rank *rank = &list->ranks[i];
        buffer_printf(out, "%4d  %-16s %10s", rank->place, rank->name, rank_time_text(rank).text);
        if (has_points)
            buffer_printf(out, " %3d point%s", rank->tally, rank->tally == 1 ? "" : "s");
        else
            buffer_truncate(out, out->length - !rank->no_releases);
        buffer_puts(out, "\n");
    }
}

static void write_round(Buffer *out, Database *database, const Round *round, bool is_json)
{
    const RankList list = ranking_list_round(database, round->id);
    const bool is_over = wall_clock_ms() >= round->end_ms;
    const bool is_in_room = round->match.begun_ms != 0;
    if (is_json) {
        json_open(out, NULL, '{');
        json_text(out, "started", time_stamp(round->start_ms).text);
        json_text(out, "match", is_in_room ? time_stamp(round->match.begun_ms).text : "");
        json_text(out, "level", level_id_text(&round->level).text);
        json_text(out, "title", round->title);
        json_bool(out, "is_over", is_over);
        rank_json_write(out, "times", list.ranks, list.count, is_in_room ? "points" : NULL);
        json_close(out, '}');
    } else {
        buffer_printf(out, "%s  ", time_stamp(round->start_ms).text);
        if (is_in_room)
            buffer_printf(out, "Round %d: ", round->number);
        buffer_printf(out, "%s%s\n", round->title, is_over ? "" : ", so far");
        write_rows(out, &list, is_in_room);
    }
    free(list.ranks);
}

static void write_match(Buffer *out, Database *database, const Match *match, bool is_json)
{
    const RankList list = ranking_list_match(database, match);
    const Room room = rooms_named(database, match->room);
    const bool is_over = wall_clock_ms() >= rounds_latest(database, match).end_ms &&
                         (room.match.begun_ms != match->begun_ms || room.rounds_left == 0);
    if (is_json) {
        json_open(out, NULL, '{');
        json_text(out, "match", time_stamp(match->begun_ms).text);
        json_bool(out, "is_over", is_over);
        rank_json_write(out, "totals", list.ranks, list.count, "points");
        json_close(out, '}');
    } else {
        buffer_printf(out, "%s%s  The match in %s%s\n", out->length ? "\n" : "",
                      time_stamp(match->begun_ms).text, match->room, is_over ? "" : ", so far");
        write_rows(out, &list, true);
    }
    free(list.ranks);
}

void results_write(Buffer *out, Database *database, const char *room, Day day, bool is_json)
{
    const int64_t day_ms = DAY_SECONDS * 1000LL;
    Buffer matches = {0};
    Round round = {.start_ms = day ? (day + 1) * day_ms : INT64_MAX};
    if (is_json) {
        json_text(out, "room", room);
        json_open(out, "rounds", '[');
    }
    for (int left = day ? MOST_RESULTS_OF_A_DAY : LATEST_RESULTS; left > 0; left--) {
        const int64_t last_match_ms = round.match.begun_ms;
        round = rounds_before(database, room, round.start_ms);
        if (!round.id || round.start_ms < day * day_ms)
            break;
        if (round.match.begun_ms != last_match_ms)
            write_match(is_json ? &matches : out, database, &round.match, is_json);
        write_round(out, database, &round, is_json);
    }
    if (is_json)
        buffer_printf(out, "], \"matches\": [%s]", buffer_text(&matches));
    else if (out->length == 0)
        buffer_printf(out, "No results%s. They are kept for %d days.\n",
                      day ? " on that day" : " yet", RESULTS_KEPT_DAYS);
    buffer_free(&matches);
}

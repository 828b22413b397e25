#include "arcade/db/scores.h"

#include "arcade/db/copies.h"
#include "format/units.h"
#include "store/run_maps.h"

enum { KEPT_RECORDS = 200 };

void scores_name_level(Database *database, const LevelId *id)
{
    const LevelIdText name = level_id_text(id);
    database_run(database, "INSERT OR IGNORE INTO levels VALUES (?, ?)",
                 SQL_VALUES(sql_text(name.text), sql_revision(id->revision)));
}

ScoreId scores_find(Database *database, PlayerId player, PlayerId partner, const LevelId *id)
{
    const LevelIdText name = level_id_text(id);
    return database_run(
        database,
        "SELECT id FROM scores WHERE (player = ?1 OR partner = ?1) AND "
        "?4 IN (0, player + partner - ?1) AND standing IN ('best', 'pair') AND (revision = ?2 OR "
        "revision IN (SELECT revision FROM levels WHERE name = ?3)) ORDER BY revision != ?2, ticks",
        SQL_VALUES(sql_int(player), sql_revision(id->revision), sql_text(name.text),
                   sql_int(partner)));
}

void scores_find_best(Database *database, PlayerId player, Revision revision)
{
#define THEIRS "FROM scores WHERE player = ?1 AND revision = ?2 AND standing "
#define FAIR "IN ('best', 'spare') ORDER BY ticks, id "
    const SqlValue *values = SQL_VALUES(sql_int(player), sql_revision(revision));
    const SqlValue best = sql_int(database_run(database, "SELECT id " THEIRS FAIR, values));
    database_run(database,
                 "UPDATE scores SET standing = CASE id WHEN ?3 THEN 'best' ELSE 'spare' END "
                 "WHERE id IN (SELECT id " THEIRS FAIR ")",
                 SQL_VALUES(values[0], values[1], best));
    database_run(
        database,
        "DELETE FROM scores WHERE id IN (SELECT id " THEIRS FAIR "LIMIT -1 OFFSET ?3) OR "
        "id IN (SELECT id " THEIRS "= 'marked' ORDER BY ticks, id LIMIT -1 OFFSET ?4)",
        SQL_VALUES(values[0], values[1], sql_int(KEPT_FAIR_RUNS), sql_int(KEPT_MARKED_RUNS)));
}

/* Such as "Ada: 0:12.35 on first-swing". */
static Message describe(Database *database, ScoreId score, const char *level)
{
    const SqlValue *values = SQL_VALUES(sql_int(score));
    const Account player = players_with_id(
        database, database_run(database, "SELECT player FROM scores WHERE id = ?", values));
    char clock[CLOCK_SIZE];
    Message words;
    time_text((int)database_run(database, "SELECT ticks FROM scores WHERE id = ?", values), clock);
    message_set(&words, "%s: %s on %s", player.name, clock, level);
    return words;
}

void scores_announce(Database *database, ScoreId score, const char *level, const char *title,
                     int64_t time, Message *news)
{
    if (!database_change(database,
                         "INSERT INTO records SELECT NULL, ?2, player, ?3, ?4, revision, ticks, "
                         "no_releases FROM scores AS run "
                         "WHERE id = ?1 AND id = (SELECT id FROM scores WHERE revision = "
                         "run.revision AND standing = 'best' ORDER BY ticks, id)",
                         SQL_VALUES(sql_int(score), sql_int(time), sql_text(level),
                                    sql_text(title[0] ? title : path_base(level)))))
        return;
    database_run(database, "DELETE FROM records WHERE id <= (SELECT max(id) FROM records) - ?",
                 SQL_VALUES(sql_int(KEPT_RECORDS)));
    message_set(news, "record %s", describe(database, score, level).text);
}

static void store_text(Database *database, ScoreId score, const Buffer *text)
{
    Buffer stored = run_maps_take_out(&database->run_maps, text);
    database_run(database, "INSERT OR REPLACE INTO replays VALUES (?, ?)",
                 SQL_VALUES(sql_int(score), sql_text(buffer_text(&stored))));
    buffer_free(&stored);
}

/* A marked run is worth keeping only if it would be their best. */
static bool is_worth_keeping(Database *database, const SqlValue *player_revision_ticks,
                             bool is_marked)
{
    const SqlValue *run = player_revision_ticks;
    return database_run(database,
                        "SELECT count(*) FROM scores WHERE player = ?1 AND revision = ?2 AND ticks "
                        "<= ?3 AND standing IN ('best', 'spare')",
                        run) < (is_marked ? 1 : KEPT_FAIR_RUNS) &&
           !database_run(database,
                         "SELECT 1 FROM scores WHERE player = ?1 AND revision = ?2 AND ticks = ?3 "
                         "AND (?4 OR standing != 'marked')",
                         SQL_VALUES(run[0], run[1], run[2], sql_int(is_marked)));
}

static void name_level(Database *database, const char *name, const Replay *replay)
{
    LevelId id = level_id_parse(span_of(name));
    id.revision = replay->level.revision;
    scores_name_level(database, &id);
}

static void keep(Database *database, const Submission *run, const Replay *replay,
                 const Buffer *text, Copied copied, Message *news)
{
    const char *level = run->level ? run->level : replay->played_as;
    const SqlValue *values = SQL_VALUES(sql_int(run->player), sql_revision(replay->level.revision),
                                        sql_int(replay->claim.ticks));
    name_level(database, level, replay);
    if (!is_worth_keeping(database, values, copied.is_copy))
        return;
    database_run(database,
                 "INSERT INTO scores (player, revision, ticks, no_releases, standing, since, "
                 "copied) VALUES (?, ?, ?, ?, ?, ?, ?)",
                 SQL_VALUES(values[0], values[1], values[2], sql_int(run->no_releases),
                            sql_text(copied.is_copy ? "marked" : "spare"), sql_now(),
                            sql_int(copied.player)));
    const ScoreId score = database_run(database, "SELECT last_insert_rowid()", NULL);
    store_text(database, score, text);
    if (copied.is_copy)
        message_set(news, "marked %s, with the keys of %s", describe(database, score, level).text,
                    copies_source(database, copied.player).text);
    scores_find_best(database, run->player, replay->level.revision);
    if (run->time)
        scores_announce(database, score, level, replay->level.name, run->time, news);
}

/* Each of the two offers it, and it bears the mark if either had no key releases. */
static void keep_for_pair(Database *database, const Submission *run, const Replay *replay,
                          const Buffer *text)
{
#define THE_PAIRS "revision = ?3 AND (player, partner) IN (VALUES (?1, ?2), (?2, ?1)) AND "
    const SqlValue *values =
        SQL_VALUES(sql_int(run->player), sql_int(run->partner),
                   sql_revision(replay->level.revision), sql_int(replay->claim.ticks));
    name_level(database, replay->played_as, replay);
    if (database_run(database, "SELECT 1 FROM players WHERE id = ?", SQL_VALUES(values[1])) &&
        !database_run(database,
                      "SELECT 1 FROM scores WHERE " THE_PAIRS
                      "(ticks = ?4 OR ticks < ?4 AND standing = 'pair')",
                      values)) {
        database_run(database,
                     "DELETE FROM scores WHERE " THE_PAIRS "standing = 'pair' AND ticks > ?4",
                     values);
        database_run(database,
                     "INSERT INTO scores (player, partner, revision, ticks, no_releases, standing) "
                     "VALUES (?, ?, ?, ?, 0, 'pair')",
                     values);
        store_text(database, database_run(database, "SELECT last_insert_rowid()", NULL), text);
    }
    if (run->no_releases)
        database_run(database, "UPDATE scores SET no_releases = 1 WHERE " THE_PAIRS "ticks = ?4",
                     values);
}

static void add_round_time(Database *database, const Submission *run, const Replay *replay,
                           bool counts)
{
    database_run(database,
                 "INSERT OR REPLACE INTO round_times SELECT id, ?2, ?3, ?4, ?5 FROM rounds WHERE "
                 "id = ?1 AND revision = ?6 AND NOT EXISTS "
                 "(SELECT 1 FROM round_times WHERE round = ?1 AND player = ?2 AND ticks <= ?3 AND "
                 "counts = ?5)",
                 SQL_VALUES(sql_int(run->round), sql_int(run->player), sql_int(replay->claim.ticks),
                            sql_int(run->no_releases), sql_int(counts),
                            sql_revision(replay->level.revision)));
}

bool scores_offer(Database *database, const Catalogue *catalogue, const Submission *submission,
                  const Buffer *replay_text, Message *news)
{
    Replay replay;
    Faults faults = {0};
    const bool is_fair =
        replay_parse(&replay, span_of_buffer(replay_text), &faults) == FILE_SOUND &&
        replay_verify(&replay, &faults) && replay_sets_time(&replay, replay.level.revision);
    if (is_fair && submission->partner) {
        keep_for_pair(database, submission, &replay, replay_text);
    } else if (is_fair) {
        const Copied copied =
            catalogue ? copies_find(database, catalogue, submission->player, &replay) : (Copied){0};
        keep(database, submission, &replay, replay_text, copied, news);
        add_round_time(database, submission, &replay, !copied.is_copy);
    }
    replay_free(&replay);
    faults_free(&faults);
    return is_fair;
}

Buffer scores_replay_text(Database *database, ScoreId score)
{
    const SqlValue *values = SQL_VALUES(sql_int(score));
    Buffer text = {0};
    Query query = database_query(database, "SELECT text FROM replays WHERE score = ?", values);
    if (query_next(&query)) {
        const Span stored = query_text(&query, 0);
        buffer_add(&text, stored.at, stored.length);
    }
    query_end(&query);
    Faults faults = {0};
    run_maps_put_back(&database->run_maps, &text, &faults); /* or else it does not parse */
    faults_free(&faults);
    return text;
}

void scores_take_out_maps(Database *database)
{
    for (ScoreId score = 0;
         (score = database_run(database, "SELECT min(score) FROM replays WHERE score > ?",
                               SQL_VALUES(sql_int(score))));) {
        Buffer text = scores_replay_text(database, score);
        store_text(database, score, &text);
        buffer_free(&text);
    }
}

bool scores_has_any(Database *database, const LevelId *id)
{
    const LevelIdText name = level_id_text(id);
    return database_run(database,
                        "SELECT 1 FROM levels JOIN scores USING (revision) WHERE name = ?",
                        SQL_VALUES(sql_text(name.text)));
}

bool scores_load_replay(Database *database, ScoreId score, Replay *replay)
{
    Buffer text = scores_replay_text(database, score);
    Faults faults = {0};
    const bool is_sound = replay_parse(replay, span_of_buffer(&text), &faults) == FILE_SOUND &&
                          replay_verify(replay, &faults);
    faults_free(&faults);
    buffer_free(&text);
    return is_sound;
}

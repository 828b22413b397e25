#include "arcade/db/scores.h"

#include "base/day.h"
#include "store/run_maps.h"

enum { KEPT_RECORDS = 200, ROUND_KEPT_SECONDS = DAY_SECONDS };

ScoreId scores_find(Database *database, PlayerId player, Revision revision)
{
    return database_run(database, "SELECT id FROM scores WHERE player = ? AND revision = ?",
                        SQL_VALUES(sql_int(player), sql_revision(revision)));
}

void scores_name_level(Database *database, const LevelId *id)
{
    const LevelIdText name = level_id_text(id);
    database_run(database, "INSERT OR IGNORE INTO levels VALUES (?, ?)",
                 SQL_VALUES(sql_text(name.text), sql_revision(id->revision)));
}

ScoreId scores_find_by_name(Database *database, PlayerId player, const LevelId *id)
{
    const LevelIdText name = level_id_text(id);
    return database_run(database,
                        "SELECT id FROM scores JOIN levels USING (revision) "
                        "WHERE player = ? AND name = ? ORDER BY ticks",
                        SQL_VALUES(sql_int(player), sql_text(name.text)));
}

static void add_round_time(Database *database, const Submission *run, int ticks)
{
    database_run(database, "DELETE FROM round_times WHERE round < ?",
                 SQL_VALUES(sql_int(run->round - ROUND_KEPT_SECONDS)));
    database_run(database,
                 "INSERT OR REPLACE INTO round_times SELECT ?1, ?2, ?3, ?4 WHERE NOT EXISTS "
                 "(SELECT 1 FROM round_times WHERE round = ?1 AND player = ?2 AND ticks <= ?3)",
                 SQL_VALUES(sql_int(run->round), sql_int(run->player), sql_int(ticks),
                            sql_int(run->no_releases)));
}

static void announce_record(Database *database, const Submission *run, const Replay *replay,
                            const char *level)
{
    const char *title = replay->level.name[0] ? replay->level.name : path_base(level);
    database_run(database,
                 "INSERT INTO records SELECT NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7 WHERE NOT EXISTS "
                 "(SELECT 1 FROM scores WHERE revision = ?5 AND ticks <= ?6)",
                 SQL_VALUES(sql_int(run->time), sql_int(run->player), sql_text(level),
                            sql_text(title), sql_revision(replay->level.revision),
                            sql_int(replay->claim.ticks), sql_int(run->no_releases)));
    database_run(database, "DELETE FROM records WHERE id <= (SELECT max(id) FROM records) - ?",
                 SQL_VALUES(sql_int(KEPT_RECORDS)));
}

static void store_text(Database *database, ScoreId score, const Buffer *text)
{
    Buffer stored = run_maps_take_out(&database->run_maps, text);
    database_run(database, "INSERT OR REPLACE INTO replays VALUES (?, ?)",
                 SQL_VALUES(sql_int(score), sql_text(buffer_text(&stored))));
    buffer_free(&stored);
}

static void keep_if_best(Database *database, const Submission *run, const Replay *replay,
                         const Buffer *text)
{
    const char *level = run->level ? run->level : replay->played_as;
    const SqlValue revision = sql_revision(replay->level.revision);
    const SqlValue ticks = sql_int(replay->claim.ticks);
    const SqlValue old = sql_int(scores_find(database, run->player, replay->level.revision));
    LevelId id = level_id_parse(span_of(level));
    id.revision = replay->level.revision;
    scores_name_level(database, &id);
    if (database_run(database, "SELECT ticks <= ? FROM scores WHERE id = ?",
                     SQL_VALUES(ticks, old)))
        return;
    if (run->time)
        announce_record(database, run, replay, level);
    database_run(database, "DELETE FROM scores WHERE id = ?", SQL_VALUES(old));
    database_run(database, "INSERT INTO scores VALUES (NULL, ?, ?, ?, ?)",
                 SQL_VALUES(revision, sql_int(run->player), ticks, sql_int(run->no_releases)));
    store_text(database, database_run(database, "SELECT last_insert_rowid()", NULL), text);
}

bool scores_offer(Database *database, const Submission *submission, const Buffer *replay_text)
{
    Replay replay;
    Faults faults = {0};
    const bool counts = replay_parse(&replay, span_of_buffer(replay_text), &faults) == FILE_SOUND &&
                        replay_verify(&replay, &faults) &&
                        replay_sets_time(&replay, replay.level.revision);
    if (counts)
        keep_if_best(database, submission, &replay, replay_text);
    if (counts && submission->round)
        add_round_time(database, submission, replay.claim.ticks);
    replay_free(&replay);
    faults_free(&faults);
    return counts;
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

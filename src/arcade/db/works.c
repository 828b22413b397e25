#include "arcade/db/works.h"

#include "base/text.h"
#include "format/document.h"
#include "solve/rater.h"

const char *const work_state_names[WORK_STATE_COUNT] = {"draft", "waiting", "listed", "withdrawn",
                                                        "hidden"};
const char *const work_list_names[LIST_COUNT] = {"new",  "liked",   "hard",     "unwon",
                                                 "mine", "waiting", "reported", "all"};

/* In each query ?1 is a WorkshopMode, and ?2 is the player. This gives a WorkState. */
#define STATE                                                                           \
    "CASE WHEN published IS NULL THEN 0 WHEN is_hidden THEN 4 WHEN is_withdrawn THEN 3" \
    "  WHEN ?1 = 2 OR (?1 = 1 AND is_approved) THEN 2 ELSE 1 END"
_Static_assert(WORK_WAITING == 1 && WORK_LISTED == 2 && WORK_WITHDRAWN == 3 && WORK_HIDDEN == 4 &&
                   WORKSHOP_APPROVED == 1 && WORKSHOP_OPEN == 2,
               "STATE has their numbers");
#define IS_LISTED STATE " = 2 "

static const struct {
    const char *filter, *order;
} lists[LIST_COUNT] = {
    [LIST_NEW] = {IS_LISTED, "listed DESC"},
    [LIST_LIKED] = {IS_LISTED "AND likes > 0", "likes DESC, plays, listed DESC"},
    /* One win in two is less sure a sign than ten in twenty. */
    [LIST_HARD] = {IS_LISTED "AND wins > 0",
                   "(wins + 1.0) / (plays + 1), 1.0 * deaths / plays DESC, listed DESC"},
    [LIST_UNWON] = {IS_LISTED "AND wins = 0", "plays DESC, listed"},
    [LIST_OWN] = {"author = ?2", "rowid DESC"},
    [LIST_WAITING] = {STATE " = 1", "published"},
    [LIST_REPORTED] = {"code IN (SELECT code FROM work_reports)", "published"},
    [LIST_PUBLISHED] = {"published NOT NULL", STATE " != 1, published DESC"},
};

static Work work_of(const Query *row)
{
    Work work = {.state = (WorkState)query_int(row, 1),
                 .author = query_int(row, 2),
                 .revision = (Revision)query_int(row, 5)};
    int *const counts[] = {&work.ticks, &work.plays,  &work.wins,
                           &work.likes, &work.deaths, &work.reports};
    query_copy(row, 0, work.code.text, sizeof work.code.text);
    query_copy(row, 3, work.author_name, sizeof work.author_name);
    query_copy(row, 4, work.title, sizeof work.title);
    for (int i = 0; i < COUNT_OF(counts); i++)
        *counts[i] = (int)query_int(row, 6 + i);
    return work;
}

/* Only those that are shown are looked at in full. `filter` and `order` are this file's own. */
static int select_works(const Shelf *shelf, const char *filter, const char *order, WorkCode code,
                        int first, int most, Work *works)
{
    const SqlValue *values = SQL_VALUES(sql_int(shelf->mode), sql_int(shelf->player),
                                        sql_text(code.text), sql_int(first), sql_int(most));
    Buffer sql = {0};
    int count = 0;
    buffer_printf(
        &sql,
        "SELECT code, " STATE ", author, (SELECT name FROM players WHERE id = author),"
        "  coalesce(title, draft_title), revision, ticks, plays, wins, likes, deaths,"
        "  (SELECT count(*) FROM work_reports WHERE code = works.code) FROM works WHERE rowid IN"
        "  (SELECT rowid FROM works WHERE %s ORDER BY %s, rowid LIMIT ?5 OFFSET ?4)"
        "  ORDER BY %s, rowid",
        filter, order, order);
    Query query = database_query(shelf->database, buffer_text(&sql), values);
    while (query_next(&query))
        works[count++] = work_of(&query);
    query_end(&query);
    buffer_free(&sql);
    return count;
}

static Work select_one(const Shelf *shelf, const char *filter, WorkCode code)
{
    Work work = {0};
    select_works(shelf, filter, "plays + races, listed", code, 0, 1, &work);
    return work;
}

Work works_find(const Shelf *shelf, WorkCode code)
{
    return select_one(shelf, "code = ?3", code);
}

Work works_least_played(const Shelf *shelf)
{
    return shelf->mode == WORKSHOP_OFF ? (Work){0} : select_one(shelf, IS_LISTED, (WorkCode){""});
}

Work works_something_new(const Shelf *shelf)
{
    return select_one(
        shelf,
        IS_LISTED
        "AND author != ?2 AND code NOT IN (SELECT code FROM work_plays WHERE player = ?2)",
        (WorkCode){""});
}

int works_list(const Shelf *shelf, WorkList list, int first, int most, Work *works)
{
    return select_works(shelf, lists[list].filter, lists[list].order, (WorkCode){""}, first, most,
                        works);
}

int works_count(const Shelf *shelf, WorkList list)
{
    Buffer sql = {0};
    buffer_printf(&sql, "SELECT count(*), ?1, ?2 FROM works WHERE %s", lists[list].filter);
    const int64_t count = database_run(shelf->database, buffer_text(&sql),
                                       SQL_VALUES(sql_int(shelf->mode), sql_int(shelf->player)));
    buffer_free(&sql);
    return (int)count;
}

Message work_short_title(const Work *work)
{
    enum { MOST_BYTES = 32 };
    Message title;
    span_copy(span_of(work->title), title.text, MOST_BYTES + 1);
    return title;
}

int work_win_percent(const Work *work)
{
    return work->wins == 0             ? 0
           : work->wins == work->plays ? 100
                                       : clamp_int(100 * work->wins / work->plays, 1, 99);
}

Buffer works_map(Database *database, const Work *work)
{
    const SqlValue *values = SQL_VALUES(sql_text(work->code.text));
    Query query = database_query(database, "SELECT text FROM work_maps WHERE code = ?", values);
    Document document = {0};
    Faults faults = {0};
    Buffer text = {0};
    char number[24];
    if (query_next(&query) && document_parse(&document, query_text(&query, 0), &faults)) {
        document_set(&document, "author", work->author_name);
        document_set(
            &document, "par",
            text_printf(number, sizeof number, "%d",
                        rater_par_ticks(&(Script){.ticks = work->ticks}) / TICKS_PER_SECOND));
        document_set(
            &document, "record",
            text_printf(number, sizeof number, "%.2f", (double)work->ticks / TICKS_PER_SECOND));
        document_write(&text, &document);
    }
    query_end(&query);
    document_free(&document);
    faults_free(&faults);
    return text;
}

bool works_load(Database *database, const Work *work, PackLevel *level)
{
    const LevelId id = level_id_of_work(work->code);
    Buffer text = works_map(database, work);
    Faults faults = {0};
    const bool is_sound = pack_load_text(span_of_buffer(&text), &id, level, &faults);
    faults_free(&faults);
    buffer_free(&text);
    return is_sound;
}

Path works_draft_path(const Home *author, WorkCode code)
{
    return home_map(author, code.text);
}

bool works_has_text(Database *database, WorkCode code, const Buffer *published)
{
    return database_run(database, "SELECT 1 FROM work_maps WHERE code = ? AND text = ?",
                        SQL_VALUES(sql_text(code.text), sql_text(buffer_text(published))));
}

/* A revision's map is kept once for the level, and once for its runs. */
void works_publish(Database *database, WorkCode code, const Level *level)
{
    const SqlValue *which = SQL_VALUES(sql_text(code.text));
    const SqlValue revision = sql_revision(level->revision);
    if (database_change(
            database, "UPDATE works SET deaths = 0, ticks = NULL WHERE code = ? AND revision != ?",
            SQL_VALUES(which[0], revision))) {
        database_run(database, "UPDATE work_plays SET has_won = 0 WHERE code = ?", which);
        database_run(database, "DELETE FROM work_deaths WHERE code = ?", which);
    }
    database_run(
        database,
        "UPDATE works SET title = ?2, revision = ?3, bytes = bytes + 2 * ?4, is_approved = 0,"
        "  published = max(?5, coalesce(published, 0) + 1), listed = coalesce(listed, ?5)"
        "  WHERE code = ?1",
        SQL_VALUES(which[0], sql_text(level->name), revision, sql_int((int64_t)level->text.length),
                   sql_now()));
    database_run(database, "INSERT OR REPLACE INTO work_maps VALUES (?, ?)",
                 SQL_VALUES(which[0], sql_text(buffer_text(&level->text))));
}

void works_offer_time(Database *database, WorkCode code, int ticks)
{
    database_run(
        database,
        "UPDATE works SET ticks = min(?2, coalesce(ticks, ?2)), is_withdrawn = 0 WHERE code = ?1",
        SQL_VALUES(sql_text(code.text), sql_int(ticks)));
}

void works_set_withdrawn(Database *database, WorkCode code, bool is_withdrawn)
{
    database_run(database, "UPDATE works SET is_withdrawn = ?2 WHERE code = ?1",
                 SQL_VALUES(sql_text(code.text), sql_int(is_withdrawn)));
}

void works_count_race(Database *database, WorkCode code)
{
    database_run(database, "UPDATE works SET races = races + 1 WHERE code = ?",
                 SQL_VALUES(sql_text(code.text)));
}

void works_note_seen(Database *database, WorkCode code, bool is_in_full)
{
    database_run(database,
                 "UPDATE works SET seen = published WHERE code = ? AND (? OR seen IS NULL)",
                 SQL_VALUES(sql_text(code.text), sql_int(is_in_full)));
}

/* One that nobody has had the chance to play is new from now. */
bool works_approve(Database *database, WorkCode code)
{
    const SqlValue *which = SQL_VALUES(sql_text(code.text));
    const bool is_as_seen =
        database_change(database,
                        "UPDATE works SET is_approved = 1, is_hidden = 0, seen = NULL,"
                        "  listed = CASE plays WHEN 0 THEN ?2 ELSE listed END"
                        "  WHERE code = ?1 AND coalesce(seen, published) = published",
                        SQL_VALUES(which[0], sql_now()));
    if (is_as_seen)
        database_run(database, "DELETE FROM work_reports WHERE code = ?", which);
    return is_as_seen;
}

void works_hide(Database *database, WorkCode code)
{
    static const char *const steps[] = {
        "UPDATE works SET is_hidden = 1 WHERE code = ?",
        "DELETE FROM work_reports WHERE code = ?",
        "DELETE FROM records WHERE level = 'workshop/' || ?",
        "UPDATE rounds SET title = 'A level that is gone' WHERE level = 'workshop/' || ?",
    };
    for (int i = 0; i < COUNT_OF(steps); i++)
        database_run(database, steps[i], SQL_VALUES(sql_text(code.text)));
    database_run(database, "DELETE FROM rounds WHERE level = 'workshop/' || ? AND ends > ?",
                 SQL_VALUES(sql_text(code.text), sql_now()));
}

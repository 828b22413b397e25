#include "arcade/workshop.h"

#include <unistd.h>

#include "arcade/db/quota.h"
#include "arcade/host/admission.h"
#include "arcade/workshop_limits.h"

enum { BLOCK_BYTES = 4096 };

static const Quota publishings = {"levels published in a day", 10, 24 * 60};
static const Quota reportings = {"reports in a day", 10, 24 * 60};

const char *const report_reasons[REPORT_REASON_COUNT] = {
    "It has rude words or pictures", "It is aimed at a person", "It is somebody else's work",
    "It is broken, or spam"};

bool workshop_is_on(const Guest *guest, Message *why)
{
    return guest->rules.workshop != WORKSHOP_OFF ||
           message_set(why, "This arcade has no workshop: its host has not turned one on.");
}

bool workshop_find(Guest *guest, const char *code, Work *work, Message *why)
{
    const Shelf shelf = guest_shelf(guest);
    *work = (Work){0};
    if (!workshop_is_on(guest, why))
        return false;
    if (!work_code_of(code).text[0])
        return message_set(why, "A level's code is %d letters and digits, such as K7QM2X.",
                           WORK_CODE_LENGTH);
    *work = works_find(&shelf, work_code_of(code));
    return work->state == WORK_LISTED || (work->author && work->author == guest->player.id) ||
           message_set(why, "No level is listed as %s.", work_code_of(code).text);
}

static bool find_own(Guest *guest, WorkCode code, Work *work, Message *why)
{
    return workshop_find(guest, code.text, work, why) &&
           (work->author == guest->player.id ||
            message_set(why, "%s is not your level.", code.text));
}

static int count_own(Guest *guest, bool are_published)
{
    return (int)database_run(
        &guest->database,
        "SELECT count(*) FROM works WHERE author = ? AND (published NOT NULL) = ?",
        SQL_VALUES(sql_int(guest->player.id), sql_int(are_published)));
}

static bool has_room(Guest *guest, size_t more_bytes, Message *why)
{
    const int64_t bytes =
        database_run(&guest->database, "SELECT sum(bytes + draft_bytes) FROM works", NULL);
    return (bytes + (int64_t)more_bytes <= (int64_t)WORKSHOP_MIB << 20 &&
            admission_has_disk(guest->arcade)) ||
           message_set(why, "The workshop has used all of its disk space.");
}

static bool add_draft(Guest *guest, WorkCode *code, Message *why)
{
    if (!guest->player.name[0])
        return message_set(why, "Come in once, and choose a nickname, first.");
    if (count_own(guest, false) >= MOST_DRAFTS)
        return message_set(why, "You have %d drafts, which is the limit. Publish or delete one.",
                           MOST_DRAFTS);
    do
        for (int i = 0; i < WORK_CODE_LENGTH; i++)
            code->text[i] =
                CODE_LETTERS[database_run(&guest->database, "SELECT random() & 31", NULL)];
    while (names_have_blocked_word(&guest->database, code->text) ||
           database_run(&guest->database, "SELECT 1 FROM works WHERE code = ?",
                        SQL_VALUES(sql_text(code->text))));
    return database_change(
        &guest->database,
        "INSERT INTO works (code, author, draft_title, draft_bytes) VALUES (?, ?, '', 0)",
        SQL_VALUES(sql_text(code->text), sql_int(guest->player.id)));
}

/* Most saves change neither, and so never wait for the database. */
static bool note_draft(Guest *guest, WorkCode *code, Span name, size_t length, Message *why)
{
    Database *database = &guest->database;
    const size_t bytes = (length / BLOCK_BYTES + 1) * BLOCK_BYTES;
    char title[NAME_SIZE];
    WorkCode noted = *code;
    span_copy(name.length ? name : span_of("untitled"), title, sizeof title);
    if (database_run(database,
                     "SELECT 1 FROM works WHERE code = ? AND author = ? AND draft_title = ? AND "
                     "draft_bytes = ?",
                     SQL_VALUES(sql_text(noted.text), sql_int(guest->player.id), sql_text(title),
                                sql_int((int64_t)bytes))))
        return true;
    guest_begin_request(guest);
    const size_t before = (size_t)database_run(
        database, "SELECT draft_bytes FROM works WHERE code = ?", SQL_VALUES(sql_text(noted.text)));
    const bool may =
        (noted.text[0] ? find_own(guest, noted, &(Work){0}, why) : add_draft(guest, &noted, why)) &&
        (bytes <= before || has_room(guest, bytes - before, why));
    if (may)
        database_run(database,
                     "UPDATE works SET draft_title = ?2, draft_bytes = ?3 WHERE code = ?1",
                     SQL_VALUES(sql_text(noted.text), sql_text(title), sql_int((int64_t)bytes)));
    else
        database_run(database, "DELETE FROM works WHERE code = ? AND draft_bytes = 0",
                     SQL_VALUES(sql_text(noted.text)));
    if (!guest_end_request(guest, may, why))
        return false;
    *code = noted;
    return true;
}

static Path draft_path(const Guest *guest, WorkCode code)
{
    const Home home = player_home(guest->arcade, &guest->player);
    return works_draft_path(&home, code);
}

bool workshop_read_draft(const Guest *guest, WorkCode code, Buffer *text)
{
    Faults faults = {0};
    const bool is_read = file_read_stored(draft_path(guest, code).text, text, &faults);
    faults_free(&faults);
    return is_read;
}

bool workshop_save_draft(Guest *guest, WorkCode *code, const Document *draft, Message *why)
{
    Buffer text = {0};
    document_write(&text, draft);
    bool is_saved = workshop_is_on(guest, why) &&
                    workshop_limits_fit(draft, span_of_buffer(&text), why) &&
                    note_draft(guest, code, document_get(draft, "name"), text.length, why);
    if (is_saved && !home_write((Path[]){draft_path(guest, *code)}, &text, why)) {
        guest_log(guest, "error for", why->text);
        is_saved = message_set(why, "The host's disk would not take it.");
    }
    buffer_free(&text);
    return is_saved;
}

Buffer workshop_text_to_publish(const Document *draft, WorkCode code)
{
    Document stamped = *draft; /* shares the cells */
    Buffer text = {0};
    stamped.header = buffer_copy(&draft->header);
    document_set(&stamped, "table", code.text);
    document_write(&text, &stamped);
    buffer_free(&stamped.header);
    return text;
}

bool workshop_has_changed(Guest *guest, WorkCode code)
{
    Buffer text = {0};
    Document draft = {0};
    Faults faults = {0};
    const bool is_read = workshop_read_draft(guest, code, &text) &&
                         document_parse(&draft, span_of_buffer(&text), &faults);
    buffer_free(&text);
    text = workshop_text_to_publish(&draft, code);
    const bool has_changed = is_read && !works_has_text(&guest->database, code, &text);
    buffer_free(&text);
    document_free(&draft);
    faults_free(&faults);
    return has_changed;
}

/* Word by word, since any two may spell a third between them. */
static bool has_blocked_word(Database *database, Span words)
{
    for (Span word; (word = span_word(&words)).length > 0;)
        if (names_have_blocked_word(database, path_of("%.*s", (int)word.length, word.at).text))
            return true;
    return false;
}

/* In all that another guest could read. */
static bool has_allowed_words(Database *database, const Level *level, Message *why)
{
    const char *place = names_have_blocked_word(database, level->name)     ? "its name"
                        : has_blocked_word(database, span_of(level->hint)) ? "its hint"
                                                                           : NULL;
    for (int i = 0; !place && i < level->markers.count; i++)
        if (level->markers.list[i].kind == MARKER_SIGN &&
            has_blocked_word(database, span_of(level->markers.list[i].words)))
            place = "a sign";
    for (Lines lines = lines_of(span_of_buffer(&level->text));
         !place && lines_next(&lines) && lines.number < level->first_line;)
        if (span_starts(span_trim(lines.line), ";") && has_blocked_word(database, lines.line))
            place = "a comment";
    return !place || message_set(why, "The host does not allow a word that is in %s.", place);
}

static bool may_publish(Guest *guest, WorkCode code, const Level *level, Message *why)
{
    Work work;
    Faults faults = {0};
    const bool is_sound = workshop_limits_check(level, &faults) ||
                          message_set(why, "It has a fault: %s.", faults.list[0].message.text);
    faults_free(&faults);
    if (!is_sound || !find_own(guest, code, &work, why))
        return false;
    if (work.state == WORK_HIDDEN)
        return message_set(why, "The host has hidden this level, so it cannot be updated.");
    if (work.state == WORK_DRAFT && count_own(guest, true) >= MOST_LEVELS)
        return message_set(why, "You have %d levels, which is the limit. Delete one.", MOST_LEVELS);
    if (!level->name[0])
        return message_set(why, "Give it a name first: m in the editor does that.");
    return has_allowed_words(&guest->database, level, why) &&
           quota_check(&guest->database, publishings, guest->player.folder, why) &&
           has_room(guest, 2 * level->text.length, why);
}

/* With no date, their run stays out of the feed, where its title would show before it is approved.
 */
bool workshop_publish(Guest *guest, WorkCode code, Attempt *win, bool no_releases, Message *why)
{
    const LevelId id = level_id_of_work(code);
    const Submission run = {.player = guest->player.id, .no_releases = no_releases};
    const Level *level = attempt_level(win);
    Buffer replay = attempt_replay_as(win, level_id_text(&id).text);
    guest_begin_request(guest);
    const bool is_new = !works_has_text(&guest->database, code, &level->text);
    const bool may =
        may_publish(guest, code, level, why) &&
        (replay.length <= level->text.length + GUEST_RUN_BYTES ||
         message_set(why, "That run is too long to be kept. Win it again, more quickly.")) &&
        (scores_offer(&guest->database, &guest->catalogue, &run, &replay, &(Message){""}) ||
         message_set(why, "Only a fair win, from the start, publishes a level."));
    buffer_free(&replay);
    if (may && is_new) {
        works_publish(&guest->database, code, level);
        quota_spend(&guest->database, publishings, guest->player.folder);
    }
    if (may)
        works_offer_time(&guest->database, code, attempt_world(win)->tick);
    if (!guest_end_request(guest, may, why))
        return false;
    if (is_new)
        guest_log(guest, "published", code.text);
    return true;
}

bool workshop_set_withdrawn(Guest *guest, WorkCode code, bool is_withdrawn, Message *why)
{
    guest_begin_request(guest);
    const bool may = find_own(guest, code, &(Work){0}, why);
    if (may)
        works_set_withdrawn(&guest->database, code, is_withdrawn);
    return guest_end_request(guest, may, why);
}

bool workshop_delete(Guest *guest, WorkCode code, Message *why)
{
    guest_begin_request(guest);
    const bool may = find_own(guest, code, &(Work){0}, why);
    if (may)
        database_run(&guest->database, "DELETE FROM works WHERE code = ?",
                     SQL_VALUES(sql_text(code.text)));
    if (!guest_end_request(guest, may, why))
        return false;
    unlink(draft_path(guest, code).text);
    return true;
}

Opinion workshop_opinion(Guest *guest, WorkCode code)
{
    guest_save_play_notes(guest);
    return work_plays_opinion(&guest->database, code, guest->player.id);
}

bool workshop_set_like(Guest *guest, WorkCode code, bool likes, Message *why)
{
    guest_save_play_notes(guest);
    guest_begin_request(guest);
    return guest_end_request(
        guest,
        work_plays_set_like(&guest->database, code, guest->player.id, likes) ||
            message_set(why, "You can like another player's level once you have played it."),
        why);
}

bool workshop_report(Guest *guest, WorkCode code, int reason, Message *why)
{
    Database *database = &guest->database;
    Message remark;
    guest_begin_request(guest);
    Work work;
    const bool may = workshop_find(guest, code.text, &work, why) &&
                     quota_check(database, reportings, guest->player.folder, why);
    if (may) {
        work_plays_report(database, code, guest->player.id, report_reasons[reason]);
        quota_spend(database, reportings, guest->player.folder);
    }
    if (!guest_end_request(guest, may, why))
        return false;
    message_set(&remark, "%s by %s: %s", code.text, work.author_name, report_reasons[reason]);
    guest_log(guest, "reported by", remark.text);
    return true;
}

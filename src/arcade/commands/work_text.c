#include "arcade/commands/work_text.h"

#include "arcade/workshop.h"
#include "arcade/workshop_limits.h"
#include "base/json.h"
#include "format/level_reader.h"
#include "format/spelling.h"
#include "format/units.h"

void work_text_write_line(Buffer *out, const Work *work)
{
    char clock[CLOCK_SIZE];
    if (out->length == 0)
        buffer_puts(out,
                    "code    state      author            plays  won likes      time  title\n");
    buffer_printf(out, "%s  %-9s  %-16s %6d %3d%% %5d %9s  %s\n", work->code.text,
                  work_state_names[work->state], work->author_name, work->plays,
                  work_win_percent(work), work->likes,
                  work->ticks ? time_text(work->ticks, clock) : "-", work->title);
}

static void write_json(Buffer *out, const Work *work)
{
    json_open(out, NULL, '{');
    json_text(out, "code", work->code.text);
    json_text(out, "title", work->title);
    json_text(out, "author", work->author_name);
    json_text(out, "state", work_state_names[work->state]);
    json_whole(out, "ticks", work->ticks);
    json_whole(out, "plays", work->plays);
    json_whole(out, "wins", work->wins);
    json_whole(out, "likes", work->likes);
    json_close(out, '}');
}

static bool read_list(Span words, int *list, int *page, Message *why)
{
    for (Span word; (word = span_word(&words)).length > 0;)
        if (!span_whole(word, 1, INT_MAX / LEVELS_A_PAGE, page) &&
            !spelling_choose(word, work_list_names, LIST_OWN + 1, "list or page", list, why))
            return false;
    return true;
}

bool work_text_write_list(Buffer *out, Guest *guest, const char *words, bool is_json, Message *why)
{
    const Shelf shelf = guest_shelf(guest);
    Work works[LEVELS_A_PAGE];
    int list = LIST_NEW;
    int page = 1;
    if (!workshop_is_on(guest, why) || !read_list(span_of(words), &list, &page, why))
        return false;
    const int pages = (works_count(&shelf, (WorkList)list) + LEVELS_A_PAGE - 1) / LEVELS_A_PAGE;
    const int count =
        works_list(&shelf, (WorkList)list, (page - 1) * LEVELS_A_PAGE, LEVELS_A_PAGE, works);
    if (is_json) {
        json_whole(out, "pages", pages);
        json_open(out, "levels", '[');
    }
    for (int i = 0; i < count; i++)
        (is_json ? write_json : work_text_write_line)(out, &works[i]);
    if (is_json)
        json_close(out, ']');
    else if (count == 0)
        buffer_puts(out, "There are none.\n");
    else if (pages > 1)
        buffer_printf(out, "Page %d of %d.\n", page, pages);
    return true;
}

bool work_text_write_map(Buffer *out, Guest *guest, const char *code, Message *why)
{
    Buffer text = {0};
    Work work;
    if (!workshop_find(guest, code, &work, why))
        return false;
    if (work.author != guest->player.id || !workshop_read_draft(guest, work.code, &text))
        text = works_map(&guest->database, &work);
    buffer_puts(out, buffer_text(&text));
    buffer_free(&text);
    return out->length > 0 || message_set(why, "That draft is empty.");
}

/* A draft may have faults, but it must be a map. */
static bool read_upload(const char *source, Document *draft, Message *why)
{
    Buffer text = {0};
    Faults faults = {0};
    const bool is_read = (file_read_within(source, WORKSHOP_BYTES, &text, &faults) &&
                          document_parse(draft, span_of_buffer(&text), &faults)) ||
                         message_set(why, "That was not taken: %s.", faults.list[0].message.text);
    buffer_free(&text);
    faults_free(&faults);
    return is_read && (document_has_symbol(draft, '@') ||
                       message_set(why, "That was not taken: a map has an '@' for its start."));
}

WorkCode work_text_upload(Guest *guest, const char *code, const char *source, Buffer *faults,
                          Message *why)
{
    Document draft = {0};
    Work work = {0};
    Faults found = {0};
    Level level = {0};
    const bool is_saved =
        workshop_is_on(guest, why) && players_admit_key(&guest->database, guest->key, why) &&
        (!code[0] || workshop_find(guest, code, &work, why)) && read_upload(source, &draft, why) &&
        workshop_save_draft(guest, &work.code, &draft, why);
    if (is_saved) {
        level_build(&level, &draft, &found);
        workshop_limits_check(&level, &found);
        faults_write(faults, work.code.text, &found);
    }
    level_free(&level);
    document_free(&draft);
    return is_saved ? work.code : (WorkCode){""};
}

#include "cli/admin_workshop.h"

#include <stdlib.h>

#include "arcade/commands/work_text.h"
#include "base/memory.h"
#include "cli/report.h"
#include "format/spelling.h"

static bool print_levels(Admin *admin, WorkList list, const char *if_empty, Message *why)
{
    const Shelf shelf = guest_shelf(&admin->arcade);
    const int most = works_count(&shelf, list);
    Work *works = memory_zeroed((size_t)most + 1, sizeof *works);
    const int count = works_list(&shelf, list, 0, most, works);
    Buffer text = {0};
    database_begin(shelf.database);
    for (int i = 0; i < count; i++) {
        work_text_write_line(&text, &works[i]);
        if (works[i].state == WORK_WAITING)
            works_note_seen(shelf.database, works[i].code, false);
        if (works[i].reports)
            work_plays_write_reports(shelf.database, works[i].code, &text);
    }
    free(works);
    if (count == 0)
        buffer_printf(&text, "%s\n", if_empty);
    const bool is_noted = database_end(shelf.database, why);
    report_output(&text);
    return is_noted;
}

bool admin_list_levels(Admin *admin, Message *why)
{
    int list = LIST_PUBLISHED;
    return (admin->word_count == 0 || spelling_choose(span_of(admin->words[0]), work_list_names,
                                                      LIST_COUNT, "list", &list, why)) &&
           print_levels(admin, (WorkList)list,
                        list == LIST_WAITING ? "No level is waiting for you." : "There are none.",
                        why);
}

bool admin_list_reports(Admin *admin, Message *why)
{
    return print_levels(admin, LIST_REPORTED, "No level is reported.", why);
}

/* A draft is its author's own affair. */
static bool find_published(Admin *admin, Work *work, Message *why)
{
    const Shelf shelf = guest_shelf(&admin->arcade);
    *work = works_find(&shelf, work_code_of(admin->words[0]));
    return database_check(shelf.database, why) &&
           (work->state != WORK_DRAFT ||
            message_set(why, "no level has been published as '%s'; 'levels' lists them",
                        admin->words[0]));
}

bool admin_print_map(Admin *admin, Message *why)
{
    Database *database = &admin->arcade.database;
    Work work;
    if (!find_published(admin, &work, why))
        return false;
    database_begin(database);
    Buffer text = works_map(database, &work);
    works_note_seen(database, work.code, true);
    const bool is_noted = database_end(database, why);
    report_output(&text);
    return is_noted;
}

bool admin_approve(Admin *admin, Message *why)
{
    Database *database = &admin->arcade.database;
    Work work;
    if (!find_published(admin, &work, why))
        return false;
    database_begin(database);
    const bool is_as_seen = works_approve(database, work.code);
    message_set(&admin->done, "%s, %s by %s, is approved.", work.code.text, work.title,
                work.author_name);
    return database_end(database, why) &&
           (is_as_seen ||
            message_set(why, "%s has been updated since you looked; look again with 'map %s'",
                        work.code.text, work.code.text));
}

bool admin_hide(Admin *admin, Message *why)
{
    Database *database = &admin->arcade.database;
    Work work;
    if (!find_published(admin, &work, why))
        return false;
    database_begin(database);
    works_hide(database, work.code);
    message_set(&admin->done, "%s, %s by %s, is hidden. 'approve' shows it again.", work.code.text,
                work.title, work.author_name);
    return database_end(database, why);
}

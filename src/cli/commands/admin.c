#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "arcade/db/schema.h"
#include "arcade/host/log.h"
#include "base/text.h"
#include "cli/admin_actions.h"
#include "cli/admin_backup.h"
#include "cli/command_table.h"

/* Root acts as the folder's owner, so that it leaves nothing there that guests cannot write. */
static bool enter_folder(const char *arcade, Message *why)
{
    struct stat folder;
    if (stat(arcade, &folder) != 0 || (geteuid() == 0 && !act_as(folder.st_uid, folder.st_gid)))
        return message_set(why, "%s: %s", arcade, strerror(errno));
    if (folder.st_uid != geteuid())
        return message_set(why, "%s is another account's; run this as that account, or as root",
                           arcade);
    return file_exists(path_of("%s/" DATABASE_NAME, arcade).text) ||
           file_exists(path_of("%s/banner", arcade).text) ||
           file_exists(path_of("%s/players", arcade).text) ||
           message_set(why, "%s is not an arcade's folder", arcade);
}

/*
 * Names could once start with a dash. So --help asks for help unless somebody has that name, and
 * so does -h, but where a name is wanted.
 */
static bool asks_for_help(Admin *admin, const AdminAction *action, const char *folder)
{
    for (int i = 0; i < admin->word_count; i++) {
        const char *word = admin->words[i];
        const bool takes_name = folder && i < action->most_words &&
                                (strstr(action->words, "NAME") || strstr(action->words, "FROM") ||
                                 strstr(action->words, "[TEXT]"));
        if ((strcmp(word, "-h") == 0 && !takes_name) ||
            (strcmp(word, "--help") == 0 && !(takes_name && admin->arcade.database.handle &&
                                              players_named(&admin->arcade.database, word).id)))
            return true;
    }
    return false;
}

static Status print_help(void)
{
    Buffer text = {0};
    const Command *command = command_table;
    while (command->run != command_admin)
        command++;
    command_write_help(&text, command);
    report_output(&text);
    return STATUS_OK;
}

static Status run(Admin *admin, const AdminAction *action, const char *folder)
{
    Message why;
    const bool fits = folder && admin->word_count >= action->least_words &&
                      admin->word_count <= action->most_words;
    const bool is_open =
        fits && enter_folder(folder, &why) && guest_open(&admin->arcade, folder, NULL, "", &why);
    if (asks_for_help(admin, action, folder))
        return print_help();
    if (!fits) {
        report("usage: grapnel admin --dir DIR %s%s", action->name, action->words);
        return STATUS_USAGE;
    }
    if (!is_open || !action->run(admin, &why)) {
        report("%s", why.text);
        return STATUS_FAILED;
    }
    if (admin->done.text[0]) {
        text_copy_printable(span_of(admin->done.text), admin->done.text, sizeof admin->done.text);
        puts(admin->done.text);
        log_event(folder, "admin: %s", admin->done.text);
    }
    return STATUS_OK;
}

Status command_admin(const Options *options)
{
    Admin admin = {.words = options->words + 1, .word_count = options->word_count - 1};
    Message why;
    const AdminAction *action = admin_find_action(options->words[0], &why);
    if (!action) {
        report("%s", why.text);
        return STATUS_USAGE;
    }
    umask(077); /* a backup holds the host's private key */
    const Status status = run(&admin, action, options->values[OPTION_DIR]);
    guest_close(&admin.arcade);
    /* A leak checker cannot inspect a process that ends as somebody else. */
    return act_as(getuid(), getgid()) ? status : STATUS_FAILED;
}

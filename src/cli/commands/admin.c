#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "arcade/db/backup.h"
#include "arcade/db/inbox.h"
#include "arcade/db/schema.h"
#include "arcade/host/admission.h"
#include "arcade/host/log.h"
#include "arcade/live/presence_table.h"
#include "base/day.h"
#include "base/text.h"
#include "cli/commands.h"
#include "format/spelling.h"
#include "store/file.h"
#include "store/lock.h"

typedef struct {
    const char *arcade;
    Database database;
    char *const *words; /* after the action's name */
    Message done;       /* what has been done, for the host and the log; or empty */
} Admin;

typedef struct {
    const char *name, *words;
    int word_count;
    bool (*run)(Admin *admin, Message *why);
} Action;

static bool find_player(Admin *admin, Account *player, Message *why)
{
    *player = players_named(&admin->database, admin->words[0]);
    return database_check(&admin->database, why) &&
           (player->id || message_set(why, "no player is called '%s'", admin->words[0]));
}

static bool list_guests(Admin *admin, Message *why)
{
    PresenceTable presences;
    if (!presence_table_open(&presences, admin->arcade, NO_SEAT, why))
        return false;
    Crowd crowd = presence_table_crowd(&presences, NO_SEAT, true);
    for (int i = 0; i < crowd.count; i++) {
        const Presence *guest = &crowd.sitters[i].presence;
        printf("%-16s %4d min  %s%s\n", guest->name,
               (int)((wall_clock_ms() - guest->joined_ms) / 60000), presence_doing(guest).text,
               guest->is_hidden ? " (hidden from guests)" : "");
    }
    if (crowd.count == 0)
        puts("Nobody is here.");
    crowd_free(&crowd);
    presence_table_close(&presences);
    return true;
}

static bool kick(Admin *admin, Message *why)
{
    Account player;
    if (!find_player(admin, &player, why))
        return false;
    message_set(&admin->done, "%s has been sent away, and may come back.", player.name);
    return admission_kick(admin->arcade, player.key) ||
           message_set(why, "%s is not here now", player.name);
}

static bool ban(Admin *admin, Message *why)
{
    Account player;
    if (!find_player(admin, &player, why))
        return false;
    players_ban(&admin->database, &player);
    if (!database_check(&admin->database, why))
        return false;
    admission_kick(admin->arcade, player.key);
    message_set(&admin->done, "%s is banned. Their times stay until you remove them.", player.name);
    return true;
}

static bool unban(Admin *admin, Message *why)
{
    const bool was_banned = players_unban(&admin->database, admin->words[0]);
    message_set(&admin->done, "%s may come back.", admin->words[0]);
    return database_check(&admin->database, why) &&
           (was_banned || message_set(why, "nobody called '%s' is banned", admin->words[0]));
}

static bool list_bans(Admin *admin, Message *why)
{
    Buffer text = {0};
    players_write_bans(&admin->database, &text);
    if (text.length == 0 && !admin->database.has_failed)
        buffer_puts(&text, "Nobody is banned.\n");
    report_output(&text);
    return database_check(&admin->database, why);
}

static bool rename_player(Admin *admin, Message *why)
{
    Account player;
    if (!find_player(admin, &player, why))
        return false;
    message_set(&admin->done, "%s is now %s.", player.name, admin->words[1]);
    return players_set_name(&admin->database, &player, admin->words[1], why);
}

/* They are sent away first, since a guest saves as it goes. Their files go last: a full disk
 * cannot stop that. */
static bool remove_player(Admin *admin, Message *why)
{
    Account player;
    if (!find_player(admin, &player, why))
        return false;
    admission_kick(admin->arcade, player.key);
    players_remove(&admin->database, player.id);
    if (!database_check(&admin->database, why))
        return false;
    FileList paths = file_list_tree(player_folder(admin->arcade, player.key).text);
    bool is_gone = true;
    for (int i = paths.count - 1; is_gone && i >= 0; i--)
        is_gone = remove(paths.names[i]) == 0 || errno == ENOENT ||
                  message_set(why, "%s is removed, but %s is left: %s", player.name, paths.names[i],
                              strerror(errno));
    file_list_free(&paths);
    message_set(&admin->done, "%s is removed, with their times and their progress.", player.name);
    return is_gone;
}

/* Mapped, since it may be far too large to read. It is empty if that fails. */
static Span map_file(const char *path, Message *why)
{
    const size_t size = (size_t)file_size(path);
    const int file = open(path, O_RDONLY);
    const void *bytes = mmap(NULL, size, PROT_READ, MAP_SHARED, file, 0);
    if (bytes == MAP_FAILED)
        message_set(why, "%s: %s", path, strerror(errno));
    if (file >= 0)
        close(file);
    return bytes == MAP_FAILED ? (Span){0} : (Span){bytes, size};
}

/* The user comes back first and leaves last, since only root may change the group. */
static bool act_as(uid_t user, gid_t group)
{
    return seteuid(getuid()) == 0 && setegid(group) == 0 && seteuid(user) == 0;
}

/* Until the drafts have gone. Returns the mask to put back. */
static sigset_t hold_interrupts(void)
{
    sigset_t held;
    sigset_t before;
    sigemptyset(&held);
    sigaddset(&held, SIGINT);
    sigaddset(&held, SIGTERM);
    sigaddset(&held, SIGHUP);
    sigprocmask(SIG_BLOCK, &held, &before);
    return before;
}

/* With its lock. A backup that is killed leaves it, and perhaps its journal. */
static void delete_draft(const Path *draft)
{
    unlink(draft->text);
    unlink(path_of("%s-journal", draft->text).text);
}

/* The folder is read as its owner, and the file is written as whoever asked. */
static bool back_up(Admin *admin, Message *why)
{
    const char *wanted = admin->words[0];
    const Path draft = path_of("%s/.backup-draft", admin->arcade);
    const uid_t owner = geteuid();
    const gid_t group = getegid();
    if (file_is_same(wanted, path_of("%s/" DATABASE_NAME, admin->arcade).text))
        return message_set(why, "%s is the arcade's own database; give another file", wanted);
    const int lock = lock_take(draft.text, true);
    const sigset_t allowed = hold_interrupts();
    delete_draft(&draft);
    const bool is_made = inbox_empty(&admin->database, admin->arcade, 0, why) &&
                         backup_make(&admin->database, admin->arcade, draft.text, why);
    const Span backup = is_made ? map_file(draft.text, why) : (Span){0};
    delete_draft(&draft);
    lock_release(lock);
    const bool is_written =
        backup.length > 0 && act_as(getuid(), getgid()) && file_export(wanted, backup, true, why);
    sigprocmask(SIG_SETMASK, &allowed, NULL);
    message_set(&admin->done, "The arcade is backed up in %s.", wanted);
    return act_as(owner, group) && is_written;
}

static const Action actions[] = {
    {"who", "", 0, list_guests},
    {"kick", " NAME", 1, kick},
    {"ban", " NAME", 1, ban},
    {"unban", " NAME", 1, unban},
    {"bans", "", 0, list_bans},
    {"rename", " NAME NEW", 2, rename_player},
    {"remove", " NAME", 1, remove_player},
    {"backup", " FILE", 1, back_up},
};

static const Action *choose_action(const Options *options, Message *why)
{
    Spelling spelling = spelling_of(span_of(options->words[0]));
    for (const Action *action = actions; action < actions + COUNT_OF(actions); action++) {
        if (!spelling_offer(&spelling, action->name))
            continue;
        message_set(why, "usage: grapnel admin --dir DIR %s%s", action->name, action->words);
        return options->values[OPTION_DIR] && options->word_count == 1 + action->word_count ? action
                                                                                            : NULL;
    }
    spelling_complain(&spelling, "action", why);
    return NULL;
}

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

Status command_admin(const Options *options)
{
    Admin admin = {.arcade = options->values[OPTION_DIR], .words = options->words + 1};
    Message why;
    const Action *action = choose_action(options, &why);
    if (!action) {
        report("%s", why.text);
        return STATUS_USAGE;
    }
    umask(077); /* a backup holds the host's private key */
    const bool is_done = enter_folder(admin.arcade, &why) &&
                         schema_open(&admin.database, admin.arcade, &why) &&
                         action->run(&admin, &why);
    database_close(&admin.database);
    if (!is_done) {
        report("%s", why.text);
    } else if (admin.done.text[0]) {
        text_copy_printable(span_of(admin.done.text), admin.done.text, sizeof admin.done.text);
        puts(admin.done.text);
        log_event(admin.arcade, "admin: %s", admin.done.text);
    }
    /* A leak checker cannot inspect a process that ends as somebody else. */
    return act_as(getuid(), getgid()) && is_done ? STATUS_OK : STATUS_FAILED;
}

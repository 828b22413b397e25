#include "cli/admin_backup.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "arcade/db/backup.h"
#include "arcade/db/inbox.h"
#include "arcade/db/schema.h"
#include "store/lock.h"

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
bool act_as(uid_t user, gid_t group)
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

bool admin_back_up(Guest *arcade, const char *wanted, Message *why)
{
    const Path draft = path_of("%s/.backup-draft", arcade->arcade);
    const uid_t owner = geteuid();
    const gid_t group = getegid();
    if (file_is_same(wanted, path_of("%s/" DATABASE_NAME, arcade->arcade).text))
        return message_set(why, "%s is the arcade's own database; give another file", wanted);
    if (arcade->pack_fault.text[0])
        return message_set(why, "the backup would lack a pack: %s", arcade->pack_fault.text);
    const int lock = lock_take(draft.text, true);
    const sigset_t allowed = hold_interrupts();
    delete_draft(&draft);
    const bool is_made = inbox_empty(&arcade->database, &arcade->catalogue, 0, why) &&
                         backup_make(&arcade->database, &arcade->catalogue, draft.text, why);
    const Span backup = is_made ? map_file(draft.text, why) : (Span){0};
    delete_draft(&draft);
    lock_release(lock);
    const bool is_written =
        backup.length > 0 && act_as(getuid(), getgid()) && file_export(wanted, backup, true, why);
    sigprocmask(SIG_SETMASK, &allowed, NULL);
    return act_as(owner, group) && is_written;
}

#include "arcade/host/setup.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/maths.h"

static bool resolve(const char *path, Path *real)
{
    *real = path_real(path);
    return real->text[0] != '\0';
}

static bool is_program(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && access(path, X_OK) == 0;
}

static bool find_sshd(Path *sshd)
{
    const char *search = getenv("PATH");
    const Path folders = path_of("/usr/sbin:/usr/local/sbin:/sbin:%s:", search ? search : "");
    Span rest = span_of(folders.text);
    for (Span folder; span_cut(&rest, ':', &folder);) {
        *sshd = path_of("%.*s/sshd", (int)folder.length, folder.at);
        if (sshd->text[0] == '/' && is_program(sshd->text))
            return true;
    }
    return false;
}

bool setup_find_programs(HostPlan *plan, const char *sshd, Message *why)
{
    if (sshd ? !is_program(sshd) || !resolve(sshd, &plan->sshd) : !find_sshd(&plan->sshd))
        return message_set(
            why,
            "cannot find %s. Install OpenSSH's server: apt install openssh-server, dnf install "
            "openssh-server, pacman -S openssh or apk add openssh-server; or give --sshd PATH",
            sshd ? sshd : "sshd");
    return resolve("/proc/self/exe", &plan->program) ||
           resolve(GRAPNEL_BINDIR "/grapnel", &plan->program) ||
           message_set(why, "cannot find this program's own path; install it with make install");
}

static bool check_account(const struct passwd *account, Message *why)
{
    const char *shell = path_base(account->pw_shell);
    if (account->pw_uid == 0)
        return message_set(why, "guests never run as root; give --user NAME, an account made by: "
                                "useradd --system --shell /bin/sh grapnel");
    if (strcmp(shell, "nologin") == 0 || strcmp(shell, "false") == 0)
        return message_set(why,
                           "sshd starts the game through the account's shell, and that of %s is "
                           "%s; make one with: "
                           "useradd --system --shell /bin/sh grapnel",
                           account->pw_name, account->pw_shell);
    return account->pw_uid == geteuid() || geteuid() == 0 ||
           message_set(why, "only root can run guests as another user; leave --user out");
}

/*
 * sshd gives each pty to the group tty, and drops the guest if it cannot. Usually a new pty has
 * that group already, but not in some containers; there the account must be a member.
 */
static bool needs_tty_group(gid_t *tty)
{
    const struct group *group = getgrnam("tty");
    const int pty = posix_openpt(O_RDWR | O_NOCTTY);
    struct stat status;
    const bool needed = group && pty >= 0 && grantpt(pty) == 0 &&
                        stat(ptsname(pty), &status) == 0 && status.st_gid != group->gr_gid;
    if (pty >= 0)
        close(pty);
    *tty = group ? group->gr_gid : 0;
    return needed;
}

static bool can_give_ptys(Message *why)
{
    gid_t tty = 0;
    gid_t groups[256];
    bool can = !needs_tty_group(&tty);
    for (int i = getgroups(COUNT_OF(groups), groups); i > 0; i--)
        can |= groups[i - 1] == tty;
    return can ||
           message_set(
               why,
               "/dev/pts is mounted without gid=tty, so sshd could not give guests a terminal; "
               "start as root with --user NAME, or add this account to the group tty");
}

/* Only a folder with nothing in it is given away. */
static bool become(const struct passwd *account, const char *dir, Message *why)
{
    FileList contents = file_list(dir, "");
    const bool empty = contents.count == 0;
    gid_t groups[] = {account->pw_gid, 0};
    const size_t group_count = needs_tty_group(&groups[1]) ? 2 : 1;
    file_list_free(&contents);
    if ((empty && chown(dir, account->pw_uid, account->pw_gid) != 0) ||
        setgroups(group_count, groups) != 0 || setgid(account->pw_gid) != 0 ||
        setuid(account->pw_uid) != 0)
        return message_set(why, "cannot become %s: %s", account->pw_name, strerror(errno));
    return true;
}

bool setup_account(HostPlan *plan, const char *dir, const char *user, Message *why)
{
    const struct passwd *account = user ? getpwnam(user) : getpwuid(geteuid());
    if (!account)
        return message_set(why, "there is no account named %s", user ? user : "for this user id");
    if (!check_account(account, why))
        return false;
    text_printf(plan->user, sizeof plan->user, "%s", account->pw_name);

    if ((mkdir(dir, 0700) != 0 && errno != EEXIST) || !resolve(dir, &plan->dir))
        return message_set(why, "cannot make the folder %s: %s", dir, strerror(errno));
    if (!sshd_config_can_hold(plan->dir.text) || !sshd_config_can_hold(plan->program.text))
        return message_set(why, "sshd cannot be given a path with a quote, a backslash, %% or # in "
                                "it; move the folder or the program");
    if ((geteuid() == 0 && !become(account, plan->dir.text, why)) || !can_give_ptys(why))
        return false;
    if (access(plan->dir.text, W_OK | X_OK) != 0 || chdir(plan->dir.text) != 0)
        return message_set(why,
                           "%s cannot write in %s; give it to that account, or choose a new folder",
                           plan->user, plan->dir.text);
    return is_program(plan->program.text) ||
           message_set(why, "%s cannot run %s; install it with make install", plan->user,
                       plan->program.text);
}

static bool run_quietly(const char *const *words)
{
    char *arguments[16] = {0};
    int status = 1;
    const pid_t child = fork();
    if (child == 0) {
        const int nowhere = open("/dev/null", O_RDWR);
        for (int fd = 0; fd <= STDERR_FILENO; fd++)
            dup2(nowhere, fd);
        int count = 0;
        do
            arguments[count] = strdup(words[count]);
        while (words[++count]);
        execvp(words[0], arguments);
        _exit(127);
    }
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

static bool write_config(const HostPlan *plan, const Path *path, int recent_count, Message *why)
{
    Buffer text = {0};
    sshd_config_write(&text, plan, recent_count);
    const bool written = file_write(path->text, span_of_buffer(&text), why);
    buffer_free(&text);
    return written;
}

bool setup_banner(const HostPlan *plan, Message *why)
{
    Buffer text = {0};
    buffer_printf(&text, "%s%s%s", plan->rules.name, plan->rules.name[0] ? "\n" : "", sshd_banner);
    const bool is_written =
        file_write(path_of("%s/banner", plan->dir.text).text, span_of_buffer(&text), why);
    buffer_free(&text);
    return is_written;
}

bool setup_files(const HostPlan *plan, Message *why)
{
    const Path key = path_of("%s/host_key", plan->dir.text);
    const Path config = path_of("%s/sshd_config", plan->dir.text);
    const char *const make_key[] = {"ssh-keygen", "-q",      "-t", "ed25519", "-N", "",
                                    "-C",         "grapnel", "-f", key.text,  NULL};
    const char *const test_config[] = {plan->sshd.text, "-t", "-f", config.text, NULL};
    if (!file_exists(key.text) && !run_quietly(make_key))
        return message_set(why, "ssh-keygen could not make %s; is OpenSSH's client installed?",
                           key.text);
    if (!setup_banner(plan, why) || !house_rules_offer_file(plan->dir.text, why))
        return false;
    for (int recent_count = RECENT_OPTIONS; write_config(plan, &config, recent_count, why);
         recent_count--)
        if (recent_count == 0 || run_quietly(test_config))
            return true;
    return false;
}

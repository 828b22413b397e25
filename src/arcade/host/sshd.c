#include "arcade/host/sshd.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

/* So that even a host that is killed leaves no server behind. Only Linux has the means. */
static void end_with_parent(pid_t parent)
{
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
    if (getppid() != parent)
        _exit(1);
}

bool sshd_start(Sshd *sshd, const HostPlan *plan, Message *why)
{
    const pid_t parent = getpid();
    int log[2];
    *sshd = (Sshd){.log_fd = -1};
    if (pipe(log) != 0)
        return message_set(why, "cannot start sshd: %s", strerror(errno));
    sshd->pid = fork();
    if (sshd->pid == 0) {
        end_with_parent(parent);
        dup2(log[1], STDERR_FILENO);
        dup2(log[1], STDOUT_FILENO);
        close(log[0]);
        close(log[1]);
        execl(plan->sshd.text, plan->sshd.text, "-D", "-e", "-f",
              path_of("%s/sshd_config", plan->dir.text).text, (char *)NULL);
        _exit(127);
    }
    close(log[1]);
    sshd->log_fd = log[0];
    return sshd->pid > 0 || message_set(why, "cannot start sshd: %s", strerror(errno));
}

bool sshd_read(Sshd *sshd)
{
    char bytes[1024];
    const ssize_t count = read(sshd->log_fd, bytes, sizeof bytes);
    buffer_add(&sshd->unread, bytes, count > 0 ? (size_t)count : 0);
    return count > 0 || (count < 0 && errno == EINTR);
}

bool sshd_next_line(Sshd *sshd, Message *line)
{
    Span rest = span_of_buffer(&sshd->unread);
    Span first;
    if (!span_cut(&rest, '\n', &first))
        return false;
    first.length -= first.length > 0 && first.at[first.length - 1] == '\r';
    span_copy(first, line->text, sizeof line->text);
    memmove(sshd->unread.data, rest.at, rest.length);
    buffer_truncate(&sshd->unread, rest.length);
    return true;
}

bool sshd_line_means_ready(const Message *line)
{
    return span_starts(span_of(line->text), "Server listening on ");
}

bool sshd_line_is_noise(const Message *line)
{
    return strstr(line->text, "login records by non-root user");
}

bool sshd_has_ended(Sshd *sshd)
{
    if (sshd->pid > 0 && waitpid(sshd->pid, NULL, WNOHANG) == sshd->pid)
        sshd->pid = 0;
    return sshd->pid <= 0;
}

void sshd_stop(Sshd *sshd)
{
    if (!sshd_has_ended(sshd)) {
        kill(sshd->pid, SIGTERM);
        waitpid(sshd->pid, NULL, 0);
    }
    if (sshd->log_fd >= 0)
        close(sshd->log_fd);
    buffer_free(&sshd->unread);
}

#include "host/server.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

bool server_start(Server *server, const HostPlan *plan, Message *why)
{
    int log[2];
    *server = (Server){.log_fd = -1};
    if (pipe(log) != 0)
        return message_set(why, "cannot start sshd: %s", strerror(errno));
    server->pid = fork();
    if (server->pid == 0) {
        dup2(log[1], STDERR_FILENO);
        dup2(log[1], STDOUT_FILENO);
        close(log[0]);
        close(log[1]);
        execl(plan->sshd.text, plan->sshd.text, "-D", "-e", "-f",
              path_of("%s/sshd_config", plan->dir.text).text, (char *)NULL);
        _exit(127);
    }
    close(log[1]);
    server->log_fd = log[0];
    return server->pid > 0 || message_set(why, "cannot start sshd: %s", strerror(errno));
}

bool server_read(Server *server)
{
    char bytes[1024];
    const ssize_t count = read(server->log_fd, bytes, sizeof bytes);
    buffer_add(&server->unread, bytes, count > 0 ? (size_t)count : 0);
    return count > 0 || (count < 0 && errno == EINTR);
}

bool server_next_line(Server *server, Message *line)
{
    Span rest = span_of_buffer(&server->unread);
    Span first;
    if (!span_cut(&rest, '\n', &first))
        return false;
    first.length -= first.length > 0 && first.at[first.length - 1] == '\r';
    span_copy(first, line->text, sizeof line->text);
    memmove(server->unread.data, rest.at, rest.length);
    buffer_truncate(&server->unread, rest.length);
    return true;
}

bool server_line_means_ready(const Message *line)
{
    static const char sign[] = "Server listening on ";
    return strncmp(line->text, sign, sizeof sign - 1) == 0;
}

bool server_line_is_noise(const Message *line)
{
    return strstr(line->text, "login records by non-root user");
}

bool server_has_ended(Server *server)
{
    if (server->pid > 0 && waitpid(server->pid, NULL, WNOHANG) == server->pid)
        server->pid = 0;
    return server->pid <= 0;
}

void server_stop(Server *server)
{
    if (!server_has_ended(server)) {
        kill(server->pid, SIGTERM);
        waitpid(server->pid, NULL, 0);
    }
    if (server->log_fd >= 0)
        close(server->log_fd);
    buffer_free(&server->unread);
}

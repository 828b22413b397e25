#include "support/child.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static int shell_status(int status)
{
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

_Noreturn void child_exec(const char *const *words)
{
    char *arguments[64] = {0};
    signal(SIGPIPE, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    for (; strchr(*words, '='); words++)
        putenv(strdup(*words));
    for (int i = 0; words[i] && i < 63; i++)
        arguments[i] = strdup(words[i]);
    execvp(words[0], arguments);
    _exit(127);
}

static _Noreturn void lead(const Child *child, const char *const *words, int report)
{
    int status = 0;
    close(child->master);
    setsid();
    ioctl(child->slave, TIOCSCTTY, 0);
    for (int fd = 0; fd <= STDERR_FILENO; fd++)
        dup2(child->slave, fd);
    signal(SIGTTOU, SIG_IGN);
    signal(SIGHUP, SIG_IGN);
    const pid_t pid = fork();
    if (pid == 0) {
        setpgid(0, 0);
        tcsetpgrp(STDIN_FILENO, getpid());
        signal(SIGTTOU, SIG_DFL);
        signal(SIGHUP, SIG_DFL);
        close(report);
        setenv("TERM", "xterm-256color", 1);
        child_exec(words);
    }
    if (write(report, &pid, sizeof pid) == sizeof pid)
        waitpid(pid, &status, 0);
    _exit(shell_status(status));
}

Child child_start(const char *const *words, int cols, int rows)
{
    Child child = {.master = posix_openpt(O_RDWR | O_NOCTTY)};
    int report[2];
    if (child.master < 0 || grantpt(child.master) || unlockpt(child.master) || pipe(report))
        abort();
    child.slave = open(ptsname(child.master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    fcntl(child.master, F_SETFD, FD_CLOEXEC);
    tcgetattr(child.slave, &child.found);
    child_resize(&child, cols, rows);

    child.leader = fork();
    if (child.leader == 0)
        lead(&child, words, report[1]);
    close(report[1]);
    if (read(report[0], &child.pid, sizeof child.pid) != sizeof child.pid)
        abort();
    close(report[0]);
    return child;
}

void child_resize(const Child *child, int cols, int rows)
{
    ioctl(child->master, TIOCSWINSZ,
          &(struct winsize){(unsigned short)rows, (unsigned short)cols, 0, 0});
}

bool child_has_ended(Child *child, int *status)
{
    if (child->leader > 0 && waitpid(child->leader, status, WNOHANG) == child->leader) {
        child->leader = 0;
        *status = shell_status(*status);
    }
    return child->leader == 0;
}

void child_kill(Child *child)
{
    if (child->leader > 0) {
        kill(child->pid, SIGKILL);
        waitpid(child->leader, NULL, 0);
    }
    close(child->master);
    close(child->slave);
    *child = (Child){.master = -1, .slave = -1};
}

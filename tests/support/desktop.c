#include "support/desktop.h"

#include <signal.h>

#include "config.h"

/* A polite end, so that it takes its socket away. */
static void close_desktop(void *thing)
{
    Pty *server = thing;
    unsetenv("DISPLAY");
    if (server->child.leader == 0)
        return;
    kill(server->child.pid, SIGTERM);
    kill(server->child.pid, SIGCONT);
    pty_end(server);
}

static bool has_line(const char *path)
{
    return file_exists(path) && strchr(read_file(path), '\n');
}

Pty *desktop_start(void)
{
#ifndef HAVE_XCB
    skip_test();
#endif
    Pty *server = pty_start(
        WORDS("sh", "-c",
              "exec Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 480x300x24 3>display"));
    at_end(server, close_desktop);
    WAIT_UNTIL(server, has_line("display"));
    setenv("DISPLAY", text_of(":%ld", strtol(read_file("display"), NULL, 10)), 1);
    return server;
}

/* With no window manager, the keys go to the window under the pointer, which this one fills. */
Pty *desktop_xterm(const char *command, bool in_tmux)
{
    write_file("xterm.log", "");
    if (in_tmux)
        command = text_of(
            "tmux -S tmux.socket -f /dev/null new \"%s\" \\; set destroy-unattached on", command);
    pty_start(WORDS("SHELL=/bin/sh", "xterm", "-geometry", "80x24+0+0", "-e", "script", "-qfac",
                    command, "xterm.log"));
    Pty *viewer = pty_start(WORDS("sh", "-c", "stty raw; exec tail -f -c +1 xterm.log"));
    viewer->stalled = true;
    return viewer;
}

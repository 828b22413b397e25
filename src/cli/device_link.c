#include "cli/device_link.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "config.h"
#include "term/tty.h"

extern char **environ; /* NOLINT(readability-redundant-declaration): macOS has it in no header */

enum { PARTING_MS = 200, DYING_MS = 30 };

DeviceLink device_link_open(bool is_guest)
{
    DeviceLink link = {0};
    if (is_guest || tty_is_over_ssh())
        return link;
    /* The first is where it is before the game has been installed. */
    const Path places[] = {
        path_of("%s/libexec/grapnel/devices", path_folder(path_real("/proc/self/exe").text).text),
        path_of(GRAPNEL_LIBEXECDIR "/devices")};
    for (int i = 0; i < COUNT_OF(places) && !link.program.text[0]; i++)
        if (places[i].text[0] == '/' && access(places[i].text, X_OK) == 0)
            link.program = places[i];
    return link;
}

static bool open_pipe(int ends[2], int own_end)
{
    if (pipe(ends) != 0)
        return false;
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    fcntl(ends[own_end], F_SETFL, O_NONBLOCK);
    return true;
}

/*
 * It stays in the game's group, so that Ctrl-Z silences it too. That signal is held back until the
 * program runs, since posix_spawn would wait for ever for a child that it had stopped.
 */
static bool start(DeviceLink *link)
{
    char version[] = PACKAGE_VERSION;
    char *const arguments[] = {link->program.text, version, NULL};
    int orders[2] = {-1, -1};
    int reports[2] = {-1, -1};
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    sigset_t held;
    sigemptyset(&held);
    sigaddset(&held, SIGTSTP);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &held);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
    posix_spawn_file_actions_init(&files);
    const bool has_started =
        open_pipe(orders, 1) && open_pipe(reports, 0) &&
        posix_spawn_file_actions_adddup2(&files, orders[0], STDIN_FILENO) == 0 &&
        posix_spawn_file_actions_adddup2(&files, reports[1], STDOUT_FILENO) == 0 &&
        posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0) == 0 &&
        posix_spawn(&link->pid, link->program.text, &files, &attributes, arguments, environ) == 0;
    posix_spawn_file_actions_destroy(&files);
    posix_spawnattr_destroy(&attributes);
    close(orders[0]);
    close(reports[1]);
    link->orders = orders[1];
    link->reports = reports[0];
    link->pid = has_started ? link->pid : 0;
    return has_started;
}

/* Its input's end asks it to fade out, for which it is given that long. */
static void stop(DeviceLink *link, int patience_ms)
{
    close(link->orders);
    if (link->pid) {
        poll(&(struct pollfd){link->reports, 0, 0}, 1, patience_ms);
        kill(link->pid, SIGKILL);
        /* One that is stuck in a driver keeps its pipe open, and would never end. */
        const bool is_ending = poll(&(struct pollfd){link->reports, 0, 0}, 1, DYING_MS) > 0;
        waitpid(link->pid, NULL, is_ending ? 0 : WNOHANG);
    }
    close(link->reports);
    buffer_free(&link->music);
    *link = (DeviceLink){.program = link->program, .has_failed = true};
}

void device_link_close(DeviceLink *link)
{
    if (link->pid)
        stop(link, link->sent.levels.volume ? PARTING_MS : 0);
}

static bool says_the_same(const DeviceOrder *a, const DeviceOrder *b)
{
    return !a->cue.events && a->music_bytes == SAME_MUSIC &&
           a->cue.swing_speed == b->cue.swing_speed && a->cue.release == b->cue.release &&
           a->cue.chase == b->cue.chase && a->levels.volume == b->levels.volume &&
           a->levels.music == b->levels.music && a->levels.is_ducked == b->levels.is_ducked &&
           a->is_playing == b->is_playing && a->wants_pads == b->wants_pads &&
           a->parts_pads == b->parts_pads;
}

void device_link_send(DeviceLink *link, DeviceOrder order, const char *music)
{
    if (!link->pid &&
        (link->has_failed || !link->program.text[0] || !(order.levels.volume || order.wants_pads)))
        return;
    order.music_bytes = strcmp(music, buffer_text(&link->music)) ? (int)strlen(music) : SAME_MUSIC;
    if (link->pid && says_the_same(&order, &link->sent))
        return;
    Buffer bytes = {0};
    buffer_add(&bytes, (const char *)&order, sizeof order);
    if (order.music_bytes != SAME_MUSIC) {
        buffer_puts(&bytes, music);
        buffer_truncate(&link->music, 0);
        buffer_puts(&link->music, music);
    }
    link->sent = order;
    /* The pipe holds many seconds of orders, so it is full only if the program has hung. */
    if ((!link->pid && !start(link)) ||
        write(link->orders, bytes.data, bytes.length) != (ssize_t)bytes.length)
        stop(link, 0);
    buffer_free(&bytes);
}

static bool is_sound(const PadState *pads)
{
    return pads->count >= 0 && (unsigned)pads->style < PAD_STYLE_COUNT &&
           (pads->count == 0) == (pads->style == PAD_NONE) &&
           pads->buttons < 1U << PAD_LEFT_TRIGGER && vec_length(pads->right) < 2;
}

bool device_link_receive(DeviceLink *link, int64_t now_ms)
{
    DeviceReport report;
    const ssize_t count = link->pid ? read(link->reports, &report, sizeof report) : -1;
    if (count < 0 && (!link->pid || errno == EAGAIN || errno == EINTR))
        return false;
    if (count != sizeof report || !is_sound(&report.pads)) {
        stop(link, 0);
        return false;
    }
    link->report = report;
    link->reported_ms = now_ms;
    return true;
}

int device_link_fd(const DeviceLink *link)
{
    return link->pid ? link->reports : -1;
}

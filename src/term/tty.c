#include "term/tty.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "base/buffer.h"
#include "term/clock.h"
#include "term/signals.h"

#define MOUSE_ON "\x1b[?1000h\x1b[?1002h\x1b[?1006h"
#define MOUSE_OFF "\x1b[?1006l\x1b[?1002l\x1b[?1000l"
#define FOCUS_AND_PASTE_ON "\x1b[?1004h\x1b[?2004h"
#define FOCUS_AND_PASTE_OFF "\x1b[?2004l\x1b[?1004l"
#define WIN32_INPUT_ON "\x1b[?9001h"
#define WIN32_INPUT_OFF "\x1b[?9001l"
#define ASK_KITTY "\x1b[?u"
#define ASK_SYNC "\x1b[?2026$p"
/* XTGETTCAP for RGB and for Tc; then a colour is set and read back, which xterm and VTE answer. */
#define ASK_COLOURS "\x1bP+q524742\x1b\\\x1bP+q5463\x1b\\\x1b[48;2;1;2;3m\x1bP$qm\x1b\\\x1b[m"
#define ASK_MODEL "\x1b[>c"
#define ASK_IDENTITY "\x1b[c"
/* 11 reports every key, with releases. 4 adds what Shift makes of it, and its US equivalent. */
#define KITTY_PUSH "\x1b[>11u\x1b[=4;2u"
#define KITTY_POP "\x1b[<u"

/* Global, because a crash must find it. */
static struct {
    volatile sig_atomic_t entered, kitty_pushed, can_sync;
    struct termios found;
    char leave[256];
    TtyReports reports;
    int identities_due;
    int64_t give_up_ms; /* on output that is not being read; or 0 */
} tty;

void tty_give_up_at(int64_t when_ms)
{
    if (!tty.give_up_ms)
        fcntl(STDOUT_FILENO, F_SETFL, fcntl(STDOUT_FILENO, F_GETFL) | O_NONBLOCK);
    tty.give_up_ms = when_ms;
}

/* False once it is time to give up. */
static bool wait_to_write(void)
{
    enum { GLANCE_MS = 300 };
    struct pollfd output = {STDOUT_FILENO, POLLOUT, 0};
    return poll(&output, 1, tty.give_up_ms ? GLANCE_MS : -1) != 0 ||
           (clock_ms() < tty.give_up_ms && !signals_ask_to_end());
}

bool tty_write(const char *bytes, size_t length)
{
    while (length > 0) {
        const ssize_t count = write(STDOUT_FILENO, bytes, length);
        if (count < 0 && (errno == EAGAIN ? !wait_to_write() : errno != EINTR))
            return false;
        bytes += count > 0 ? count : 0;
        length -= count > 0 ? (size_t)count : 0;
    }
    return true;
}

static bool say(const char *text)
{
    return tty_write(text, strlen(text));
}

bool tty_enter(const TtyPlan *plan)
{
    assert(strlen(plan->leave) < sizeof tty.leave);
    if (!tty.entered && tcgetattr(STDIN_FILENO, &tty.found) != 0)
        return false;
    struct termios raw = tty.found;
    raw.c_iflag &= ~(tcflag_t)(IXON | ICRNL | INLCR | IGNCR | ISTRIP);
    raw.c_oflag &= ~(tcflag_t)OPOST;
    raw.c_lflag = (raw.c_lflag & ~(tcflag_t)(ICANON | ECHO | IEXTEN)) | ISIG | NOFLSH;
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    if (!plan->may_suspend)
        raw.c_cc[VSUSP] = _POSIX_VDISABLE;

    text_printf(tty.leave, sizeof tty.leave, "%s", plan->leave);
    tty.entered = true;
    tty.can_sync = false;
    tty.reports = plan->reports;
    tty.identities_due++;
    char greeting[512];
    text_printf(greeting, sizeof greeting,
                "%s%s" FOCUS_AND_PASTE_ON "%s%s" ASK_SYNC ASK_KITTY ASK_MODEL ASK_IDENTITY,
                plan->enter, plan->reports.mouse ? MOUSE_ON : "",
                plan->reports.win32 ? WIN32_INPUT_ON : "", plan->asks_colours ? ASK_COLOURS : "");
    return tcsetattr(STDIN_FILENO, TCSANOW, &raw) == 0 && say(greeting);
}

void tty_observe(const Event *event)
{
    if (event->type == EVENT_IDENTITY_REPLY && tty.identities_due > 0)
        tty.identities_due--;
    if (event->type == EVENT_SYNC_REPLY)
        tty.can_sync = true;
    if (event->type == EVENT_KITTY_REPLY && tty.reports.kitty && !tty.kitty_pushed) {
        tty.kitty_pushed = true;
        say(KITTY_PUSH ASK_KITTY); /* it may grant less than was asked for */
    }
}

void tty_ask_identity(Buffer *out)
{
    tty.identities_due++;
    buffer_puts(out, ASK_IDENTITY);
}

bool tty_can_sync(void)
{
    return tty.can_sync;
}

void tty_set_reports(TtyReports reports)
{
    if (reports.mouse != tty.reports.mouse)
        say(reports.mouse ? MOUSE_ON : MOUSE_OFF);
    if (reports.win32 != tty.reports.win32)
        say(reports.win32 ? WIN32_INPUT_ON : WIN32_INPUT_OFF);
    if (reports.kitty != tty.reports.kitty)
        say(tty.kitty_pushed ? KITTY_POP ASK_KITTY : ASK_KITTY);
    tty.kitty_pushed &= reports.kitty;
    tty.reports = reports;
}

/* The flags belong to the alternate screen, so they are popped before it is left. */
static void stop_reports(void)
{
    if (tty.kitty_pushed)
        say(KITTY_POP);
    tty.kitty_pushed = false;
    say(WIN32_INPUT_OFF MOUSE_OFF FOCUS_AND_PASTE_OFF);
}

static void give_back(void)
{
    tcflush(STDIN_FILENO, TCIFLUSH);
    tcsetattr(STDIN_FILENO, TCSANOW, &tty.found);
    tty.entered = false;
}

void tty_rescue(void)
{
    if (!tty.entered)
        return;
    tcsetattr(STDIN_FILENO, TCSANOW, &tty.found);
    say("\x18"); /* cancels a sequence that was cut short */
    say(tty.can_sync ? TTY_END_FRAME : "");
    stop_reports();
    say(tty.leave);
    give_back();
}

/* Replies come in order, so once the last question is answered nothing else is due. */
static void drain(Decoder *decoder, int64_t until_ms)
{
    struct pollfd input = {STDIN_FILENO, POLLIN, 0};
    for (int64_t now_ms = clock_ms(); tty.identities_due > 0 && now_ms < until_ms;
         now_ms = clock_ms()) {
        uint8_t bytes[256];
        Event event;
        if (poll(&input, 1, (int)(until_ms - now_ms)) <= 0)
            continue;
        const ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
        if (count <= 0)
            break;
        for (ssize_t i = 0; i < count; i++)
            if (decoder_feed(decoder, bytes[i], now_ms, &event) &&
                event.type == EVENT_IDENTITY_REPLY)
                tty.identities_due--;
    }
    tty.identities_due = 0;
}

void tty_leave(Decoder *decoder, int patience_ms)
{
    if (!tty.entered)
        return;
    stop_reports();
    tty.identities_due++;
    if (say(ASK_IDENTITY) && say(tty.leave))
        drain(decoder, clock_ms() + patience_ms);
    give_back();
}

void tty_size(int *cols, int *rows)
{
    struct winsize size = {0};
    const bool known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col && size.ws_row;
    *cols = known ? size.ws_col : 80;
    *rows = known ? size.ws_row : 24;
}

bool tty_is_over_ssh(void)
{
    return getenv("SSH_CONNECTION") || getenv("SSH_CLIENT") || getenv("SSH_TTY");
}

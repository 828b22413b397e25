#include "term/terminal.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

#include "term/clock.h"
#include "term/signals.h"
#include "term/x11.h"

#define ASK_CURSOR "\x1b[6n"

/* For the last replies: from a terminal that has been answering, and from one that has not. */
enum { PATIENCE_MS = 900, DOUBTFUL_PATIENCE_MS = 250 };

enum { BUSY_MS = 30 };

static void send_frame(Terminal *terminal, int64_t now_ms)
{
    if (pacer_send(&terminal->pacer, (int)terminal->frame.length, now_ms))
        buffer_puts(&terminal->frame, ASK_CURSOR);
    if (pacer_send_fence(&terminal->pacer, now_ms))
        tty_ask_identity(&terminal->frame);
    const int64_t start_ms = clock_ms();
    terminal->gone |= !tty_write(terminal->frame.data, terminal->frame.length);
    terminal->woke_ms += clock_ms() - start_ms; /* that wait is the link's doing */
    buffer_truncate(&terminal->frame, 0);
}

static void forget_picture(Terminal *terminal)
{
    screen_forget(terminal->screen);
    terminal->needs_frame = true;
}

static bool take_over(Terminal *terminal)
{
    if (!tty_enter(&terminal->plan))
        return false;
    tty_size(&terminal->cols, &terminal->rows);
    forget_picture(terminal);
    terminal->pacer = (Pacer){.cap = terminal->pacer.cap, .reduction = terminal->pacer.reduction};
    send_frame(terminal, clock_ms()); /* an empty one, to time the bare round trip */
    return true;
}

static void hand_back(Terminal *terminal)
{
    const int patience_ms = terminal->pacer.answers ? PATIENCE_MS : DOUBTFUL_PATIENCE_MS;
    tty_leave(&terminal->decoder,
              terminal->gone || terminal->end_signal == SIGHUP ? 0 : patience_ms);
    terminal->input_length = 0;
}

bool terminal_open(Terminal *terminal, TtyReports reports, bool may_suspend, Message *why)
{
    *terminal = (Terminal){.ticker.fd = -1};
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return message_set(why, "this needs a terminal; over SSH, use ssh -t");
    /* Before ncurses starts, or it would install handlers that leave modes on. */
    terminal->signal_fd = signals_catch(tty_rescue);
    terminal->screen = screen_open(why);
    if (!terminal->screen)
        return false;

    const ScreenInfo *info = screen_info(terminal->screen);
    terminal->plan =
        (TtyPlan){info->enter, info->leave, reports, may_suspend, info->support.worth_asking};
    terminal->ticker = ticker_open();
    if (take_over(terminal))
        return true;
    terminal_close(terminal);
    return message_set(why, "cannot set the terminal's modes");
}

void terminal_close(Terminal *terminal)
{
    hand_back(terminal);
    screen_close(terminal->screen);
    ticker_close(&terminal->ticker);
    buffer_free(&terminal->frame);
}

ColourDepth terminal_depth(const Terminal *terminal)
{
    const ColourSupport *support = &screen_info(terminal->screen)->support;
    return terminal->is_gnu_screen ? support->numbered_depth
           : terminal->said_24bit  ? DEPTH_24BIT
                                   : support->depth;
}

void terminal_set_reports(Terminal *terminal, TtyReports reports)
{
    reports.win32 &= !terminal->miscodes_keys;
    terminal->plan.reports = reports;
    tty_set_reports(reports);
}

void terminal_use_x11(Terminal *terminal, bool use)
{
    use = use && !x11_obstacle();
    if (use)
        x11_connect();
    terminal->key_watch.probe = use ? x11_key_state : NULL;
}

static void suspend(Terminal *terminal)
{
    if (!terminal->plan.may_suspend)
        return;
    hand_back(terminal);
    signals_obey(SIGTSTP);
    terminal->gone |= !take_over(terminal);
    terminal->resumed = true;
}

static void heed_signals(Terminal *terminal)
{
    for (int number = signals_next(); number; number = signals_next()) {
        if (number == SIGTSTP) {
            suspend(terminal);
        } else if (number == SIGCONT) {
            /* After SIGSTOP, which gives no warning, the shell may have changed anything. */
            terminal->gone |= !terminal->resumed && !take_over(terminal);
            terminal->resumed = true;
        } else if (number == SIGWINCH) {
            tty_size(&terminal->cols, &terminal->rows);
            forget_picture(terminal);
        } else {
            terminal->end_signal = number;
        }
    }
}

void terminal_wait(Terminal *terminal, int64_t deadline_ms, int other_fd)
{
    struct pollfd sources[] = {{STDIN_FILENO, POLLIN, 0},
                               {terminal->signal_fd, POLLIN, 0},
                               {terminal->ticker.fd, POLLIN, 0},
                               {other_fd, POLLIN, 0}};
    deadline_ms = deadline_min(deadline_ms, decoder_deadline(&terminal->decoder));
    deadline_ms = deadline_min(deadline_ms, ticker_deadline_ms(&terminal->ticker));
    deadline_ms = deadline_min(deadline_ms, key_watch_deadline(&terminal->key_watch));
    const int timeout_ms =
        deadline_ms == NO_DEADLINE ? -1 : max_int(0, (int)(deadline_ms - clock_ms()));
    terminal->was_busy = clock_ms() - terminal->woke_ms > BUSY_MS;
    const int ready = poll(sources, COUNT_OF(sources), timeout_ms);
    terminal->woke_ms = clock_ms();
    if (ready <= 0)
        return;

    if (sources[0].revents) {
        const ssize_t count = read(STDIN_FILENO, terminal->input, sizeof terminal->input);
        terminal->gone |= count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
        terminal->input_at = 0;
        terminal->input_length = count > 0 ? (size_t)count : 0;
    }

    if (sources[1].revents)
        heed_signals(terminal);
    if (sources[2].revents)
        ticker_clear(&terminal->ticker);
}

/* Under a keyboard protocol the tty sees no Ctrl-C or Ctrl-Z, so they are acted on here. */
static bool is_ours(Terminal *terminal, const Event *event, int64_t now_ms)
{
    tty_observe(event);
    if (event->is_miscoded) {
        terminal->miscodes_keys = true;
        terminal_set_reports(terminal, terminal->plan.reports);
    }
    if (event->type == EVENT_CURSOR_REPLY && terminal->was_busy)
        pacer_untimed_reply(&terminal->pacer, now_ms);
    else if (event->type == EVENT_CURSOR_REPLY)
        pacer_reply(&terminal->pacer, now_ms);
    else if (event->type == EVENT_IDENTITY_REPLY)
        pacer_fence_reply(&terminal->pacer, now_ms);
    else if (event->type == EVENT_24BIT_REPLY)
        terminal->needs_frame = terminal->said_24bit = terminal->plan.asks_colours;
    else if (event->type == EVENT_SCREEN_REPLY)
        terminal->needs_frame = terminal->is_gnu_screen = true;
    else if (event_is_ctrl(event, 'c') || event_is_ctrl(event, '\\'))
        terminal->end_signal = event->key == 'c' ? SIGINT : SIGQUIT;
    else if (event_is_ctrl(event, 'z') && terminal->plan.may_suspend)
        kill(0, SIGTSTP);
    else if (event_is_ctrl(event, 'l') && !event->escaped)
        forget_picture(terminal);
    else
        return event->type == EVENT_SYNC_REPLY;
    return true;
}

static bool next_from_tty(Terminal *terminal, int64_t now_ms, Event *event)
{
    while (terminal->input_at < terminal->input_length) {
        if (decoder_feed(&terminal->decoder, terminal->input[terminal->input_at++], now_ms,
                         event) &&
            !is_ours(terminal, event, now_ms)) {
            pacer_hear(&terminal->pacer, now_ms);
            return true;
        }
    }
    return decoder_expire(&terminal->decoder, now_ms, event);
}

bool terminal_next(Terminal *terminal, int64_t now_ms, Event *event)
{
    KeyWatch *watch = &terminal->key_watch;
    while (!watch->queued && next_from_tty(terminal, now_ms, event))
        key_watch_feed(watch, event, now_ms);
    if (!watch->queued)
        key_watch_poll(watch, now_ms);
    return key_watch_next(watch, event);
}

void terminal_show(Terminal *terminal, const Canvas *canvas, int focus_row, int64_t now_ms)
{
    Buffer *frame = &terminal->frame;
    buffer_puts(frame, tty_can_sync() ? TTY_BEGIN_FRAME : "");
    const size_t empty = frame->length;
    const FrameLimit limit = {pacer_frame_bytes(&terminal->pacer), focus_row};
    terminal->needs_frame = !screen_render(terminal->screen, canvas, limit, frame);
    if (frame->length > empty) {
        buffer_puts(frame, tty_can_sync() ? TTY_END_FRAME : "");
        send_frame(terminal, now_ms);
    }
    buffer_truncate(frame, 0);
}

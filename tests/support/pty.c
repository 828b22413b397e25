#include "support/pty.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "term/clock.h"

enum { PATIENCE_MS = 30000, GLANCE_MS = 5, UNFINISHED_MS = 500, LONGEST_GREETING = 64 };

static void release(void *thing)
{
    Pty *pty = thing;
    child_kill(&pty->child);
    vterm_free(pty->terminal);
    buffer_free(&pty->received);
    buffer_free(&pty->screen);
    buffer_free(&pty->withheld);
    free(pty);
}

static void reply(const char *bytes, size_t length, void *context)
{
    Pty *pty = context;
    if (pty->reply_delay_ms && bytes[length - 1] == 'R' &&
        pty->delayed_replies < MOST_DELAYED_REPLIES)
        pty->replies_due_ms[pty->delayed_replies++] =
            clock_ms() + pty->reply_delay_ms + dice_roll(&pty->dice, 2 * pty->reply_jitter_ms + 1) -
            pty->reply_jitter_ms;
    else
        buffer_add(&pty->withheld, bytes, length);
}

static void release_due_replies(Pty *pty)
{
    while (pty->delayed_replies > 0 && pty->replies_due_ms[0] <= clock_ms()) {
        buffer_puts(&pty->withheld, "\x1b[1;1R");
        memmove(pty->replies_due_ms, pty->replies_due_ms + 1,
                (size_t)--pty->delayed_replies * sizeof(int64_t));
    }
}

Pty *pty_start_sized(const char *const *words, int cols, int rows)
{
    Pty *pty = at_end(memory_zeroed(1, sizeof *pty), release);
    pty->terminal = vterm_new(rows, cols);
    vterm_set_utf8(pty->terminal, 1);
    vterm_output_set_callback(pty->terminal, reply, pty);
    vterm_screen_enable_altscreen(vterm_obtain_screen(pty->terminal), 1);
    vterm_screen_reset(vterm_obtain_screen(pty->terminal), 1);
    pty->child = child_start(words, cols, rows);
    return pty;
}

Pty *pty_start(const char *const *words)
{
    return pty_start_sized(words, 80, 24);
}

void pty_resize(Pty *pty, int cols, int rows)
{
    vterm_set_size(pty->terminal, rows, cols);
    child_resize(&pty->child, cols, rows);
}

void pty_type(Pty *pty, const char *bytes)
{
    assert_int_equal(write(pty->child.master, bytes, strlen(bytes)), strlen(bytes));
}

/* A frame ends with a question. Half of one is not shown, unless the rest is not coming. */
static void show_whole_frames(Pty *pty)
{
    static const char question[] = "\x1b[6n";
    const char *all = buffer_text(&pty->received);
    const char *end = all + pty->shown;
    for (const char *at = strstr(end, question); at; at = strstr(end, question))
        end = at + strlen(question);
    const bool leaving = strstr(end, "\x1b[?2004l");
    if (leaving || pty->child.leader == 0 || !strstr(all, question) ||
        clock_ms() - pty->heard_ms > UNFINISHED_MS)
        end = all + pty->received.length;
    vterm_input_write(pty->terminal, all + pty->shown, (size_t)(end - all) - pty->shown);
    pty->shown = (size_t)(end - all);
}

static void answer_kitty_questions(Pty *pty)
{
    const char *all = pty->received.data;
    for (const char *asked; (asked = strstr(all + pty->scanned, "\x1b[?u"));) {
        const char *pushed = strstr(all + pty->scanned, "\x1b[>11u");
        if (pty->kitty)
            buffer_puts(&pty->withheld, pushed && pushed < asked ? "\x1b[?15u" : "\x1b[?0u");
        pty->scanned = (size_t)(asked + 1 - all);
    }
    /* A push and its question come together, so there is no need to search far back again. */
    if (pty->received.length > pty->scanned + LONGEST_GREETING)
        pty->scanned = pty->received.length - LONGEST_GREETING;
}

/* libvterm may admit to 24-bit colour. A test that wants that answer types it. */
static void drop_colour_answer(Buffer *replies)
{
    char *start = replies->length ? strstr(replies->data, "\x1bP") : NULL;
    const char *end = start ? strstr(start, "\x1b\\") : NULL;
    if (end) {
        memmove(start, end + 2, strlen(end + 2) + 1);
        replies->length = strlen(replies->data);
    }
}

void pty_pump(Pty *pty, int wait_ms)
{
    struct pollfd output = {pty->child.master, POLLIN, 0};
    char bytes[1 << 14];
    for (ssize_t count = 0;
         poll(&output, 1, wait_ms) > 0 && (count = read(output.fd, bytes, sizeof bytes)) > 0;
         wait_ms = 0) {
        buffer_add(&pty->received, bytes, (size_t)count);
        answer_kitty_questions(pty);
        pty->heard_ms = clock_ms();
    }
    show_whole_frames(pty);
    drop_colour_answer(&pty->withheld);
    release_due_replies(pty);
    if (!pty->stalled && pty->withheld.length && pty->child.master >= 0) {
        pty_type(pty, pty->withheld.data);
        buffer_truncate(&pty->withheld, 0);
    }
}

const char *pty_look(Pty *pty)
{
    int rows = 0;
    int cols = 0;
    pty_pump(pty, 0);
    vterm_get_size(pty->terminal, &rows, &cols);
    buffer_truncate(&pty->screen, 0);
    for (VTermPos at = {0, 0}; at.row < rows; at.row++) {
        for (at.col = 0; at.col < cols; at.col++) {
            VTermScreenCell cell;
            vterm_screen_get_cell(vterm_obtain_screen(pty->terminal), at, &cell);
            if (cell.chars[0] != UINT32_MAX)
                buffer_add_code(&pty->screen, cell.chars[0] ? cell.chars[0] : ' ');
            for (int i = 1; cell.chars[0] != UINT32_MAX && i < VTERM_MAX_CHARS_PER_CELL &&
                            cell.chars[i - 1] && cell.chars[i];
                 i++)
                buffer_add_code(&pty->screen, cell.chars[i]);
        }
        buffer_puts(&pty->screen, "\n");
    }
    return buffer_text(&pty->screen);
}

void pty_begin_wait(Pty *pty)
{
    pty->give_up_ms = clock_ms() + PATIENCE_MS;
}

void pty_wait_more(Pty *pty, const char *what)
{
    require(clock_ms() < pty->give_up_ms, "waited in vain for %s, with this on the screen:\n%s",
            what, pty_look(pty));
    pty_pump(pty, GLANCE_MS);
}

bool pty_sees(Pty *pty, const char *text)
{
    return strstr(pty_look(pty), text);
}

void pty_expect(Pty *pty, const char *text)
{
    for (pty_begin_wait(pty); !pty_sees(pty, text);)
        pty_wait_more(pty, text);
}

void pty_ask(Pty *pty, const char *bytes, const char *text)
{
    pty_type(pty, bytes);
    pty_expect(pty, text);
}

Spot pty_find(Pty *pty, char glyph)
{
    for (Lines lines = lines_of(span_of(pty_look(pty))); lines_next(&lines);) {
        const char *found = memchr(lines.line.at, glyph, lines.line.length);
        if (found)
            return (Spot){lines_column(&lines, found) - 1, lines.number - 1};
    }
    return (Spot){-1, -1};
}

int pty_end(Pty *pty)
{
    WAIT_UNTIL(pty, child_has_ended(&pty->child, &pty->status));
    pty_pump(pty, 0);
    return pty->status;
}

static const char *last_of(const char *text, const char *part)
{
    const char *last = text;
    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part))
        last = at + 1;
    return last;
}

void pty_assert_restored(Pty *pty)
{
    static const char *const modes[][2] = {
        {"[?1049h", "[?1049l"}, {"[?25l", "[?25h"},     {"[?1000h", "[?1000l"},
        {"[?1002h", "[?1002l"}, {"[?1006h", "[?1006l"}, {"[?1004h", "[?1004l"},
        {"[?2004h", "[?2004l"}, {"[?9001h", "[?9001l"}, {"[>11u", "[<u"},
    };
    const struct termios *found = &pty->child.found;
    struct termios now;
    pty_pump(pty, 0);
    const char *all = buffer_text(&pty->received);
    for (int i = 0; i < COUNT_OF(modes); i++)
        require(last_of(all, modes[i][0]) <= last_of(all, modes[i][1]), "%s was left on",
                modes[i][0]);
    assert_true(last_of(all, "[<u") <= last_of(all, "[?1049l"));
    assert_int_equal(tcgetattr(pty->child.master, &now), 0);
    assert_true(now.c_iflag == found->c_iflag && now.c_oflag == found->c_oflag &&
                now.c_lflag == found->c_lflag);
    assert_memory_equal(now.c_cc, found->c_cc, sizeof now.c_cc);
    assert_lacks(all, "^["); /* as the tty would echo a late reply */
}

Result run_command(const char *const *words, const char *input)
{
    static const char *const files[] = {".stdin", ".stdout", ".stderr"};
    int status = 0;
    write_file(files[0], input);
    const pid_t child = fork();
    if (child == 0) {
        for (int fd = 0; fd < COUNT_OF(files); fd++)
            dup2(open(files[fd], fd ? O_WRONLY | O_CREAT | O_TRUNC : O_RDONLY, 0600), fd);
        alarm(2 * PATIENCE_MS / 1000);
        child_exec(words);
    }
    waitpid(child, &status, 0);
    return (Result){WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_file(files[1]),
                    read_file(files[2])};
}

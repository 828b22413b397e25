#include "support/player.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "term/clock.h"

enum { PATIENCE_MS = 30000, GLANCE_MS = 5, UNFINISHED_MS = 500, LONGEST_GREETING = 64 };

static void release(void *thing)
{
    Player *player = thing;
    child_kill(&player->child);
    vterm_free(player->terminal);
    buffer_free(&player->received);
    buffer_free(&player->screen);
    buffer_free(&player->withheld);
    free(player);
}

static void reply(const char *bytes, size_t length, void *player)
{
    buffer_add(&((Player *)player)->withheld, bytes, length);
}

Player *player_start_sized(const char *const *words, int cols, int rows)
{
    Player *player = at_end(memory_zeroed(1, sizeof *player), release);
    player->terminal = vterm_new(rows, cols);
    vterm_set_utf8(player->terminal, 1);
    vterm_output_set_callback(player->terminal, reply, player);
    vterm_screen_enable_altscreen(vterm_obtain_screen(player->terminal), 1);
    vterm_screen_reset(vterm_obtain_screen(player->terminal), 1);
    player->child = child_start(words, cols, rows);
    return player;
}

Player *player_start(const char *const *words)
{
    return player_start_sized(words, 80, 24);
}

void player_resize(Player *player, int cols, int rows)
{
    vterm_set_size(player->terminal, rows, cols);
    child_resize(&player->child, cols, rows);
}

void player_type(Player *player, const char *bytes)
{
    assert_int_equal(write(player->child.master, bytes, strlen(bytes)), strlen(bytes));
}

/* A frame ends with a question. Half of one is not shown, unless the rest is not coming. */
static void show_whole_frames(Player *player)
{
    static const char question[] = "\x1b[6n";
    const char *all = buffer_text(&player->received);
    const char *end = all + player->shown;
    for (const char *at = strstr(end, question); at; at = strstr(end, question))
        end = at + strlen(question);
    const bool leaving = strstr(end, "\x1b[?2004l");
    if (leaving || player->child.leader == 0 || !strstr(all, question) ||
        clock_ms() - player->heard_ms > UNFINISHED_MS)
        end = all + player->received.length;
    vterm_input_write(player->terminal, all + player->shown, (size_t)(end - all) - player->shown);
    player->shown = (size_t)(end - all);
}

static void answer_kitty_questions(Player *player)
{
    const char *all = player->received.data;
    for (const char *asked; (asked = strstr(all + player->scanned, "\x1b[?u"));) {
        const char *pushed = strstr(all + player->scanned, "\x1b[>11u");
        if (player->kitty)
            buffer_puts(&player->withheld, pushed && pushed < asked ? "\x1b[?15u" : "\x1b[?0u");
        player->scanned = (size_t)(asked + 1 - all);
    }
    /* A push and its question come together, so there is no need to search far back again. */
    if (player->received.length > player->scanned + LONGEST_GREETING)
        player->scanned = player->received.length - LONGEST_GREETING;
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

void player_pump(Player *player, int wait_ms)
{
    struct pollfd output = {player->child.master, POLLIN, 0};
    char bytes[1 << 14];
    for (ssize_t count = 0;
         poll(&output, 1, wait_ms) > 0 && (count = read(output.fd, bytes, sizeof bytes)) > 0;
         wait_ms = 0) {
        buffer_add(&player->received, bytes, (size_t)count);
        answer_kitty_questions(player);
        player->heard_ms = clock_ms();
    }
    show_whole_frames(player);
    drop_colour_answer(&player->withheld);
    if (!player->stalled && player->withheld.length && player->child.master >= 0) {
        player_type(player, player->withheld.data);
        buffer_truncate(&player->withheld, 0);
    }
}

const char *player_look(Player *player)
{
    int rows = 0;
    int cols = 0;
    player_pump(player, 0);
    vterm_get_size(player->terminal, &rows, &cols);
    buffer_truncate(&player->screen, 0);
    for (VTermPos at = {0, 0}; at.row < rows; at.row++) {
        for (at.col = 0; at.col < cols; at.col++) {
            VTermScreenCell cell;
            vterm_screen_get_cell(vterm_obtain_screen(player->terminal), at, &cell);
            if (cell.chars[0] != UINT32_MAX)
                buffer_add_code(&player->screen, cell.chars[0] ? cell.chars[0] : ' ');
            for (int i = 1; cell.chars[0] != UINT32_MAX && i < VTERM_MAX_CHARS_PER_CELL &&
                            cell.chars[i - 1] && cell.chars[i];
                 i++)
                buffer_add_code(&player->screen, cell.chars[i]);
        }
        buffer_puts(&player->screen, "\n");
    }
    return buffer_text(&player->screen);
}

void player_begin_wait(Player *player)
{
    player->give_up_ms = clock_ms() + PATIENCE_MS;
}

void player_wait_more(Player *player, const char *what)
{
    require(clock_ms() < player->give_up_ms, "waited in vain for %s, with this on the screen:\n%s",
            what, player_look(player));
    player_pump(player, GLANCE_MS);
}

bool player_sees(Player *player, const char *text)
{
    return strstr(player_look(player), text);
}

void player_expect(Player *player, const char *text)
{
    for (player_begin_wait(player); !player_sees(player, text);)
        player_wait_more(player, text);
}

void player_ask(Player *player, const char *bytes, const char *text)
{
    player_type(player, bytes);
    player_expect(player, text);
}

Spot player_find(Player *player, char glyph)
{
    for (Lines lines = lines_of(span_of(player_look(player))); lines_next(&lines);) {
        const char *found = memchr(lines.line.at, glyph, lines.line.length);
        if (found)
            return (Spot){lines_column(&lines, found) - 1, lines.number - 1};
    }
    return (Spot){-1, -1};
}

int player_end(Player *player)
{
    WAIT_UNTIL(player, child_has_ended(&player->child, &player->status));
    player_pump(player, 0);
    return player->status;
}

static const char *last_of(const char *text, const char *part)
{
    const char *last = text;
    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part))
        last = at + 1;
    return last;
}

void player_assert_restored(Player *player)
{
    static const char *const modes[][2] = {
        {"[?1049h", "[?1049l"}, {"[?25l", "[?25h"},     {"[?1000h", "[?1000l"},
        {"[?1002h", "[?1002l"}, {"[?1006h", "[?1006l"}, {"[?1004h", "[?1004l"},
        {"[?2004h", "[?2004l"}, {"[?9001h", "[?9001l"}, {"[>11u", "[<u"},
    };
    const struct termios *found = &player->child.found;
    struct termios now;
    player_pump(player, 0);
    const char *all = buffer_text(&player->received);
    for (int i = 0; i < COUNT_OF(modes); i++)
        require(last_of(all, modes[i][0]) <= last_of(all, modes[i][1]), "%s was left on",
                modes[i][0]);
    assert_true(last_of(all, "[<u") <= last_of(all, "[?1049l"));
    assert_int_equal(tcgetattr(player->child.master, &now), 0);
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

/* What it costs a player that the terminal sends no releases. */
#include <stdio.h>

#include "bench/key_route.h"
#include "bench/measure.h"
#include "support/desktop.h"
#include "support/worlds.h"

/* Down is pressed as Right is let go, so the ticks on which both seem held are the lag. */
TEST(a_release_through_the_x_server)
{
    enum { RELEASES = 40 };
    desktop_start();
    for (int in_tmux = 0; in_tmux < 2; in_tmux++) {
        Pty *xterm =
            desktop_xterm(GRAPNEL_PROGRAM " playground --set harm=0 --record run", in_tmux);
        pty_expect(xterm, "@");
        for (int i = 0; i < RELEASES; i++) {
            const char *key = i % 2 ? "Left" : "Right";
            XDOTOOL("keydown", key, "sleep", text_of("0.%d", 100 + 7 * i), "keyup", "--delay", "0",
                    key, "keydown", "Down", "sleep", "0.15", "keyup", "Down");
        }
        XDOTOOL("key", "q");
        WAIT_UNTIL(xterm, file_exists("run"));
        long worst = 0;
        int seen = 0;
        for (Lines lines = lines_of(span_of(read_file("run"))); lines_next(&lines);) {
            const char *line = text_of("%.*s", SPAN_SHOWN(lines.line));
            const long ticks = strtol(line, NULL, 10);
            const bool runs = strstr(line, "left") || strstr(line, "right");
            seen += ticks && strstr(line, "down") && !runs;
            worst = strstr(line, "down") && runs && ticks > worst ? ticks : worst;
        }
        assert_int_equal(seen, RELEASES);
        printf("%d releases in xterm%s: held on for at most %ld ticks\n", RELEASES,
               in_tmux ? " and tmux" : "", worst);
        remove("run");
    }
}

enum { WITH_RELEASES, FLOW, KEYBOARDS };

TEST(the_first_two_worlds_with_and_without_releases)
{
    static const char *const names[KEYBOARDS] = {"releases", "flow"};
    KeyRoute totals[KEYBOARDS] = {0};
    for (int i = 0; shipped(i)->chapter <= 2; i++) {
        const World start = world_from(shipped_text(i));
        const Typist typists[KEYBOARDS] = {typist_with_releases(&start),
                                           typist_start(SCHEME_FLOW, 500, 30, true)};
        printf("%-16s", shipped(i)->id.name);
        for (int keyboard = 0; keyboard < KEYBOARDS; keyboard++) {
            Buffer bytes = {0};
            const KeyRoute route = key_route_find(&start, &typists[keyboard], &bytes);
            buffer_free(&bytes);

            require(route.won, "%s was not won with %s", shipped(i)->id.name, names[keyboard]);
            totals[keyboard].ticks += route.ticks;
            totals[keyboard].presses += route.presses;
            printf("  %s %4d ticks %3d presses", names[keyboard], route.ticks, route.presses);
        }
        printf("\n");
        fflush(stdout);
    }
    print_ratio("the first two worlds under flow", "ticks", totals[FLOW].ticks, "with releases",
                totals[WITH_RELEASES].ticks);
    print_ratio("the same", "keys", totals[FLOW].presses, "with releases",
                totals[WITH_RELEASES].presses);
}

/* What each release stored and printed, kept in tests/released. Every later one must take it. */
#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/hash.h"
#include "core/preset.h"
#include "support/arcade.h"
#include "support/typist.h"

static const char *released(const char *path)
{
    return source_path(text_of("tests/released/%s", path));
}

static void copy_released(const char *path, const char *to)
{
    assert_int_equal(run_command(WORDS("cp", "-R", released(path), to), "").status, 0);
    assert_int_equal(run_command(WORDS("chmod", "-R", "u+w", to), "").status, 0);
}

static const char *trace_of(const char *version, const char *map, Preset preset)
{
    return run_command(GRAPNEL("sim", released(text_of("%s/maps/%s.map", version, map)), "--input",
                               released(text_of("%s/maps/%s.script", version, map)), "--physics",
                               preset_names[preset], "--through-deaths"),
                       "")
        .out;
}

TEST(a_playground_gives_the_released_trace_under_each_preset)
{
    for (Preset preset = 0; preset < PRESET_ACROBAT; preset++)
        assert_string_equal(
            trace_of("1.0", "playground", preset),
            read_file(released(text_of("1.0/traces/%s.tsv", preset_names[preset]))));
    assert_string_equal(trace_of("1.1", "everything", PRESET_ACROBAT),
                        read_file(released("1.1/traces/acrobat.tsv")));
}

/* Returns how many maps it has compared. */
static int compare_traces(const char *version, Preset first, Preset last)
{
    Lines lines = lines_of(span_of(read_file(released(text_of("%s/traces/hashes.tsv", version)))));
    while (lines_next(&lines)) {
        const Span name = span_word(&lines.line);
        const char *map = text_of("%.*s", SPAN_SHOWN(name));
        for (Preset preset = first; preset <= last; preset++) {
            const char *trace = trace_of(version, map, preset);
            const uint64_t hash = hash_text(HASH_START, trace, strlen(trace));
            require(span_is(span_word(&lines.line), text_of("%016" PRIx64, hash)),
                    "%s moves otherwise under %s", map, preset_names[preset]);
        }
    }
    return lines.number;
}

TEST(every_released_map_gives_the_released_trace_under_each_preset)
{
    assert_int_equal(compare_traces("1.0", 0, PRESET_MODERN), 35);
    assert_int_equal(compare_traces("1.1", PRESET_ACROBAT, PRESET_ACROBAT), 11);
}

TEST(every_released_replay_verifies)
{
    const Result found =
        run_command(WORDS("find", released(""), "-name", "*.replay*", "!", "-name", "*.lock"), "");
    Lines lines = lines_of(span_of(found.out));
    while (lines_next(&lines)) {
        const char *path = text_of("%.*s", (int)lines.line.length, lines.line.at);
        assert_has(run_command(GRAPNEL("replay", path, "--verify"), "").out, "verified: ");
    }
    assert_true(lines.number > 40);
}

static Pty *start_in_home_of(const char *version)
{
    if (!file_exists("home"))
        copy_released(text_of("%s/home", version), "home");
    Pty *player = pty_start_sized(WORDS(text_of("XDG_CONFIG_HOME=%s/home/config", scratch_folder()),
                                        text_of("XDG_DATA_HOME=%s/home/data", scratch_folder()),
                                        GRAPNEL_PROGRAM),
                                  100, 60);
    pty_expect(player, "Continue");
    return player;
}

/* The row of the screen that holds that text, with single spaces between its words. */
static const char *row_with(Pty *player, const char *text)
{
    Buffer row = {0};
    pty_expect(player, text);
    Span rest = span_of(strstr(pty_look(player), text));
    Span line;
    for (span_cut(&rest, '\n', &line); line.length > 0;) {
        const Span word = span_word(&line);
        buffer_printf(&row, "%.*s ", SPAN_SHOWN(word));
    }
    return keep_text(&row);
}

TEST(a_released_home_keeps_its_times_gems_and_deaths_at_every_start)
{
    for (int start = 0; start < 2; start++) {
        Pty *player = start_in_home_of("1.0");
        pty_type(player, DOWN "\r");
        assert_has(row_with(player, "First Steps"), " 0:09.11 ");
        assert_has(row_with(player, "First Swing"), " 0:19.98 ");
        pty_type(player, "\x1b[Z");
        assert_has(row_with(player, "Yard"), "Yard gold 0:01.06 1/1 0 ");
        assert_has(row_with(player, "Pit"), "Pit 0/0 1 ");
        pty_type(player, "q");
        assert_int_equal(pty_end(player), 0);
    }
}

TEST(a_released_home_keeps_its_settings_ghosts_saved_run_and_unsaved_work)
{
    Pty *player = start_in_home_of("1.0");
    pty_ask(player, UP UP "\r", "< steer >");
    pty_ask(player, UP UP "\r", "C X");

    player = start_in_home_of("1.0");
    pty_ask(player, DOWN "\r" UP UP "\r", "Yard");
    pty_expect(player, "ghost +");

    player = start_in_home_of("1.0");
    pty_ask(player, "\r", "This level has changed since you left it");
    assert_has(row_with(player, "Hop and Skip"), " 0:00.00 ");

    player = start_in_home_of("1.0");
    pty_ask(player, UP UP UP "\r", "Unsaved work");
    pty_ask(player, "\r", "Restore it");
    pty_ask(player, "y", "@ * *");
}

TEST(a_released_arcade_keeps_its_scores_and_its_nicknames)
{
    copy_released("1.0/arcade", "arcade");
    write_file("arcade/names/.keep", "");
    for (Lines lines = lines_of(span_of(read_file(released("1.0/arcade-names.tsv"))));
         lines_next(&lines);) {
        const Span name = span_word(&lines.line);
        assert_int_equal(symlink(text_of("%.*s", (int)lines.line.length, lines.line.at),
                                 text_of("arcade/names/%.*s", SPAN_SHOWN(name))),
                         0);
    }
    assert_int_equal(run_command(WORDS("chown", "-hR", arcade_user(), "arcade"), "").status, 0);

    const Arcade arcade = arcade_open(NO_OPTIONS);
    assert_string_equal(run_command(arcade_ssh(&arcade, "new", WORDS("scores")), "").out,
                        text_of("First Steps (first-steps), before it was redrawn%s",
                                strchr(read_file(released("1.0/scores.txt")), '\n')));
    Pty *guest = pty_start(arcade_ssh(&arcade, "new", NO_OPTIONS));
    pty_expect(guest, "Choose a nickname");
    pty_ask(guest, "two\r", "taken");
    pty_ask(guest, "\x7f\x7f\x7fthree\r", "Scores");
    pty_ask(guest, DOWN DOWN "\r", "earlier times");
    pty_ask(guest, "\r", "Two (earlier)");
    pty_ask(guest, "\r", "0:09.11");
    WAIT_UNTIL(guest, !pty_sees(guest, "(earlier)") && pty_sees(guest, "@"));
}

TEST(a_home_of_1_1_keeps_its_packs_maps_and_daily_level_at_every_start)
{
    for (int start = 0; start < 2; start++) {
        Pty *player = start_in_home_of("1.1");
        pty_ask(player, DOWN DOWN DOWN DOWN "\r", "Green Hills");
        assert_has(row_with(player, "dunes"), "dunes 1 of 1 won");
        assert_has(row_with(player, "Green Hills"), "Green Hills 2 of 2 won");
        pty_type(player, DOWN "\r");
        assert_has(row_with(player, "Low Field"), "Low Field gold 0:00.43 1/1 0 ");
        pty_type(player, "\t");
        assert_has(row_with(player, "Ridge"), "Ridge earlier 0:00.65 ");

        player = start_in_home_of("1.1");
        pty_ask(player, "\r", "Paused");
        pty_expect(player, "First Swing");
        player = start_in_home_of("1.1");
        pty_type(player, DOWN "\r");
        assert_has(row_with(player, "First Steps"), " 0:06.33 2/");
        pty_type(player, "\x1b[Z");
        assert_has(row_with(player, "Yard"), "Yard gold 0:00.96 1/1 0 ");
        player = start_in_home_of("1.1");
        pty_ask(player, DOWN DOWN "\r", "Another day");
        pty_ask(player,
                UP "\r"
                   "2026-12-29\r",
                "0:39.38");
    }
}

TEST(an_arcade_of_1_1_and_its_backup_keep_their_scores_players_and_bans)
{
    copy_released("1.1/served", "served");
    assert_int_equal(run_command(WORDS("chmod", "-R", "a+rX", "served"), "").status, 0);
    for (int from_backup = 0; from_backup < 2; from_backup++) {
        assert_int_equal(from_backup ? mkdir("arcade", 0700) : 0, 0);
        copy_released(from_backup ? "1.1/backup.db" : "1.1/arcade",
                      from_backup ? "arcade/arcade.db" : "arcade");
        assert_int_equal(run_command(WORDS("chown", "-hR", arcade_user(), "arcade"), "").status, 0);
        const Arcade arcade =
            arcade_open(WORDS("--pack", "served/dunes", "--pack", "served/twins"));
        assert_string_equal(run_command(arcade_ssh(&arcade, "new", WORDS("scores")), "").out,
                            read_file(released("1.1/scores.txt")));
        write_file("run",
                   run_command(arcade_ssh(&arcade, "new", WORDS("replay sand One")), "").out);
        assert_has(run_command(GRAPNEL("replay", "run", "--verify"), "").out, "155 ticks");
        assert_has(run_command(arcade_ssh(&arcade, "new", WORDS("scores 2026-12-30")), "").out,
                   "(daily/2026-12-30)");
        assert_has(run_command(GRAPNEL("admin", "--dir", "arcade", "bans"), "").out, "Two ");
        assert_has(run_command(WORDS("sh", "-c", "cat arcade/players/*/progress"), "").out,
                   "twins/night: wins 1 ");
        pty_type(arcade.host, "\x03");
        assert_int_equal(pty_end(arcade.host), 0);
        assert_int_equal(run_command(WORDS("rm", "-r", "arcade"), "").status, 0);
    }
}

#include <sys/stat.h>

#include "support/oversized.h"
#include "support/worlds.h"

static const char flat[] = "name: Flat\n\n@    ^   E\n##########\n";

TEST(sim_prints_a_trace_and_stops_at_a_death_or_a_win)
{
    write_file("m", flat);
    const Result still = run_command(GRAPNEL("--ticks", "1", "sim", "m"), "");
    assert_string_equal(still.out, "tick\tx\ty\tvx\tvy\tstate\n"
                                   "0\t4.0000\t9.0000\t0.0000\t0.0000\tground\n"
                                   "1\t4.0000\t9.0000\t0.0000\t0.0000\tground\n");
    const char *died = run_command(GRAPNEL("sim", "m", "--input", "-"), "99 right").out;
    assert_string_equal(strstr(died, "dead"), "dead\n");
    assert_has(run_command(GRAPNEL("sim", "m", "--input=-", "--through-deaths"), "99 right").out,
               "\n99\t");
    assert_string_equal(
        strstr(
            run_command(GRAPNEL("sim", "m", "--input", "-", "--set", "harm=off"), "99 right").out,
            "won"),
        "won\n");
    assert_has(run_command(GRAPNEL("sim", "m", "--screen", "40x12"), "").out, "@    ^   E\n");
}

TEST(a_frame_and_a_cast_are_the_same_in_any_locale)
{
    write_file("m", "name: Caf\xC3\xA9 \xE5\xB1\xB1 \xE2\xAD\x90\n@ * E\n#####\n");
    const char *frames[2];
    const char *casts[2];
    for (int i = 0; i < 2; i++) {
        const char *locale = i ? "LC_ALL=C" : "LC_ALL=C.UTF-8";
        frames[i] = run_command(WORDS(locale, GRAPNEL_PROGRAM, "sim", "m", "--screen=40x12",
                                      "--glyphs=unicode", "--ticks=1", "--record=r"),
                                "")
                        .out;
        casts[i] = run_command(WORDS(locale, GRAPNEL_PROGRAM, "replay", "r", "--cast=-"), "").out;
    }
    assert_has(frames[0], " Caf\xC3\xA9 \xE5\xB1\xB1 \xE2\xAD\x90           gems 0/1  0:00.01\n");
    assert_string_equal(frames[1], frames[0]);
    assert_has(casts[0], "\xE5\xB1\xB1");
    assert_string_equal(casts[1], casts[0]);
}

TEST(each_kind_of_mistake_has_its_status_and_its_message)
{
    static const struct {
        const char *words[6];
        int status;
        const char *message;
    } cases[] = {
        {{"check", "m", "bad", "gone.map"}, 1, "bad:1:3: unknown tile '?'"},
        {{"check", "gone.map"}, 1, "gone.map: cannot open it"},

        {{"sim", "first-swnig"}, 1, "did you mean 'first-swing'?"},
        {{"sim", "m", "--input", "bad"}, 1, "bad:1:1: a line starts with a count"},
        {{"sim", "m", "--record", "no/such/folder"}, 1, "cannot write"},
        {{"solve", "playground"}, 1, "nothing to win"},
        {{"solve", "shut"}, 1, "ran out of places to try"},
        {{"replay", "m", "--verify"}, 1, "not a replay file"},
        {{"play", "m"}, 1, "needs a terminal"},
        {{"sim", "m", "--record", "./m"}, 2, "would overwrite m"},
        {{"replay", "m", "--verify", "--trace"}, 2, "only one of"},
        {{"sim"}, 2, "needs MAP"},
        {{"sim", "m", "m"}, 2, "unexpected 'm'"},
        {{"smi"}, 2, "did you mean 'sim'?"},
        {{"sim", "m", "--tciks", "3"}, 2, "did you mean '--ticks'?"},
        {{"sim", "m", "--ticks"}, 2, "needs a value"},
        {{"sim", "m", "--ticks", "1000000000000"}, 2, "24 hours"},
        {{"sim", "m", "--screen", "80"}, 2, "COLSxROWS"},
        {{"sim", "m", "--human"}, 2, "does not apply"},
        {{"sim", "m", "--physics", "modren"}, 2, "did you mean 'modern'?"},
        {{"sim", "m", "--set", "gravity=inf"}, 2, "must be a number"},
        {{"lab", "--print", "--physics=sky", "--set=jump_height=9"}, 2, "arc, modern"},
        {{"play", "m", "--controls", "lach"}, 2, "did you mean 'latch'?"},
    };
    write_file("m", flat);
    write_file("bad", "@E?\n");
    write_file("shut", "%%%%%\n@ D E\n%%%%%\n");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *const *w = cases[i].words;
        const Result result = run_command(GRAPNEL(w[0], w[1], w[2], w[3], w[4]), "");
        assert_has(result.err, cases[i].message);
        assert_int_equal(result.status, cases[i].status);
    }
}

static Result in_shell(const char *command)
{
    return run_command(WORDS("sh", "-c", command, GRAPNEL_PROGRAM), "");
}

TEST(a_named_pipe_works_with_its_other_end_and_is_refused_without)
{
    write_file("m", flat);
    assert_int_equal(mkfifo("pipe", 0600), 0);
    assert_has(in_shell("\"$0\" check pipe").err,
               "pipe: it is a pipe, and nothing is writing to it");
    assert_has(in_shell("\"$0\" sim m --record pipe").err, "nothing is reading it");
    assert_int_equal(in_shell("cat m >pipe & \"$0\" check pipe").status, 0);
    assert_int_equal(in_shell("cat m | \"$0\" check /dev/stdin").status, 0);
    assert_has(in_shell("cat pipe & \"$0\" sim m --record pipe >/dev/null; wait").out,
               "grapnel replay 2");
}

TEST(check_warns_of_a_deadly_start_and_a_misspelt_key_and_still_passes_the_map)
{
    write_file("m", "hint: press {jmup}, or {ROPE} {-}\n1: sign {left and {running}\n@ 1  C  C "
                    "E\n\n^ ###^ ####\n");
    const Result result = run_command(GRAPNEL("check", "m"), "");
    assert_int_equal(result.status, 0);
    assert_string_equal(
        result.err,
        "m:1:13: warning: this will not show a key: unknown action 'jmup'; did you mean 'jump'?\n"
        "m:2:9: warning: this will not show a key: write '{left}'\n"
        "m:2:19: warning: this will not show a key: '{running}' works only as the whole of a hint\n"
        "m:3:1: warning: a player who starts here dies without touching a key; put it on safe "
        "ground\n"
        "m:3:6: warning: a player who comes back here dies without touching a key; put it on safe "
        "ground\n");
    for (int i = 0; i < campaign_pack()->count; i++)
        assert_string_equal(run_command(GRAPNEL("check", shipped(i)->id.name), "").err, "");
}

TEST(check_warns_of_an_end_that_a_nearer_one_has_taken_the_place_of)
{
    write_file("m", "1: wind up 2 to 2\n1   1\n@ 2        2  E\n###############\n");
    assert_has(run_command(GRAPNEL("check", "m"), "").err,
               "m:3:12: warning: nothing ends at this 2");
}

TEST(input_over_each_limit_is_refused_under_a_cap_on_memory)
{
    for (int i = 0; i < oversized_count; i++) {
        oversized_write(&oversized_inputs[i]);
        oversized_run(&oversized_inputs[i]);
    }
}

TEST(levels_lists_the_campaign_by_names_that_check_takes)
{
    int count = 0;
    for (Lines lines = lines_of(span_of(run_command(GRAPNEL("levels"), "").out));
         lines_next(&lines); count++)
        assert_true(span_is(span_word(&lines.line), shipped(count)->id.name));
    assert_int_equal(count, pack_length(campaign_pack()));
    assert_int_equal(
        run_command(GRAPNEL("check", shipped(0)->id.name, shipped(count - 1)->id.name), "").status,
        0);
}

TEST(what_solve_prints_wins_and_its_replay_verifies_traces_and_casts)
{
    write_file("m", flat);
    const char *script = text_of(
        "physics stepped\n%s", run_command(GRAPNEL("solve", "m", "--physics", "stepped"), "").out);
    const Result simulated =
        run_command(GRAPNEL("sim", "m", "--input", "-", "--record", "r"), script);
    assert_has(simulated.out, "won");
    assert_lacks(read_file("r"), "\nphysics stepped");
    assert_has(run_command(GRAPNEL("replay", "r", "--verify"), "").out, "verified: won, practice");
    assert_string_equal(run_command(GRAPNEL("replay", "r", "--trace"), "").out, simulated.out);
    const char *cast = run_command(GRAPNEL("replay", "r", "--cast", "-"), "").out;
    assert_has(cast, "{\"version\": 2, \"width\": 80, \"height\": 24, \"title\": \"Flat\"");
    assert_has(cast, "\"]\n[0.033, \"o\", \"");
    assert_lacks(cast, "\x1b");
    assert_string_equal(strstr(cast, "\\u001b[0m"),
                        "\\u001b[0m\\u001b[24;1H\\r\\n\\u001b[?25h\"]\n");
}

TEST(the_lab_prints_the_figures_that_the_step_gives)
{
    const char *all = run_command(GRAPNEL("lab", "--print"), "").out;
    assert_has(all, "8 classic     105.000       14         29     87.000    1.00000    14.00000");
    assert_has(
        run_command(GRAPNEL("lab", "--print", "--physics", "arc", "--set", "jump_height=100"), "")
            .out,
        "100.000       30         61");
}

static const char *layers_say(void)
{
    return run_command(WORDS("sh", source_path("tests/layers.sh"), "src"), "").err;
}

TEST(the_lint_finds_a_circle_of_modules_and_a_folder_that_reaches_up)
{
    write_file("src/core/a.h", "");
    write_file("src/core/a.c", "#include \"core/a.h\"\n#include \"core/b.h\"\n");
    write_file("src/core/b.h", "#include \"base/c.h\"\n");
    assert_string_equal(layers_say(), "");
    write_file("src/core/b.c", "#include \"core/a.h\"\n");
    assert_has(layers_say(), "in a circle");
    write_file("src/core/b.c", "#include \"view/d.h\"\n");
    assert_has(layers_say(), "core may not include that");
    write_file("src/core/b.c", "");
    write_file("src/core/e.c", "");
    assert_has(layers_say(), "e.c has no header");
}

TEST(the_man_page_and_the_completions_know_every_command_and_option)
{
    static const char *const files[] = {"grapnel.6", "grapnel.bash", "_grapnel", "grapnel.fish"};
    static const char *const commands[] = {
        "play", "levels", "lab",  "replay",   "edit",  "check", "sim",       "solve",  "keys",
        "host", "daily",  "rate", "generate", "admin", "duo",   "challenge", "install"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        const Result help = run_command(GRAPNEL(commands[i], "--help"), "");
        assert_int_equal(help.status, 0);
        for (Lines lines = lines_of(span_of(help.out)); lines_next(&lines);)
            require(lines.line.length <= 80, "too wide: %.*s", SPAN_SHOWN(lines.line));
        for (int file = 0; file < COUNT_OF(files); file++) {
            const char *text = read_file(source_path(text_of("packaging/%s", files[file])));
            assert_has(text, commands[i]);
            for (const char *at = strstr(help.out, "\n  --"); at; at = strstr(at + 1, "\n  --"))
                assert_has(text, text_of("%.*s", (int)strcspn(at + 5, " "), at + 5));
        }
    }
}

TEST(rate_prints_its_figures_and_exits_1_when_there_is_no_route)
{
    write_file("lane.map", "@      E\n########\n");
    const Result lane = run_command(GRAPNEL("rate", "lane.map"), "");
    assert_int_equal(lane.status, 0);
    assert_has(lane.out, "winnable: yes\nwithout_releases: yes\nneeds_rope: no\npar: "
                         "1\nblind_wins: 80\nforgiveness: 100\nswing_ticks: 0\n");
    write_file("shut.map", "%%%%%%\n@  D E\n%%%%%%\n");
    const Result shut = run_command(GRAPNEL("rate", "shut.map"), "");
    assert_int_equal(shut.status, 1);
    assert_string_equal(shut.out, "winnable: no\n");
    assert_has(shut.err, "as far as line 2, column 3");
}

TEST(text_that_is_not_utf8_is_named_with_its_cure)
{
    write_file("hills/a.map", "; one\nname: \xCF\xF0\xE8\n\n@ E\n###\n");
    write_file("hills/pack", "name: Caf\xE9\n");
    const char *const *commands[] = {GRAPNEL("check", "hills/a.map"), GRAPNEL("check", "hills"),
                                     GRAPNEL("levels", "hills"),
                                     GRAPNEL("sim", "hills/a.map", "--screen=40x12")};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        const Result result = run_command(commands[i], "");
        assert_int_equal(result.status, 0);
        assert_has(result.err, "hills/a.map:2:7: warning: the byte 0xCF is not UTF-8; save");
        assert_lacks(result.out, "\xC3\x8F");
    }
    assert_has(run_command(commands[1], "").err, "hills/pack:1:10: warning: the byte 0xE9");

    const Result wide = in_shell("printf '\\377\\376@\\0E\\0\\n\\0' >w && $0 check w");
    assert_int_equal(wide.status, 1);
    assert_string_equal(wide.err, "w:1:1: this is not UTF-8 text; " UTF8_CURE "\n");
}

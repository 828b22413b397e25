#include <unistd.h>

#include "support/pty.h"
#include "support/typist.h"
#include "support/worlds.h"

#define DATA ".local/share/grapnel/"

static void write_hills(const char *folder)
{
    write_file(text_of("%s/pack", folder), "name: Green Hills\nauthor: The tests\n");
    write_file(text_of("%s/1-a.map", folder), "name: Low Field\npar: 9\n\n@  E\n####\n");
    write_file(text_of("%s/2-bad.map", folder), "@ ? E\n");
    write_file(text_of("%s/tops/1-c.map", folder), "name: High Field\n\n@   E\n#####\n");
    write_file(text_of("%s/tops/1-c.route", folder), "9 left\n");
}

TEST(a_pack_is_listed_and_checked)
{
    write_hills("hills");
    const Result levels = run_command(GRAPNEL("levels", "hills"), "");
    assert_string_equal(levels.out, "1-a.map             1-1  Low Field              Green Hills\n"
                                    "tops/1-c.map        2-1  High Field             Tops\n");
    const Result check = run_command(GRAPNEL("check", "hills"), "");
    assert_int_equal(check.status, 1);
    assert_has(check.err, "hills/2-bad.map:1:3: unknown tile '?'");
    assert_has(check.err, "hills/tops/1-c.route: warning: this route does not win");
    write_file("hills/2-bad.map", "@ E\n###\n");
    write_file("hills/9-gone.route", "9 right\n");
    write_file("hills/tops/deeper/d.map", "@ E\n###\n");
    assert_int_equal(symlink("..", "hills/up"), 0);
    const Result warned = run_command(GRAPNEL("check", "hills"), "");
    assert_int_equal(warned.status, 0);
    assert_has(warned.err, "hills/9-gone.route: warning: no map has this route's name");
    assert_has(warned.err, "hills/tops/deeper: warning: a folder within a world is not read");
    assert_has(warned.err, "hills/up: warning: it is a link");
    assert_int_equal(run_command(GRAPNEL("play", "hills", "--watch"), "").status, 2);
    write_file("empty/notes", "");
    assert_has(run_command(GRAPNEL("play", "empty"), "").err, "empty: it has no maps");
}

TEST(a_pack_is_played_to_its_end_and_then_found_in_the_menu)
{
    write_hills("hills");
    Pty *player = pty_start(GRAPNEL("play", "hills", "--controls", "latch"));
    pty_expect(player, "Skipped 2-bad.map");
    pty_ask(player, "\rd", "Next level");
    pty_ask(player, "\r", "World 2: Tops");
    pty_ask(player, "d", "See your totals");
    pty_ask(player, "\r", "Levels   2 of 2");
    pty_type(player, "q");
    assert_int_equal(pty_end(player), 0);
    assert_false(file_exists(DATA "resume.replay"));

    write_hills(DATA "packs/a download");
    player = pty_start(GRAPNEL("--controls", "latch"));
    pty_ask(player, DOWN DOWN DOWN DOWN "\r", "2 of 2 won");
    pty_ask(player, "\r", "gold");
}

TEST(an_author_goes_from_an_empty_folder_to_a_pack_with_pars_and_ghosts)
{
    write_file("hills/notes", "");
    Pty *player = pty_start(GRAPNEL("edit", "hills"));
    pty_expect(player, "Map 1 of 1 in hills");
    pty_ask(player, "m\r\x15Low Field\r\x1b", "(changed)");
    WAIT_UNTIL(player, !pty_sees(player, "The map"));
    pty_ask(player, "g", "Enter sets the par to 5 s");
    pty_ask(player, "\rs", "Saved hills/01-low-field.map");
    pty_ask(player, "]Far Side\r", "02-far-side.map (changed)");
    pty_ask(player, "[", "Save and go on");
    pty_ask(player, "y", "Map 1 of 2 in hills");
    pty_ask(player, "k\rSpare\r", "Added as");
    pty_type(player, "q");
    assert_int_equal(pty_end(player), 0);
    assert_has(read_file("hills/01-low-field.map"), "par: 5\n");
    assert_has(read_file("hills/02-far-side.map"), "name: Far Side\n");
    assert_has(read_file(DATA "packs/Spare/pack"), "name: Spare\n");
    assert_string_equal(read_file(DATA "packs/Spare/01-low-field.route"),
                        read_file("hills/01-low-field.route"));
    assert_string_equal(run_command(GRAPNEL("check", "hills"), "").err, "");

    write_file(".config/grapnel/settings", "ghost: par\n");
    player = pty_start(GRAPNEL("play", "hills"));
    pty_ask(player, "\r", "ghost +0.0");
}

TEST(taking_a_par_lowers_a_record_that_the_proof_has_beaten)
{
    write_file("a.map", "par: 50\nrecord: 40\n\n@         E\n###########\n");
    Pty *player = pty_start(GRAPNEL("edit", "a.map"));
    pty_expect(player, "Space paint");
    pty_ask(player, "g", "Enter sets the par to 1 s");
    pty_ask(player, "\rs", "Saved");
    assert_has(read_file("a.map"), "par: 1\nrecord: 0.");
}

TEST(the_editor_follows_no_link_out_of_a_pack)
{
    write_file("diary", "private\n");
    write_file("hills/1-a.map", "@  E\n####\n");
    assert_int_equal(symlink("../diary", "hills/1-a.route"), 0);
    assert_int_equal(symlink("../unwritten", "hills/2-b.map"), 0);
    Pty *player = pty_start(GRAPNEL("edit", "hills"));
    pty_expect(player, "Map 1 of 2");
    pty_ask(player, "g", "The route was not kept");
    pty_ask(player, "]", "2-b.map: it is a link to something outside");
    pty_type(player, "q");
    assert_int_equal(pty_end(player), 0);
    assert_string_equal(read_file("diary"), "private\n");
    assert_false(file_exists("unwritten"));
}

TEST(the_editor_saves_nothing_into_a_pack_that_the_pack_would_not_play)
{
    write_file("hills/pack", "");
    Pty *player = pty_start(GRAPNEL("edit", "hills/first"));
    pty_expect(player, "Space paint");
    pty_ask(player, "s", "Saved hills/first.map");
    for (int i = 1; i < 200; i++)
        write_file(text_of("hills/%d.map", i), "@ E\n");
    player = pty_start(GRAPNEL("edit", "hills/more.map"));
    pty_expect(player, "Space paint");
    pty_ask(player, "s", "That pack is full");
    assert_false(file_exists("hills/more.map"));
}

TEST(a_map_keeps_its_theme_in_a_pack_that_has_another_of_that_name)
{
    write_file("a.map", "theme: own.theme\n\n@ E\n###\n");
    write_file("own.theme", theme_with_motes("1 1"));
    write_file(DATA "packs/hills/pack", "");
    write_file(DATA "packs/hills/own.theme", theme_with_motes("2 2"));
    Pty *player = pty_start(GRAPNEL("edit", "a.map"));
    pty_expect(player, "Space paint");
    pty_ask(player, "k\r", "Added as");
    assert_has(read_file(DATA "packs/hills/01-a.map"), "theme: 2-own.theme");
    assert_string_equal(read_file(DATA "packs/hills/2-own.theme"), theme_with_motes("1 1"));
    assert_string_equal(read_file(DATA "packs/hills/own.theme"), theme_with_motes("2 2"));
}

/* grapnel install, on folders and on archives that tar has made. */
#include "config.h"
#include "support/pty.h"

#define DATA ".local/share/grapnel/"

static Result install(const char *source)
{
    return run_command(GRAPNEL("install", source), "");
}

static void shell(const char *command)
{
    const Result result = run_command(WORDS("sh", "-c", command), "");
    require(result.status == 0, "%s", result.err);
}

static void write_hills(void)
{
    write_file("hills/pack", "id: 0123456789abcdef\nname: Green Hills\n");
    write_file("hills/01-low.map", "name: Low Field\n\n@  E\n####\n");
    write_file("hills/02-high.map", "name: High Field\n\n@   E\n#####\n");
}

static void require_archives(void)
{
#ifndef HAVE_LIBARCHIVE
    skip();
#endif
}

TEST(an_update_replaces_the_pack_whole_keeps_progress_and_sets_an_edited_map_aside)
{
    write_hills();
    assert_has(install("hills").out, "Installed Green Hills, with 2 levels");
    Pty *player = pty_start(GRAPNEL("--controls", "latch", (DATA "packs/hills")));
    pty_expect(player, "Low Field");
    pty_ask(player, "\rd", "Level complete");
    pty_type(player, "q");
    pty_type(player, "q");
    pty_end(player);
    write_file(DATA "packs/hills/02-high.map", "name: My Field\n\n@ E\n###\n");

    shell("mv hills v2 && mv v2/01-low.map v2/03-low.map");
    assert_has(install("v2").out, "kept in");
    const char *levels = run_command(GRAPNEL("levels", DATA "packs/hills"), "").out;
    assert_has(levels, "1-2  Low Field");
    assert_lacks(levels, "01-low");
    assert_has(read_file(DATA "maps/hills-edited/02-high.map"), "My Field");
    assert_false(file_exists(DATA "maps/hills-edited/01-low.map"));
    pty_expect(pty_start(GRAPNEL(DATA "packs/hills")), "0:00.");
    assert_lacks(install("v2").out, "kept in");
}

TEST(neither_a_pack_with_a_fault_nor_a_namesake_replaces_the_old_one)
{
    write_hills();
    install("hills");
    write_file("hills/02-high.map", "@ ? E\n");
    const Result result = install("hills");
    assert_int_equal(result.status, 1);
    assert_has(result.err, "hills/02-high.map:1:3: unknown tile '?'");
    assert_has(read_file(DATA "packs/hills/02-high.map"), "High Field");
    assert_has(install("hills/01-low.map").err, "it is one map");
    assert_has(install("nowhere").err, "no such file");
    assert_has(install(DATA "packs/hills").err, "among your packs already");
    write_file("other/pack", "name: Green Hills\n");
    write_file("other/a.map", "@ E\n###\n");
    assert_has(install("other").out, "Installed Green Hills");
}

TEST(a_tar_or_a_zip_installs_with_or_without_a_folder_at_its_top)
{
    require_archives();
    write_hills();
    shell("tar -czf a.tar.gz hills && tar -cf b.tar -C hills .");
    assert_has(install("a.tar.gz").out, "Installed Green Hills, with 2 levels");
    assert_has(install("b.tar").out, "Updated Green Hills, with 2 levels");
    shell("touch README && tar -cf c.tar README hills");
    assert_has(install("c.tar").out, "Updated");
    assert_true(file_exists(DATA "packs/hills/pack"));
    assert_has(install(SOURCE_FOLDER "/tests/data/dunes.zip").out,
               "Installed Dunes, with 1 level.");
    assert_has(install("hills/pack").err, "not a zip or a tar");
}

TEST(an_archive_cannot_write_outside_its_folder_bring_a_link_or_pass_the_limits)
{
    static const char *const archives[][2] = {
        {"echo x >out.map && (cd hills && tar -cPf ../a.tar pack ../out.map)", "outside the pack"},
        {"tar -cPf a.tar hills \"$PWD/out.map\"", "outside the pack"},
        {"ln -s /etc hills/link && tar -cf a.tar hills && rm hills/link", "is a link"},
        {"ln hills/pack hills/twin && tar -cf a.tar hills && rm hills/twin", "is a link"},
        {"mkdir many && (cd many && seq 1001 | xargs touch) && tar -cf a.tar many", "1000 files"},
        {"head -c 9000000 /dev/zero >hills/big.map && tar -czf a.tar hills", "too large"}};
    require_archives();
    write_hills();
    for (int i = 0; i < COUNT_OF(archives); i++) {
        shell(archives[i][0]);
        const Result result = install("a.tar");
        assert_int_equal(result.status, 1);
        assert_has(result.err, archives[i][1]);
        assert_string_equal(run_command(WORDS("find", DATA, "-name", "*.map"), "").out, "");
    }
}

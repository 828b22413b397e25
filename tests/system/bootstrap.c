/* The script that installs what is missing, among mocks of the programs that it runs. */
#include <sys/stat.h>

#include "support/pty.h"

static void write_mock(const char *path, const char *script)
{
    write_file(path, text_of("#!/bin/sh\n%s\n", script));
    assert_int_equal(chmod(path, 0755), 0);
}

/* `found` is a pattern for what pkg-config knows of, and `place` is a variable to set. */
static Result bootstrap_play(const char *found, const char *place)
{
    static const char *const idle[] = {"cc", "make", "autoreconf", "automake", "rm", "mkdir"};
    for (int i = 0; i < COUNT_OF(idle); i++)
        write_mock(text_of("bin/%s", idle[i]), "");
    write_mock("bin/dirname", "echo .");
    write_mock("bin/uname", "echo Linux");
    write_mock("bin/id", "echo 1000");
    write_mock("bin/pkg-config", text_of("case $2 in %s) ;; *) exit 1 ;; esac", found));
    write_mock("configure", "");
    write_mock("build/grapnel", "echo played");
    write_file("bootstrap", read_file(source_path("bootstrap")));
    return run_command(WORDS("env", text_of("PATH=%s/bin", scratch_folder()), place, "/bin/sh",
                             "bootstrap", "play"),
                       "");
}

TEST(with_no_package_manager_only_what_play_needs_is_asked_for)
{
    assert_has(bootstrap_play("ncursesw*", "DISPLAY=").out, "played");
    assert_has(bootstrap_play("xcb", "DISPLAY=").err, "run it again: libncurses-dev\n");
}

TEST(homebrew_installs_its_ncurses_where_the_systems_is_too_old)
{
    write_mock("bin/brew", "");
    assert_has(bootstrap_play("ncursesw|sqlite3|libarchive", "DISPLAY=").out,
               "brew install ncurses\n");
}

TEST(sdl_is_installed_on_a_desktop_and_not_on_a_server)
{
    write_mock("bin/brew", "");
    assert_has(bootstrap_play("ncursesw*|sqlite3|libarchive", "WAYLAND_DISPLAY=wayland-0").out,
               "brew install sdl2\n");
    assert_lacks(bootstrap_play("ncursesw*|sqlite3|libarchive", "DISPLAY=").out, "sdl2");
}

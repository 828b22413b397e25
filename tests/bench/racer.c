#include "bench/racer.h"

#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include "bench/measure.h"
#include "store/replay_files.h"

void lay_track(const char *map)
{
    write_file("track/level.map", map);
    run_command(WORDS("chmod", "-R", "a+rX", "track"), "");
    if (file_exists("arcade/arcade.db"))
        arcade_sql("UPDATE rounds SET ends = starts, next = starts");
}

Arcade open_track(const char *map)
{
    lay_track(map);
    return arcade_open(WORDS("--pack", "track", "--race", "packs", "--round", arcade_long_round()));
}

static void write_guest_file(const char *key, const char *name, const char *text)
{
    const char *path = text_of("%s/%s", arcade_folder_of(key), name);
    write_file(path, text);
    assert_int_equal(chmod(path, 0666), 0); /* the guest may be another account */
}

void racer_prepare(const Arcade *arcade, const char *key, const char *settings)
{
    if (!file_exists(key)) {
        Pty *newcomer = arcade_join(arcade, key);
        pty_type(newcomer, "q");
        pty_end(newcomer);
    }
    run_command(WORDS("rm", "-rf", text_of("%s/replays", arcade_folder_of(key))), "");
    write_guest_file(key, "settings", settings);
    write_guest_file(key, "keyboard", ROUTE_KEYBOARD);
}

Remote remote_race(const Arcade *arcade, const char *key, LinkShape shape, const char *settings,
                   bool has_releases)
{
    racer_prepare(arcade, key, text_of("ghost: off\n%s", settings));
    Remote remote = {.link = link_start(arcade->port, shape)};
    Arcade relayed = *arcade;
    relayed.port = remote.link.port;
    remote.pty = pty_start(arcade_ssh(&relayed, key, WORDS("-t", "race")));
    remote.pty->kitty = has_releases;
    return remote;
}

void remote_hang_up(const Remote *remote)
{
    pty_type(remote->pty, "q");
    pty_end(remote->pty);
    kill(remote->link.pid, SIGKILL);
    waitpid(remote->link.pid, NULL, 0);
}

Replay remote_last_run(const char *key)
{
    const char *folder = text_of("%s/replays", arcade_folder_of(key));
    FileList files = file_list(folder, ".last.replay");
    Replay replay;
    assert_int_equal(files.count, 1);
    assert_int_equal(
        replay_files_load(&(Home){.run_maps = {"arcade/run-maps"}},
                          (Path[]){path_of("%s/%s.last.replay", folder, files.names[0])}, &replay,
                          &(Message){""}),
        FILE_SOUND);
    file_list_free(&files);
    return replay;
}

int tick_on_screen(const char *screen)
{
    for (const char *dot = strchr(screen, '.'); dot && dot < screen + 80;
         dot = strchr(dot + 1, '.'))
        if (dot > screen + 3 && dot[-3] == ':')
            return (int)lround(((dot[-4] - '0') * 60 + strtod(dot - 2, NULL)) * TICKS_PER_SECOND);
    return 0;
}

#include "support/game.h"

#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#endif

static void end_game(void *thing)
{
    Game *game = thing;
    scenes_close_all(&game->scenes);
    profile_free(&game->profile);
    free(game);
}

Game *game_at_home(Home home)
{
    Game *game = at_end(malloc(sizeof *game), end_game);
    require(game, "out of memory");
    *game = (Game){.profile = profile_load(&home),
                   .controls = controls_start(SCHEME_LATCH, 0),
                   .scenes.display = {.screen = {0, 0, 80, 24}, .look.detail = DETAIL_FULL},
                   .catalogue = {.folder = home.data, .campaign = campaign_pack()},
                   .now_ms = 1000};
    game->setup =
        (PlaySetup){&game->profile, &game->controls, &game->rules, &game->catalogue, NULL};
    return game;
}

Game *game_in_scratch_home(void)
{
    return game_at_home((Home){.config = {"config"}, .data = {"data"}});
}

Play *game_play(Game *game, const PackLevel *level)
{
    return play_open(&game->scenes, &game->setup, level, &campaign_mode, NULL, (PlayOptions){0});
}

Play *game_play_shipped(Game *game, int index)
{
    return play_open_in_pack(&game->scenes, &game->setup, campaign_pack(), index, &campaign_mode,
                             NULL);
}

void game_send(Game *game, Event event)
{
    controls_observe(&game->controls, &game->profile.settings.bindings, &event, game->now_ms);
    scenes_event(&game->scenes, &event);
}

void game_type(Game *game, const char *keys)
{
    for (; *keys; keys++)
        game_send(game, (Event){.key = (uint32_t)*keys, .text = *keys < ' ' ? 0 : (uint32_t)*keys});
}

void game_run(Game *game, int ticks)
{
    for (; ticks > 0; ticks--)
        scenes_tick(&game->scenes, game->now_ms += 17);
}

#ifdef __linux__
#define ALLOW(call)                                        \
    BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_##call, 0, 1), \
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)

static bool forbid_io(void)
{
    struct sock_filter rules[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        ALLOW(brk),
        ALLOW(mmap),
        ALLOW(munmap),
        ALLOW(mremap),
        ALLOW(madvise),
        ALLOW(clock_gettime),
        ALLOW(exit_group),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_KILL_PROCESS),
    };
    return prctl(PR_SET_DUMPABLE, 0) == 0 && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER,
                 &(struct sock_fprog){COUNT_OF(rules), rules}) == 0;
}

/* A filter cannot be taken off again, so the tick is tried in a copy of the process. */
bool game_tick_does_io(Game *game)
{
    Scene *scene = game->scenes.scenes[game->scenes.depth - 1];
    int status = 0;
    const pid_t child = fork();
    if (child == 0) {
        const bool is_forbidden = forbid_io();
        scene->kind->tick(scene, game->now_ms + 17);
        syscall(SYS_exit_group, !is_forbidden);
    }
    assert_int_equal(waitpid(child, &status, 0), child);
    require(status == 0 || WIFSIGNALED(status), "system calls cannot be filtered here");
    return status != 0;
}
#else
bool game_tick_does_io(Game *game)
{
    (void)game;
    skip_test();
    return false;
}
#endif

void game_run_without_io(Game *game, int ticks)
{
    for (int tick = 0; tick < ticks && scenes_are_ticking(&game->scenes); tick++) {
        require(!game_tick_does_io(game), "tick %d does I/O", tick);
        game_run(game, 1);
    }
}

const char *game_screen(Game *game)
{
    Canvas canvas = {0};
    Buffer text = {0};
    canvas_resize(&canvas, 80, 24);
    scenes_layout(&game->scenes, game->now_ms);
    scenes_draw(&game->scenes, &canvas);
    canvas_write(&text, &canvas);
    canvas_free(&canvas);
    return keep_text(&text);
}

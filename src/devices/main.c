/*
 * The game's sound and gamepads. SDL brings dozens of libraries, starts threads, prints complaints
 * and may hang, so it is kept out of the game, in this program. See protocol.h.
 */
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "config.h"
#include "devices/gamepads.h"
#include "devices/speaker.h"

/* Between looks: at a pad in a level, at one in a menu, and for a new pad or a silence. */
enum { PLAY_POLL_MS = 6, MENU_POLL_MS = 30, SLOW_POLL_MS = 500 };

/* From the thread that reads orders to the one that talks to the devices. */
typedef struct {
    SDL_sem *wake;
    atomic_bool wants_pads, parts_pads, is_playing;
    atomic_uint rumbles;
} Shared;

/* It has a thread to itself, so that the program ends with the game even if a device hangs. */
static int read_orders(void *context)
{
    static char music[MAX_MUSIC_BYTES];
    Shared *shared = context;
    for (DeviceOrder order; fread(&order, sizeof order, 1, stdin) == 1;) {
        const size_t length = (size_t)max_int(0, order.music_bytes);
        if (length > sizeof music || fread(music, 1, length, stdin) != length)
            break;
        speaker_obey(&order, (Span){music, length});
        shared->wants_pads = order.wants_pads;
        shared->parts_pads = order.parts_pads;
        shared->is_playing = order.is_playing;
        shared->rumbles |= order.rumbles ? order.cue.events : 0;
        SDL_SemPost(shared->wake);
    }
    speaker_fade_out();
    _exit(0);
}

static bool is_touched(const PadState *pads)
{
    return pads->buttons || vec_length(pads->left) + vec_length(pads->right) + pads->triggers[0] +
                                    pads->triggers[1] >
                                0;
}

static bool differ(const PadState *a, const PadState *b)
{
    return a->count != b->count || a->buttons != b->buttons || !vec_equal(a->left, b->left) ||
           !vec_equal(a->right, b->right) || a->triggers[0] != b->triggers[0] ||
           a->triggers[1] != b->triggers[1];
}

static bool has_news(const DeviceReport *now, const DeviceReport *told)
{
    return now->lacks_audio != told->lacks_audio || differ(&now->pads, &told->pads) ||
           differ(&now->second, &told->second);
}

static void serve(Shared *shared, int reports)
{
    DeviceReport told = {0};
    for (Uint32 told_ms = 0;;) {
        DeviceReport now = {.lacks_audio = !speaker_update()};
        gamepads_enable(shared->wants_pads);
        now.pads = gamepads_read(shared->parts_pads ? &now.second : NULL);
        gamepads_rumble(atomic_exchange(&shared->rumbles, 0));
        if (has_news(&now, &told) || ((is_touched(&now.pads) || is_touched(&now.second)) &&
                                      SDL_GetTicks() - told_ms >= REPORT_MS)) {
            if (write(reports, &now, sizeof now) < 0)
                return;
            told = now;
            told_ms = SDL_GetTicks();
        }
        if (shared->wants_pads || speaker_is_open())
            SDL_SemWaitTimeout(shared->wake, !now.pads.count      ? SLOW_POLL_MS
                                             : shared->is_playing ? PLAY_POLL_MS
                                                                  : MENU_POLL_MS);
        else
            SDL_SemWait(shared->wake);
    }
}

int main(int count, char **arguments)
{
    static Shared shared;
    if (count != 2 || strcmp(arguments[1], PACKAGE_VERSION) != 0) {
        fputs("This plays sound and reads gamepads for " PACKAGE_STRING ", which starts it.\n",
              stderr);
        return 2;
    }
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL); /* a child of the game may still hold the pipe open */
#endif
    /* Whatever a library prints must not be taken for a report. */
    const int reports = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL); /* the game starts it with Ctrl-Z held back */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint("SDL_APP_NAME", PACKAGE_NAME);
    shared.wake = SDL_CreateSemaphore(0);
    if (shared.wake && speaker_start() && SDL_CreateThread(read_orders, "orders", &shared))
        serve(&shared, reports);
    _exit(1);
}

#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "base/maths.h"

enum { PATIENCE_SECONDS = 3 };

/* A handler can reach nothing but globals. */
static int wake_pipe[2] = {-1, -1};
static volatile sig_atomic_t is_asked_to_end;
static void (*rescue_terminal)(void);
static char crash_stack[1 << 16]; /* the crash may be that the real one is full */

static void note(int number)
{
    const int saved = errno;
    const unsigned char byte = (unsigned char)number;
    const ssize_t ignored = write(wake_pipe[1], &byte, 1);
    (void)ignored;
    if (number != SIGWINCH && number != SIGTSTP && number != SIGCONT) {
        is_asked_to_end = true;
        alarm(PATIENCE_SECONDS); /* the loop may be stuck in a write */
    }
    errno = saved;
}

static void crash(int number)
{
    alarm(1); /* and so may the rescue */
    signal(SIGALRM, SIG_DFL);
    rescue_terminal();
    signal(number, SIG_DFL);
    raise(number);
}

static void handle(const int *numbers, int count, void (*handler)(int), int flags)
{
    struct sigaction action = {.sa_flags = flags};
    action.sa_handler = handler;
    sigemptyset(&action.sa_mask);
    for (int i = 0; i < count; i++)
        sigaction(numbers[i], &action, NULL);
}

int signals_catch(void (*rescue)(void))
{
    static const int noted[] = {SIGINT,  SIGTERM, SIGQUIT,  SIGHUP,  SIGUSR1,
                                SIGUSR2, SIGXCPU, SIGWINCH, SIGTSTP, SIGCONT};
    static const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGSYS, SIGALRM};
    if (pipe(wake_pipe) != 0)
        return -1;
    for (int end = 0; end < 2; end++)
        fcntl(wake_pipe[end], F_SETFL, O_NONBLOCK);

    const stack_t stack = {.ss_sp = crash_stack, .ss_size = sizeof crash_stack};
    stack_t old;
    if (sigaltstack(NULL, &old) == 0 && old.ss_flags & SS_DISABLE)
        sigaltstack(&stack, NULL);
    rescue_terminal = rescue;
    handle(noted, COUNT_OF(noted), note, SA_RESTART);
    handle(fatal, COUNT_OF(fatal), crash, SA_ONSTACK | SA_NODEFER);
    signal(SIGPIPE, SIG_IGN);
    return wake_pipe[0];
}

int signals_next(void)
{
    unsigned char byte = 0;
    return read(wake_pipe[0], &byte, 1) == 1 ? byte : 0;
}

bool signals_ask_to_end(void)
{
    return is_asked_to_end;
}

void signals_obey(int number)
{
    signal(number, SIG_DFL);
    raise(number);
    handle(&number, 1, note, SA_RESTART);
}

void signals_take_time(void)
{
    alarm(0);
}

#include "base/process.h"

#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

enum { MOST_DESCRIPTORS = 256 };

void process_step_aside(int niceness)
{
    setsid();
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    for (int descriptor = 0; descriptor < MOST_DESCRIPTORS; descriptor++)
        close(descriptor);
    setpriority(PRIO_PROCESS, 0, niceness);
}

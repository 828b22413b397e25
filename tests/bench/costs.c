#include "bench/costs.h"

#include "bench/measure.h"

Costs costs_since(const Pty *player, Costs before)
{
    const pid_t pid = player->child.pid;
    return (Costs){now_ms() - before.ms, proc_number(pid, "schedstat", "") / 1e6 - before.cpu_ms,
                   (double)player->received.length - before.bytes,
                   proc_number(pid, "status", "\nvoluntary_ctxt_switches:") - before.wakeups};
}

Costs costs_of_waiting(const char *const *words, const char *keys, int ms)
{
    Pty *player = pty_start(words);
    watch_for(player, 500);
    pty_type(player, keys);
    watch_for(player, 1000);
    const Costs before = costs_since(player, (Costs){0});
    watch_for(player, ms);
    const Costs costs = costs_since(player, before);
    child_kill(&player->child);
    return costs;
}

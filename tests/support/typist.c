#include "support/typist.h"

#include <stdlib.h>
#include <string.h>

int typist_wait(Typist *typist, World *world, int ms)
{
    int still = 0;
    for (const int end_ms = typist_now_ms(world) + ms; typist_now_ms(world) < end_ms;
         still += world->hero.body.speed.x == 0)
        typist_tick(typist, world, NULL);
    return still;
}

bool trace_next(const char **trace, int *at_ms, char bytes[32])
{
    char *at = NULL;
    int length = 0;
    *at_ms = (int)strtol(*trace, &at, 10);
    if (at == *trace)
        return false;
    for (at++; *at && *at != '\n' && length < 31; at++) {
        if (at[0] == '\\' && at[1] == 'e') {
            bytes[length++] = 0x1B;
            at++;
        } else if (at[0] == '\\' && at[1] == 'x') {
            bytes[length++] = (char)strtol((const char[]){at[2], at[3], '\0'}, NULL, 16);
            at += 3;
        } else {
            bytes[length++] = *at;
        }
    }
    bytes[length] = '\0';
    *trace = at;
    return true;
}

void typist_play_trace(Typist *typist, World *world, const char *trace, int until_ms)
{
    const int done_ms = world->tick ? world->tick * 1000 / TICKS_PER_SECOND : -1;
    char bytes[32];
    int at_ms = 0;
    bool more = trace_next(&trace, &at_ms, bytes);
    while (typist_now_ms(world) <= until_ms && !world->won) {
        for (; more && at_ms <= typist_now_ms(world); more = trace_next(&trace, &at_ms, bytes))
            if (at_ms > done_ms)
                typist_send(typist, world, bytes, at_ms, NULL);
        typist_tick(typist, world, NULL);
    }
}

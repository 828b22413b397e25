#include "format/spelling.h"

#include <limits.h>
#include <string.h>

#include "base/maths.h"

enum { LONGEST = 40 };

static bool same_letter(char a, char b)
{
    return (a | 0x20) == (b | 0x20);
}

/* The fewest insertions, deletions, changes and swaps of neighbours. */
static int edit_distance(Span a, Span b)
{
    if (a.length > LONGEST || b.length > LONGEST)
        return LONGEST;
    uint8_t cost[LONGEST + 1][LONGEST + 1];
    for (size_t i = 0; i <= a.length; i++) {
        for (size_t j = 0; j <= b.length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = (uint8_t)(i + j);
                continue;
            }
            cost[i][j] =
                (uint8_t)min_int(min_int(cost[i - 1][j], cost[i][j - 1]) + 1,
                                 cost[i - 1][j - 1] + !same_letter(a.at[i - 1], b.at[j - 1]));
            if (i > 1 && j > 1 && same_letter(a.at[i - 1], b.at[j - 2]) &&
                same_letter(a.at[i - 2], b.at[j - 1]))
                cost[i][j] = (uint8_t)min_int(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a.length][b.length];
}

Spelling spelling_of(Span word)
{
    return (Spelling){.word = word, .nearest = "", .distance = INT_MAX, .all_fit = true};
}

bool spelling_offer(Spelling *spelling, const char *name)
{
    const size_t used = strlen(spelling->all);
    spelling->all_fit &= used + strlen(name) + 3 < sizeof spelling->all;
    if (spelling->all_fit)
        text_printf(spelling->all + used, sizeof spelling->all - used, "%s%s", used ? ", " : "",
                    name);

    const int distance = edit_distance(spelling->word, span_of(name));
    if (distance < spelling->distance) {
        spelling->distance = distance;
        spelling->nearest = name;
    }
    return span_is(spelling->word, name);
}

bool spelling_complain(const Spelling *spelling, const char *what, Message *message)
{
    const Span word = spelling->word;
    const bool near = word.length > 1 && spelling->distance <= 1 + (int)word.length / 3;
    if (near || !spelling->all_fit)
        return message_set(message, "unknown %s '%.*s'; %s '%s'%s", what, SPAN_SHOWN(word),
                           near ? "did you mean" : "the nearest is", spelling->nearest,
                           near ? "?" : "");
    return message_set(message, "unknown %s '%.*s'; use one of: %s", what, SPAN_SHOWN(word),
                       spelling->all);
}

bool spelling_choose(Span word, const char *const *names, int count, const char *what, int *choice,
                     Message *message)
{
    for (int i = 0; i < count; i++) {
        if (span_is(word, names[i])) {
            *choice = i;
            return true;
        }
    }
    Spelling spelling = spelling_of(word);
    for (int i = 0; i < count; i++)
        spelling_offer(&spelling, names[i]);
    return spelling_complain(&spelling, what, message);
}

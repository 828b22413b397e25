#include "arcade/db/ranking_text.h"

#include <stdlib.h>

#include "format/units.h"

RankText rank_time_text(const Rank *rank)
{
    RankText words;
    char clock[CLOCK_SIZE];
    text_printf(words.text, sizeof words.text, "%s%c", time_text(rank->ticks, clock),
                rank->no_releases ? '*' : ' ');
    return words;
}

RankText rank_total_text(const Rank *rank)
{
    RankText words;
    text_printf(words.text, sizeof words.text, "%2d won %9s", rank->levels,
                rank_time_text(rank).text);
    return words;
}

RankText rank_place_text(const Ranking *ranking)
{
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    const int place = ranking->own.place;
    const bool is_plain = place % 10 > 3 || place % 100 / 10 == 1;
    RankText words;
    text_printf(words.text, sizeof words.text, "%d%s of %d", place,
                endings[is_plain ? 0 : place % 10], ranking->total);
    return words;
}

RankText rank_gap_text(const Ranking *ranking)
{
    const bool leads = ranking->own.place == 1;
    const Rank *other = leads ? &ranking->top[1] : &ranking->ahead;
    const int gap = abs(ranking->own.ticks - other->ticks);
    RankText words = {""};
    if (other->place && gap == 0)
        text_printf(words.text, sizeof words.text, "level with %s", other->name);
    else if (other->place)
        text_printf(words.text, sizeof words.text, "%.2f s %s %s", (double)gap / TICKS_PER_SECOND,
                    leads ? "ahead of" : "behind", other->name);
    return words;
}

RankText record_age_text(const NewRecord *record, int64_t now_ms)
{
    const int minutes = (int)((now_ms / 1000 - record->time) / 60);
    RankText words = {"just now"};
    if (minutes >= 48 * 60)
        text_printf(words.text, sizeof words.text, "%d days ago", minutes / (24 * 60));
    else if (minutes >= 60)
        text_printf(words.text, sizeof words.text, "%d h ago", minutes / 60);
    else if (minutes >= 1)
        text_printf(words.text, sizeof words.text, "%d min ago", minutes);
    return words;
}

bool ranks_have_mark(const Rank *ranks, int count)
{
    for (int i = 0; i < count; i++)
        if (ranks[i].no_releases)
            return true;
    return false;
}

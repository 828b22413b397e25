#include "arcade/live/rotation.h"

#include "base/text.h"

enum { LEAST_BREAK_SECONDS = 2, MOST_BREAK_SECONDS = 10 };
/* Among all levels, the workshop has one turn in so many. */
enum { WORKSHOP_TURNS = 3 };

bool rotation_has(const PackEntry *entry)
{
    return entry->valid && !entry->unlock_gems &&
           (entry->role == LEVEL_ON_PATH || entry->role == LEVEL_OPEN);
}

/* Counts the levels that are raced in that source, and finds the one of that number. */
static int count_levels(const Catalogue *catalogue, RaceSource source, int wanted, LevelId *id)
{
    const int last = source == RACE_PACKS ? catalogue->pack_count : 0;
    int count = 0;
    for (int number = source == RACE_PACKS; number <= last; number++) {
        const Pack *pack = catalogue_pack(catalogue, number);
        for (int i = 0; i < pack_length(pack); i++)
            if (rotation_has(&pack->entries[i]) && count++ == wanted)
                *id = pack->entries[i].id;
    }
    return count;
}

static int common_divisor(int a, int b)
{
    while (b) {
        const int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* A long stride goes through every level once, and mixes easy ones with hard ones. */
static int stride_through(int count, int64_t turn)
{
    int stride = max_int(1, count * 3 / 8);
    while (common_divisor(stride, count) != 1)
        stride++;
    return (int)(turn * stride % count);
}

LevelId rotation_level(const Catalogue *catalogue, RaceSource source, int64_t number, Day day,
                       WorkCode work)
{
    static const RaceSource turns[] = {RACE_CAMPAIGN, RACE_GENERATED, RACE_PACKS};
    LevelId id = {0};
    const bool has_packs = count_levels(catalogue, RACE_PACKS, -1, &id) > 0;
    const bool is_mixed = source == RACE_ALL && work.text[0];
    if (work.text[0] && (source == RACE_WORKSHOP || (is_mixed && number % WORKSHOP_TURNS == 0)))
        return level_id_of_work(work);
    number -= is_mixed ? number / WORKSHOP_TURNS + 1 : 0;
    int64_t turn = number;
    if (source == RACE_ALL) {
        source = turns[number % (2 + has_packs)];
        turn = number / (2 + has_packs);
    }
    if (source == RACE_WORKSHOP || (source == RACE_PACKS && !has_packs))
        source = RACE_CAMPAIGN;
    const int count = source == RACE_GENERATED ? 0 : count_levels(catalogue, source, -1, &id);
    if (count == 0)
        return level_id_of_race(day, 1 + (int)(turn % RACE_LEVELS_A_DAY));
    count_levels(catalogue, source, stride_through(count, turn), &id);
    return id;
}

Round round_from(RaceRules rules, int64_t start_ms)
{
    const int64_t end_ms = start_ms + rules.seconds * 1000LL;
    return (Round){
        .start_ms = start_ms,
        .end_ms = end_ms,
        .next_ms = end_ms +
                   clamp_int(rules.seconds / 4, LEAST_BREAK_SECONDS, MOST_BREAK_SECONDS) * 1000LL};
}

Round round_at(const Catalogue *catalogue, RaceRules rules, int64_t now_ms, WorkCode work)
{
    const int64_t period_ms = round_from(rules, 0).next_ms;
    Round round = round_from(rules, now_ms - now_ms % period_ms);
    round.level = rotation_level(catalogue, rules.source, now_ms / period_ms,
                                 (Day)(round.start_ms / 1000 / DAY_SECONDS), work);
    return round;
}

Message round_title(const Catalogue *catalogue, const Round *round)
{
    const PackEntry *entry = catalogue_find(catalogue, &round->level, NULL);
    PackLevel made = {0};
    Message title;
    message_set(&title, "%s",
                round->level.origin == ORIGIN_WORKSHOP ? "a level that is gone" : "a new level");
    if (round->id) {
        message_set(&title, "%s", round->title);
        return title;
    }
    if (!entry && catalogue_load(catalogue, &round->level, &made))
        entry = &made.entry;
    if (entry)
        text_copy_printable(span_of(entry->title), title.text, sizeof title.text);
    level_free(&made.level);
    return title;
}

Countdown countdown_to(int64_t then_ms, int64_t now_ms)
{
    const int seconds = then_ms > now_ms ? (int)((then_ms - now_ms + 999) / 1000) : 0;
    Countdown countdown;
    text_printf(countdown.text, sizeof countdown.text, "%d:%02d", seconds / 60, seconds % 60);
    return countdown;
}

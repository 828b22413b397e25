#include "store/level_id.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"

static const char *const origin_names[ORIGIN_PACK] = {"",       "daily",  "race",
                                                      "random", "replay", "workshop"};

static void copy_plain(Span text, char *into, size_t size, const char *unwanted)
{
    text_copy_printable(text, into, size);
    for (char *mark = strpbrk(into, unwanted); mark; mark = strpbrk(mark, unwanted))
        *mark = '_';
}

LevelId level_id_make(Origin origin, const char *pack, Span name)
{
    LevelId id = {.origin = origin};
    copy_plain(span_of(pack), id.pack, sizeof id.pack, " :;#/");
    const size_t taken = strlen(origin == ORIGIN_PACK ? id.pack : origin_names[origin]) + 1;
    copy_plain(name, id.name, sizeof id.name - taken, " :;#");
    return id;
}

LevelId level_id_of_day(Day day)
{
    LevelId id = {.origin = ORIGIN_DAILY, .day = day};
    text_printf(id.name, sizeof id.name, "%s", day_text(day).text);
    return id;
}

LevelId level_id_of_race(Day day, int number)
{
    LevelId id = {.origin = ORIGIN_RACE, .day = day, .number = number};
    text_printf(id.name, sizeof id.name, "%s-%d", day_text(day).text, number);
    return id;
}

LevelId level_id_of_work(WorkCode code)
{
    return level_id_make(ORIGIN_WORKSHOP, "", span_of(code.text));
}

WorkCode work_code_of(const char *typed)
{
    Span letters = span_trim(span_of(typed));
    Span rest = letters;
    Span origin;
    WorkCode code = {""};
    if (span_cut(&rest, '/', &origin) && span_is(origin, origin_names[ORIGIN_WORKSHOP]))
        letters = rest;
    for (size_t i = 0; letters.length == WORK_CODE_LENGTH && i < letters.length; i++)
        code.text[i] = (char)toupper((unsigned char)letters.at[i]);
    return strspn(code.text, CODE_LETTERS) == WORK_CODE_LENGTH ? code : (WorkCode){""};
}

bool level_id_is_same(const LevelId *a, const LevelId *b)
{
    return a->origin == b->origin && strcmp(a->name, b->name) == 0 && strcmp(a->pack, b->pack) == 0;
}

LevelIdText level_id_text(const LevelId *id)
{
    LevelIdText text;
    text_printf(text.text, sizeof text.text, "%s%s%s",
                id->origin == ORIGIN_PACK ? id->pack : origin_names[id->origin],
                id->origin == ORIGIN_CAMPAIGN ? "" : "/", id->name);
    return text;
}

static bool is_exactly(Span text, const char *word)
{
    return text.length == strlen(word) && span_starts(text, word);
}

/* A pack may have an origin's name, so the level's name must have that origin's form as well. */
LevelId level_id_parse(Span text)
{
    enum { DATE_LENGTH = 10 };
    Span pack;
    if (!span_cut(&text, '/', &pack))
        return level_id_make(ORIGIN_CAMPAIGN, "", text);
    Day day = 0;
    const bool has_day =
        text.length >= DATE_LENGTH && day_parse((Span){text.at, DATE_LENGTH}, &day);
    for (int number = 0; has_day && number <= RACE_LEVELS_A_DAY; number++) {
        const LevelId id = number ? level_id_of_race(day, number) : level_id_of_day(day);
        if (is_exactly(pack, origin_names[id.origin]) && is_exactly(text, id.name))
            return id;
    }
    if (is_exactly(pack, origin_names[ORIGIN_RANDOM]) && span_is_made_of(text, "0123456789-") &&
        memchr(text.at, '-', text.length))
        return level_id_make(ORIGIN_RANDOM, "", text);
    if (is_exactly(pack, origin_names[ORIGIN_REPLAY]) && span_hash(text, &(uint64_t){0}))
        return level_id_make(ORIGIN_REPLAY, "", text);
    if (is_exactly(pack, origin_names[ORIGIN_WORKSHOP]) && text.length == WORK_CODE_LENGTH &&
        span_is_made_of(text, CODE_LETTERS))
        return level_id_make(ORIGIN_WORKSHOP, "", text);
    char key[PACK_KEY_SIZE];
    span_copy(pack, key, sizeof key);
    return level_id_make(ORIGIN_PACK, key, text);
}

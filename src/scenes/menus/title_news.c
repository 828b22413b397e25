#include "scenes/menus/title_news.h"

#include "arcade/db/ranking_text.h"
#include "base/hash.h"
#include "format/units.h"
#include "ui/panel.h"
#include "view/world/rivals.h"

enum { LEAST_COLS = 20, MOST_COLS = 32 };

static uint64_t add_words(uint64_t hash, const char *words)
{
    return hash_text(hash, words, strlen(words) + 1);
}

static uint64_t hash_of(const TitleNews *news)
{
    uint64_t hash = hash_mix(hash_mix(HASH_START, news->guests), news->racers);
    hash = hash_mix(hash, news->playing);
    for (int i = 0; i < LISTED_GUESTS; i++)
        hash = add_words(add_words(hash, news->names[i]), news->doings[i]);
    return add_words(hash, news->record.text);
}

bool title_news_read(TitleNews *news, Guest *guest)
{
    const uint64_t before = hash_of(news);
    const Feed feed = ranking_feed(&guest->database, 1);
    const NewRecord *newest = &feed.records[0];
    Crowd crowd = presence_table_crowd(&guest->presences, guest->seat, false);
    char clock[CLOCK_SIZE];
    *news = (TitleNews){.guests = crowd.count};
    for (int i = 0; i < crowd.count; i++) {
        const Presence *other = &crowd.sitters[i].presence;
        news->racers += other->activity == ACTIVITY_RACING;
        news->playing += other->revision != 0;
        if (i >= LISTED_GUESTS)
            continue;
        news->players[i] = other->player;
        span_copy(span_of(other->name), news->names[i], sizeof news->names[i]);
        span_copy(span_of(presence_doing(other).text), news->doings[i], sizeof news->doings[i]);
    }
    crowd_free(&crowd);
    if (feed.count)
        message_set(&news->record, "New record: %s, %s on %s, %s", newest->rank.name,
                    time_text(newest->rank.ticks, clock), newest->title,
                    record_age_text(newest, wall_clock_ms()).text);
    return hash_of(news) != before;
}

void title_news_draw(const TitleNews *news, Canvas *canvas, Rect menu)
{
    const int cols = min_int(menu.col - 1, MOST_COLS);
    const int listed = min_int(min_int(news->guests, LISTED_GUESTS), (menu.rows - 2) / 2);
    char title[32];
    if (cols < LEAST_COLS || listed <= 0)
        return;
    text_printf(title, sizeof title, "%d other%s here", news->guests, news->guests == 1 ? "" : "s");
    const Rect inside =
        panel_draw_box(canvas, (Rect){menu.col - 1 - cols, menu.row, cols, 2 * listed + 2}, title);
    for (int i = 0; i < listed; i++) {
        canvas_text(canvas, (Spot){inside.col, inside.row + 2 * i}, inside.cols,
                    canvas_pen(canvas, rival_ink(news->players[i]), PAPER_BAR), news->names[i]);
        canvas_text(canvas, (Spot){inside.col + 1, inside.row + 2 * i + 1}, inside.cols - 1,
                    canvas_pen(canvas, INK_FAINT, PAPER_BAR), news->doings[i]);
    }
}

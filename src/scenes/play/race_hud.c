#include "scenes/play/race_hud.h"

#include "arcade/db/ranking_text.h"
#include "format/units.h"

enum { RESULT_TICKS = 3 * TICKS_PER_SECOND, LAST_CALL_MS = 10000 };

void race_hud_note(Buffer *note, const Multiplayer *multiplayer)
{
    const int present = multiplayer->live.present;
    if (!multiplayer->round.id) {
        if (present)
            buffer_printf(note, "%d other%s here  ", present, present == 1 ? "" : "s");
        return;
    }
    buffer_printf(note, "%s left  ", countdown_to(multiplayer->round.end_ms, wall_clock_ms()).text);
    if (multiplayer->standings.own.place)
        buffer_printf(note, "%s  ", rank_place_text(&multiplayer->standings).text);
}

static Message result_of(const Multiplayer *multiplayer)
{
    const Ranking *standings = &multiplayer->standings;
    const RankText gap = rank_gap_text(standings);
    char clock[CLOCK_SIZE];
    Message words;
    time_text(multiplayer->finish_ticks, clock);
    if (!multiplayer->finish_counts)
        message_set(&words, "%s, but only a fair run counts: no rewinding, and no assists.", clock);
    else if (multiplayer->finish_ticks > multiplayer->guest->presence.round_ticks)
        message_set(&words, "%s: not your best of this round. Move to go again.", clock);
    else if (standings->own.ticks != multiplayer->finish_ticks)
        message_set(&words, "%s! Move to go again.", clock);
    else
        message_set(&words, "%s! You are %s%s%s. Move to go again.", clock,
                    rank_place_text(standings).text, gap.text[0] ? ", " : "", gap.text);
    return words;
}

Message race_hud_caption(const Multiplayer *multiplayer, const World *world)
{
    const int64_t now_ms = wall_clock_ms();
    Message words = {""};
    if (!multiplayer->round.id)
        return words;
    if (multiplayer->finish_ticks && (world->won || world->tick < RESULT_TICKS))
        return result_of(multiplayer);
    if (multiplayer->round.end_ms - now_ms < LAST_CALL_MS)
        message_set(&words, "The round ends in %s",
                    countdown_to(multiplayer->round.end_ms, now_ms).text);
    else if (world->tick == 0)
        message_set(&words, "Race! Your best time counts. {restart} retries. 1 to 5 say %s",
                    emotes_text().text);
    return words;
}

#include <stdlib.h>

#include "arcade/db/ranking.h"
#include "format/units.h"
#include "scenes/modes/modes.h"
#include "scenes/play/rival_sources.h"
#include "scenes/race/room_menu.h"
#include "scenes/race/standings.h"
#include "scenes/workshop/opinion_menu.h"

enum { STANDINGS_MS = 500, RESULT_TICKS = 3 * TICKS_PER_SECOND, LAST_CALL_MS = 10000 };

typedef struct {
    Round round;
    int rounds; /* of a room's match */
    Ranking standings;
    int64_t ranked_ms;
    RecordedRivals recorded;
    int finish_ticks; /* of the latest win, or 0 */
    bool is_unranked; /* that has yet to reach the standings */
} Race;

static bool read_standings(Play *play)
{
    Race *race = play->state;
    Guest *guest = play->setup->guest;
    const int64_t now_ms = wall_clock_ms();
    const bool awaits_own = race->is_unranked && !guest->has_wins_waiting;
    if (!awaits_own && llabs(now_ms - race->ranked_ms) < STANDINGS_MS)
        return false;
    race->standings = ranking_of_round(&guest->database, race->round.id, guest->player.id);
    race->ranked_ms = now_ms;
    race->is_unranked &= guest->has_wins_waiting;
    guest->presence.round_ticks = race->standings.own.ticks;
    return true;
}

static void rank(Play *play)
{
    Race *race = play->state;
    const bool is_in_time =
        wall_clock_ms() - play->rollback.count * 1000 / TICKS_PER_SECOND < race->round.end_ms;
    race->finish_ticks = play_world(play)->tick;
    multiplayer_rank(&play->multiplayer, play->setup, &play->attempt,
                     is_in_time ? race->round.id : 0);
    race->is_unranked = play->multiplayer.is_ranked;
}

static void add_recorded_rivals(Play *play)
{
    if (play->attempt.kind != RUN_PRACTICE) /* which may be rewound, and is no match for them */
        recorded_rivals_join(&((Race *)play->state)->recorded,
                             max_int(play->rollback.clock, play_world(play)->tick),
                             &play->multiplayer.rivals);
}

static void write_result(Message *words, const Play *play)
{
    const Race *race = play->state;
    const RankText gap = rank_gap_text(&race->standings);
    char clock[CLOCK_SIZE];
    time_text(race->finish_ticks, clock);
    if (!play->multiplayer.is_ranked)
        message_set(words, "%s, but only a fair run counts: no rewinding, and no assists.", clock);
    else if (race->standings.own.place && race->finish_ticks > race->standings.own.ticks)
        message_set(words, "%s: not your best of this round. Move to go again.", clock);
    else if (race->is_unranked)
        message_set(words, "%s! Move to go again.", clock);
    else if (race->standings.own.ticks != race->finish_ticks)
        message_set(words, "%s, but its keys match another run, so it waits for the host.", clock);
    else
        message_set(words, "%s! You are %s%s%s. Move to go again.", clock,
                    rank_place_text(&race->standings).text, gap.text[0] ? ", " : "", gap.text);
}

static void write_hud(const Play *play, ModeHud *hud)
{
    const Race *race = play->state;
    const World *world = play_world(play);
    const int64_t now_ms = wall_clock_ms();
    const Countdown left = countdown_to(
        race->round.end_ms, now_ms > race->round.start_ms ? now_ms : race->round.start_ms);
    if (race->rounds)
        buffer_printf(&hud->note, "round %d/%d  ", race->round.number, race->rounds);
    buffer_printf(&hud->note, "%s left  ", left.text);
    if (race->standings.own.place)
        buffer_printf(&hud->note, "%s  ", rank_place_text(&race->standings).text);
    if (race->finish_ticks && (world->won || world->tick < RESULT_TICKS))
        write_result(&hud->caption, play);
    else if (now_ms < race->round.start_ms && !scene_is_on_top(&play->scene))
        message_set(&hud->caption, "Get ready: the race starts in %d",
                    (int)((race->round.start_ms - now_ms + 999) / 1000));
    else if (race->round.end_ms - now_ms < LAST_CALL_MS)
        message_set(&hud->caption, "The round ends in %s", left.text);
    else if (world->tick == 0)
        message_set(&hud->caption, "Race! Your best time counts. {restart} retries. 1 to 5 say %s",
                    emotes_text().text);
}

static void draw_standings(const Play *play, Canvas *canvas)
{
    if (scene_is_on_top(&play->scene))
        standings_draw_corner(&((const Race *)play->state)->standings, &play->shown,
                              play->scene.stack->keep_clear, canvas);
}

static const char *pause_choice(const Play *play)
{
    const Race *race = play->state;
    return race->rounds                                  ? "The room"
           : race->round.level.origin == ORIGIN_WORKSHOP ? "Like or report it"
                                                         : NULL;
}

static void on_request(Play *play, int request)
{
    const Race *race = play->state;
    (void)request;
    if (race->rounds)
        room_menu_open(play->scene.stack, play->setup);
    else
        opinion_menu_open(play->scene.stack, play->setup->guest,
                          work_code_of(race->round.level.name));
}

static void leave(Play *play)
{
    play->setup->guest->presence.round_ticks = 0;
    play->setup->guest->presence.round = 0;
    guest_show_activity(play->setup->guest, ACTIVITY_RACING); /* the standings come next */
    recorded_rivals_free(&((Race *)play->state)->recorded);
}

void race_round_open(SceneStack *stack, const PlaySetup *setup, const PackLevel *level,
                     const RaceState *state)
{
    static const Mode mode = {.state_size = sizeof(Race),
                              .saves = SAVE_RESULTS,
                              .activity = ACTIVITY_RACING,
                              .on_win = rank,
                              .after_cheer = play_restart,
                              .pause_choice = pause_choice,
                              .on_request = on_request,
                              .poll = read_standings,
                              .add_rivals = add_recorded_rivals,
                              .write_hud = write_hud,
                              .draw = draw_standings,
                              .close = leave};
    const Race first = {.round = state->round,
                        .rounds =
                            state->room.id ? state->round.number + state->room.rounds_left : 0};
    setup->guest->presence.round = state->round.id;
    Play *play = play_open(stack, setup, level, &mode, &first, (PlayOptions){0});
    /* They play on the attempt's own copy of the map. Friends have each other. */
    if (!state->room.id)
        ((Race *)play->state)->recorded = recorded_rivals_load(
            &setup->guest->database, setup->guest->player.id, &play->attempt.played);
    read_standings(play);
}

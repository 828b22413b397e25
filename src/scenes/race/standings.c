#include "scenes/race/standings.h"

#include "arcade/db/ranking.h"
#include "ui/panel.h"
#include "view/art/title_art.h"
#include "view/canvas/bars.h"
#include "view/world/rivals.h"

enum { FINAL_COLS = 40, POINTS_COLS = 32, CORNER_COLS = 35, CORNER_PLACES = 5, DUSK = 80 };
enum { PODIUM_PLACES = 3, STEP_COLS = 18 };

Standings standings_read(Guest *guest, const RaceState *race, PlayerId player)
{
    Standings standings = {.race = *race,
                           .ranking = ranking_of_round(&guest->database, race->round.id, player)};
    if (race->phase != RACE_RACING && race->room.match.begun_ms)
        standings.points = ranking_of_match(&guest->database, &race->room.match, player);
    if (race->phase == RACE_STANDINGS) {
        const Round next = racing_next_round(guest, race);
        standings.title = round_title(&guest->catalogue, &race->round);
        standings.next_title =
            next.start_ms ? round_title(&guest->catalogue, &next) : (Message){""};
    }
    return standings;
}

static RankText points_text(const Rank *rank)
{
    RankText words;
    text_printf(words.text, sizeof words.text, "%d pt%s", rank->tally,
                rank->tally == 1 ? " " : "s");
    return words;
}

/* Each name has its player's colour, and the row at `own_place` stands out. */
static void draw_rows(Canvas *canvas, Rect rect, const Rank *rows, int count, int own_place,
                      RankText (*value_of)(const Rank *))
{
    for (int i = 0; i < count; i++) {
        const RankText value = value_of(&rows[i]);
        const int value_cols = (int)strlen(value.text);
        const Rect line = {rect.col, rect.row + i, rect.cols, 1};
        const Pen pen = rows[i].place == own_place
                            ? palette_paper(canvas->depth, PAPER_CHOSEN)
                            : canvas_pen(canvas, rival_ink(rows[i].player), PAPER_BAR);
        canvas_fill(canvas, line, ' ', pen);
        canvas_printf(canvas, (Spot){line.col, line.row}, line.cols - value_cols - 1, pen,
                      "%3d  %s", rows[i].place, rows[i].name);
        canvas_text(canvas, (Spot){line.col + line.cols - value_cols, line.row}, value_cols, pen,
                    value.text);
    }
}

/* In the middle of `room`, from top to bottom, and across all of it. */
static void draw_table(Canvas *canvas, Rect room, const char *title, const char *heading,
                       const Ranking *ranking, RankText (*value_of)(const Rank *))
{
    Rank rows[RANKING_PLACES + 1];
    const int count = ranking_rows(ranking, min_int(COUNT_OF(rows), room.rows - 4), rows);
    const int height = max_int(1, count) + 4;
    Rect inside = panel_draw_box(
        canvas, (Rect){room.col, room.row + (room.rows - height) / 2, room.cols, height}, title);
    canvas_text(canvas, (Spot){inside.col, inside.row++}, inside.cols,
                canvas_pen(canvas, INK_TEXT, PAPER_BAR), heading);
    draw_rows(canvas, inside, rows, count, ranking->own.place, value_of);
    canvas_text(canvas, (Spot){inside.col, inside.row + count}, inside.cols,
                canvas_pen(canvas, INK_FAINT, PAPER_BAR),
                count == 0                                                   ? "Nobody finished."
                : value_of == rank_time_text && ranks_have_mark(rows, count) ? NO_RELEASES_LEGEND
                                                                             : "");
}

/* Where a room's two tables do not fit side by side, the points come for the last half of the
 * break. */
void standings_draw_final(const Standings *standings, const char *hint, Look look, Canvas *canvas)
{
    const RaceState *race = &standings->race;
    const Round *round = &race->round;
    const Rect room = title_art_room(canvas_rect(canvas));
    const bool has_points = standings->points.count > 0;
    const bool has_both = has_points && room.cols > FINAL_COLS + POINTS_COLS;
    const bool is_late = race->now_ms - round->end_ms > round->next_ms - race->now_ms;
    const Rect times = {(room.cols - FINAL_COLS - (has_both ? POINTS_COLS + 1 : 0)) / 2, room.row,
                        FINAL_COLS, room.rows};
    const Rect points = {times.col + FINAL_COLS + 1, room.row, POINTS_COLS, room.rows};
    Message words;
    title_art_draw(canvas, look, "GRAPNEL", DUSK);
    message_set(&words, "After round %d of %d", round->number,
                round->number + race->room.rounds_left);
    if (has_both || !has_points || !is_late)
        draw_table(canvas, times, "Standings", standings->title.text, &standings->ranking,
                   rank_time_text);
    if (has_both || (has_points && is_late))
        draw_table(canvas, has_both ? points : times, "Points", words.text, &standings->points,
                   points_text);
    message_set(&words, "Next, in %s: %s. %s", countdown_to(round->next_ms, race->now_ms).text,
                standings->next_title.text[0] ? standings->next_title.text : "the podium", hint);
    bars_draw_caption(canvas, INK_TITLE, words.text);
}

static void draw_centred(Canvas *canvas, Rect line, Pen pen, const char *text)
{
    canvas_text(canvas, (Spot){line.col + max_int(0, line.cols - text_width(text)) / 2, line.row},
                line.cols, pen, text);
}

/* `step` is the block that they stand on. */
static void draw_winner(Canvas *canvas, Rect step, const Rank *rank, bool is_own)
{
    static const Ink medals[PODIUM_PLACES] = {INK_GOLD, INK_SILVER, INK_BRONZE};
    const Pen own = canvas_pen(canvas, rival_ink(rank->player), PAPER_BAR);
    Pen stone = canvas_pen(canvas, medals[rank->place - 1], PAPER_BAR);
    const char *const body[] = {
        rank->name, rank->place == 1 ? (is_own ? "\\@/" : "\\&/") : (is_own ? "@" : "&"), "/ \\"};
    char label[32];
    for (int i = 0; i < COUNT_OF(body); i++)
        draw_centred(canvas, (Rect){step.col, step.row - COUNT_OF(body) + i, step.cols, 1}, own,
                     body[i]);
    stone.style |= STYLE_REVERSE;
    canvas_fill(canvas, step, ' ', stone);
    draw_centred(canvas, step, stone,
                 text_printf(label, sizeof label, "%d.  %s", rank->place, points_text(rank).text));
}

void standings_draw_podium(const Standings *standings, const char *hint, Look look, Canvas *canvas)
{
    static const int columns[PODIUM_PLACES] = {1, 0, 2};
    enum { PODIUM_ROWS = 6 };
    const Ranking *points = &standings->points;
    const Rect room = title_art_room(canvas_rect(canvas));
    const int step_cols = min_int(STEP_COLS, (room.cols - 4) / PODIUM_PLACES);
    Rank rows[RANKING_PLACES + 1];
    const int others = max_int(
        0, ranking_rows(points,
                        clamp_int(room.rows - 2 - PODIUM_ROWS + PODIUM_PLACES, 0, COUNT_OF(rows)),
                        rows) -
               PODIUM_PLACES);
    const Rect box = {(room.cols - PODIUM_PLACES * step_cols - 4) / 2,
                      room.row + max_int(0, room.rows - PODIUM_ROWS - 2 - others) / 2,
                      PODIUM_PLACES * step_cols + 4, PODIUM_ROWS + 2 + others};
    Message caption;
    title_art_draw(canvas, look, "GRAPNEL", DUSK);
    const Rect inside = panel_draw_box(canvas, box, "Podium");
    for (int i = 0; i < min_int(points->count, PODIUM_PLACES); i++)
        draw_winner(canvas,
                    (Rect){inside.col + columns[i] * step_cols,
                           inside.row + PODIUM_ROWS - PODIUM_PLACES + i, step_cols,
                           PODIUM_PLACES - i},
                    &points->top[i], points->own.place == i + 1);
    draw_rows(canvas, (Rect){inside.col, inside.row + PODIUM_ROWS, inside.cols, others},
              rows + PODIUM_PLACES, others, points->own.place, points_text);
    message_set(&caption, "%s wins the match! %s", points->top[0].name, hint);
    bars_draw_caption(canvas, INK_TITLE, caption.text);
}

void standings_draw_corner(const Ranking *ranking, const World *world, Spot hero, Canvas *canvas)
{
    Rank rows[CORNER_PLACES];
    const int count = ranking_rows(ranking, CORNER_PLACES, rows);
    const Rect box = {hero.col < canvas->cols / 2 ? canvas->cols - CORNER_COLS : 0, 1, CORNER_COLS,
                      count + 2};
    if (count > 0 && (world->tick == 0 || world->won) && canvas->cols >= 2 * CORNER_COLS + 4)
        draw_rows(canvas, panel_draw_box(canvas, box, "This round"), rows, count,
                  ranking->own.place, rank_time_text);
}

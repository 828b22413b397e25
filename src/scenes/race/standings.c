#include "scenes/race/standings.h"

#include "arcade/db/ranking.h"
#include "ui/panel.h"
#include "view/art/title_art.h"
#include "view/canvas/bars.h"
#include "view/world/rivals.h"

enum { FINAL_COLS = 40, CORNER_COLS = 35, CORNER_PLACES = 5, DUSK = 80 };

Standings standings_read(Guest *guest, PlayerId player)
{
    Standings standings = {.now_ms = wall_clock_ms()};
    standings.round = guest_round(guest, standings.now_ms);
    standings.next = guest_round(guest, standings.round.next_ms);
    standings.ranking = ranking_of_round(&guest->database, standings.round.id, player);
    if (standings_are_final(&standings)) {
        standings.title = round_title(&guest->catalogue, &standings.round);
        standings.next_title = round_title(&guest->catalogue, &standings.next);
    }
    return standings;
}

/* Each name has its player's colour, and the row at `own_place` stands out. */
static void draw_rows(Canvas *canvas, Rect rect, const Rank *rows, int count, int own_place)
{
    for (int i = 0; i < count; i++) {
        const RankText time = rank_time_text(&rows[i]);
        const int time_cols = (int)strlen(time.text);
        const Rect line = {rect.col, rect.row + i, rect.cols, 1};
        const Pen pen = rows[i].place == own_place
                            ? palette_paper(canvas->depth, PAPER_CHOSEN)
                            : canvas_pen(canvas, rival_ink(rows[i].player), PAPER_BAR);
        canvas_fill(canvas, line, ' ', pen);
        canvas_printf(canvas, (Spot){line.col, line.row}, line.cols - time_cols - 1, pen, "%3d  %s",
                      rows[i].place, rows[i].name);
        canvas_text(canvas, (Spot){line.col + line.cols - time_cols, line.row}, time_cols, pen,
                    time.text);
    }
}

void standings_draw_final(const Standings *standings, Look look, Canvas *canvas)
{
    const Rect room = title_art_room(canvas_rect(canvas));
    const Pen faint = canvas_pen(canvas, INK_FAINT, PAPER_BAR);
    Rank rows[RANKING_PLACES + 1];
    Message caption;
    const int count =
        ranking_rows(&standings->ranking, min_int(COUNT_OF(rows), room.rows - 4), rows);
    const int height = max_int(1, count) + 4;
    title_art_draw(canvas, look, "GRAPNEL", DUSK);
    Rect inside = panel_draw_box(canvas,
                                 (Rect){(room.cols - FINAL_COLS) / 2,
                                        room.row + (room.rows - height) / 2, FINAL_COLS, height},
                                 "Standings");
    canvas_text(canvas, (Spot){inside.col, inside.row++}, inside.cols,
                canvas_pen(canvas, INK_TEXT, PAPER_BAR), standings->title.text);
    draw_rows(canvas, inside, rows, count, standings->ranking.own.place);
    canvas_text(canvas, (Spot){inside.col, inside.row + count}, inside.cols, faint,
                count == 0                     ? "Nobody finished."
                : ranks_have_mark(rows, count) ? NO_RELEASES_LEGEND
                                               : "");
    message_set(&caption, "Next, in %s: %s. Esc leaves.",
                countdown_to(standings->round.next_ms, standings->now_ms).text,
                standings->next_title.text);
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
                  ranking->own.place);
}

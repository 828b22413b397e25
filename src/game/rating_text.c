#include "game/rating_text.h"

#include "solve/blind.h"

static const char *yes_or_no(bool answer)
{
    return answer ? "yes" : "no";
}

/* Rounded up, so that only none at all is 0. */
static int percent_of_rhythms(int wins)
{
    return ceil_int(100.0 * wins / (double)BLIND_RHYTHMS);
}

static void add_place(Buffer *out, Spot spot, int first_line)
{
    if (first_line == IN_CELLS)
        buffer_printf(out, "%d,%d", spot.col + 1, spot.row + 1);
    else
        buffer_printf(out, "%d:%d", spot.row + first_line, spot.col + 1);
}

static void write_stretch(Buffer *out, const Stretch *stretch, int number, int first_line)
{
    buffer_printf(out, "stretch_%d: from ", number);
    add_place(out, spot_of(stretch->start.hero.body.at), first_line);
    buffer_printf(out, ", %.1f s, %s, %s, forgiveness %d",
                  (double)(stretch->end_tick - stretch->first_tick) / TICKS_PER_SECOND,
                  stretch->needs_rope ? "rope" : "no rope",
                  stretch->is_passed_blind ? "passed blind" : "not blind", stretch->forgiveness);
    if (stretch->forgiveness < 100) {
        buffer_puts(out, ", dies at ");
        add_place(out, stretch->deadliest, first_line);
    }
    buffer_puts(out, stretch->is_trap ? ", no way on after a death\n" : "\n");
}

void rating_write(Buffer *out, const Rating *rating, int first_line)
{
    buffer_printf(out, "winnable: %s\n", yes_or_no(rating->winnable));
    if (!rating->winnable)
        return;
    buffer_printf(out, "without_releases: %s\nneeds_rope: %s\npar: %d\n",
                  yes_or_no(rating->without_releases), yes_or_no(rating->needs_rope),
                  rating->par_ticks / TICKS_PER_SECOND);
    buffer_printf(out, "blind_wins: %d\nforgiveness: %d\n", percent_of_rhythms(rating->blind_wins),
                  rating->forgiveness);
    buffer_printf(out, "swing_ticks: %d\nswings: %d\nshort_swings: %d\n",
                  rating->swings.median_ticks, rating->swings.count, rating->swings.short_count);
    buffer_printf(out, "turning_wins: %d\n", percent_of_rhythms(rating->turning_wins));
    if (rating->is_for_two)
        buffer_printf(out, "needs_partner: %s\n", yes_or_no(rating->needs_partner));
    for (int i = 0; i < rating->stretch_count; i++)
        write_stretch(out, &rating->stretches[i], i + 1, first_line);
}

Message rating_progress(RaterStage stage, int percent)
{
    static const char *const names[] = {"finding a route",
                                        "trying it without key releases",
                                        "trying it with one climber",
                                        "trying it without the rope",
                                        "playing it blind",
                                        "shifting the keys",
                                        "coming back to each checkpoint",
                                        "done"};
    Message words;
    message_set(&words, "%s, %d%%", names[stage], stage == RATER_DONE ? 100 : percent);
    return words;
}

#include "generate/motif.h"

/* An `a` is the idea that leads the phrase, and a `b` is what goes with it. */
static const char patterns[][MAX_BEATS + 1] = {"ababab", "bababa", "aabaab", "baabaa", "aaaaaa"};

/* A gate stays open for only a few beats, and two rails in a row would confuse their ends. */
static bool is_out_of_place(const Motif *motif, int at)
{
    const BeatKind kind = motif->kinds[at];
    if (kind == BEAT_RAIL)
        return at > 0 && motif->kinds[at - 1] == BEAT_RAIL;
    for (int before = 0; before < at && kind == BEAT_PULL_RING; before++)
        if (motif->kinds[before] == kind)
            return true;
    return kind == BEAT_PULL_RING && at < motif->count - 3;
}

Motif motif_at(const Recipe *recipe, int percent, Dice *dice)
{
    const Difficulty *difficulty = recipe->difficulty;
    const int growth = difficulty->last_beats - difficulty->first_beats;
    const int extra = (growth * percent + dice_between(dice, 20, 130)) / 100;
    Motif motif = {.count = min_int(difficulty->first_beats + extra, MAX_BEATS)};
    const bool has_both = percent >= BOTH_IDEAS_FROM;
    const int lead = has_both ? dice_roll(dice, 2) : percent >= SECOND_IDEA_FROM;
    const BeatKind other = has_both ? recipe->ideas[1 - lead] : recipe_plain_ring(recipe);
    const int choices = motif.count == 1 ? 1 : COUNT_OF(patterns) - has_both;
    const char *pattern = patterns[dice_roll(dice, choices)];
    for (int i = 0; i < motif.count; i++) {
        motif.kinds[i] = pattern[i] == 'a' ? recipe->ideas[lead] : other;
        if (is_out_of_place(&motif, i))
            motif.kinds[i] = recipe_plain_ring(recipe);
    }
    return motif;
}

static BeatKind underfoot(const Recipe *recipe)
{
    return recipe->ideas[beat_is_anchor(recipe->ideas[0])];
}

Motif motif_shortened(const Recipe *recipe, int cut)
{
    return (Motif){.kinds = {cut < 2 ? recipe_plain_ring(recipe) : underfoot(recipe)},
                   .count = cut < SHORTENINGS - 1};
}

void motif_break_chains(Motif *motif, const Recipe *recipe, int longest)
{
    bool has_footing = false;
    for (int i = 0; i < motif->count; i++)
        has_footing |= !beat_is_anchor(motif->kinds[i]);
    for (int i = 0, chain = 0; i < motif->count; i++) {
        chain = beat_is_anchor(motif->kinds[i]) ? chain + 1 : 0;
        if (chain <= max_int(1, longest))
            continue;
        /* A stone gives away nothing of an idea that is still to come. */
        motif->kinds[i] = has_footing ? underfoot(recipe) : BEAT_STONE;
        chain = 0;
    }
}

#include "generate/phrase.h"

#include <limits.h>

#include "base/trig.h"
#include "core/step.h"
#include "format/level_reader.h"
#include "generate/flight.h"
#include "generate/legend.h"

enum {
    LEAST_DEPTH = 3, /* rows from the ledge down to the spikes beside it */
    STAGE_ROWS = 100,
    PATCH_COLS = 7,
    UPDRAUGHT_COLS = 12,
    LEAST_GEM_UNITS = 22, /* from the careful flight */
};

/* Where a phrase's column 0 and row 0 are on the stage, which is the map that it is tried in. */
static const Placement on_stage = {{RUN_UP_COLS + 1, STAGE_ROWS / 2}, 1};

static const Manner others[] = {{22, 0, 1}, {22, 0, 8}, {6, 9, 2},  {6, 9, 9},
                                {2, 0, 11}, {2, 14, 5}, {2, 18, 0}, {14, 4, 11},
                                {14, 4, 8}, {10, 8, 6}, {14, 1, 1}};

/* A phrase in the making. Its beats begin with the ledge, and are placed on the stage. */
typedef struct {
    const Recipe *recipe;
    const Motif *motif;
    Dice *dice;
    Beat beats[MAX_BEATS + 2];
    int count;
    Level stage;
    Flight flight; /* the careful one */
} Draft;

static void draw_stage(const Draft *draft, Props *props, int cols)
{
    for (const Beat *beat = draft->beats; beat < draft->beats + draft->count; beat++) {
        int row = 0;
        if (beat_has_pillar(beat, &row))
            props_fill(props, (Area){{beat->from.col, row}, {beat->to.col, row + 12}}, '#');
        if (beat->kind == BEAT_PATCH)
            props_fill(props, (Area){{beat->from.col, beat->to.row - 6}, beat->to}, '%');
        beat_draw(beat, props);
        if (beat->kind == BEAT_PULL_RING)
            props_add(props, (Spot){0, 2}, 'G');
    }
    if (draft->motif->has_weather)
        props_link(props, (Spot){0, 0}, DIGIT_WEATHER, (Spot){cols - 1, STAGE_ROWS - 1},
                   DIGIT_WEATHER + 1);
    if (recipe_gravity(draft->recipe))
        props_link(props, (Spot){2, 0}, TWIST_CORNER, (Spot){cols - 3, STAGE_ROWS - 1},
                   TWIST_FAR_CORNER);
    if (draft->motif->is_chased)
        props_link(props, (Spot){1, 1}, DIGIT_CHASE, (Spot){cols - 2, STAGE_ROWS - 1},
                   DIGIT_CHASE + 1);
    props_add(props, placed(on_stage, (Spot){-RUN_UP_COLS, -1}), '@');
}

static World stage_start(const Draft *draft)
{
    const Tuning tuning = level_own_tuning(&draft->stage);
    return world_start(&draft->stage.map, &tuning);
}

static void fly(const Draft *draft, Manner manner, Flight *flight)
{
    const World start = stage_start(draft);
    flight_fly(flight, &start, draft->beats, draft->count, manner);
}

/* Builds the stage, with those props too, and says whether the careful pilot takes each beat. */
static bool rehearse(Draft *draft, Props props)
{
    enum { FLYING_COLS = 90 };
    Document document = {0};
    Faults faults = {0};
    buffer_puts(&document.header, "goal: none\n");
    legend_write_rules(&document.header, draft->recipe, 1);
    document_resize(&document, draft->beats[draft->count - 1].to.col + FLYING_COLS, STAGE_ROWS);
    draw_stage(draft, &props, document.cols);
    props_write(&props, &document);
    level_free(&draft->stage);
    const bool is_sound = level_build(&draft->stage, &document, &faults);
    faults_free(&faults);
    props_free(&props);
    document_free(&document);
    if (is_sound)
        fly(draft, careful_manner, &draft->flight);
    return is_sound && draft->flight.beats_taken == draft->count;
}

static bool add_beat(Draft *draft, Beat beat)
{
    draft->beats[draft->count++] = beat;
    return rehearse(draft, (Props){0});
}

/* The tick at which the flight is highest after its last beat. */
static int apex_tick(const Flight *flight)
{
    int apex = flight->free_tick;
    for (int tick = apex; tick < flight->ticks; tick++)
        apex = flight->path[tick].y < flight->path[apex].y ? tick : apex;
    return apex;
}

/* The row that a floor would have here if the phrase rose evenly. */
static int wished_row(const Draft *draft)
{
    return on_stage.origin.row - draft->motif->rise * draft->count / (draft->motif->count + 1);
}

/* Where the flight comes down to a floor that is as near to the wished row as it can be. */
static Spot touchdown(const Draft *draft, int least_drop, int most_drop)
{
    const Flight *flight = &draft->flight;
    int tick = apex_tick(flight);
    const int apex_row = spot_of(flight->path[tick]).row;
    const int row = clamp_int(wished_row(draft) + dice_between(draft->dice, -1, 1),
                              apex_row + least_drop, apex_row + most_drop);
    while (tick < flight->ticks - 1 && flight->path[tick].y < (float)(row * CELL_HEIGHT - CLEAR_Y))
        tick++;
    return (Spot){spot_of(flight->path[tick]).col, row};
}

/* A later throw and a flatter rope make a lower swing. */
static Beat place_anchor(const Draft *draft, BeatKind kind)
{
    const Flight *flight = &draft->flight;
    const Difficulty *difficulty = draft->recipe->difficulty;
    const int apex = apex_tick(flight);
    const int too_high = clamp_int(wished_row(draft) - 4 - spot_of(flight->path[apex]).row, -4, 6);
    const int delay = difficulty->throw_ticks + 2 * too_high + dice_between(draft->dice, -3, 3);
    const Vec thrown_from =
        flight->path[clamp_int(apex + delay, flight->free_tick + 6, flight->ticks - 1)];
    const float degrees = (float)(44 + 2 * too_high + dice_between(draft->dice, -5, 5));
    const float length = (float)(difficulty->throw_length + dice_between(draft->dice, -10, 6));
    const Spot at = spot_of(
        vec_add(thrown_from, vec_scale((Vec){trig_sin(degrees), -trig_cos(degrees)}, length)));
    Beat beat = {kind, at, at};
    if (kind == BEAT_PATCH) {
        beat.from = (Spot){at.col - 1, at.row - 1};
        beat.to = (Spot){beat.from.col + PATCH_COLS - 1, at.row - 1};
    } else if (kind == BEAT_BOBBING_RING) {
        beat.from.row--;
        beat.to.row++;
    } else if (kind == BEAT_RAIL) {
        beat.to.col += dice_between(draft->dice, 20, 34);
        beat.to.row += clamp_int(too_high, 0, 3) + dice_roll(draft->dice, 2);
    }
    return beat;
}

static Beat place_beat(const Draft *draft, BeatKind kind)
{
    const Difficulty *difficulty = draft->recipe->difficulty;
    if (beat_is_anchor(kind))
        return place_anchor(draft, kind);
    if (kind == BEAT_UPDRAUGHT) {
        const Spot at = touchdown(draft, 3, 8);
        return (Beat){kind, {at.col, at.row - 8}, {at.col + UPDRAUGHT_COLS - 1, at.row + 3}};
    }
    const Spot at = kind == BEAT_SPRING ? touchdown(draft, 5, 9) : touchdown(draft, 3, 7);
    const int cols = kind == BEAT_LEDGE ? MAX_PHRASE_COLS / 4 : difficulty->stone_cols;
    const int first = at.col - (kind == BEAT_LEDGE ? difficulty->spare_cols : cols / 2);
    /* However wide it is, there is a gap to jump. */
    const int col = max_int(first, draft->beats[draft->count - 1].to.col + 6);
    return (Beat){kind, {col, at.row}, {col + cols - 1, at.row}};
}

static Spot off_stage(Spot spot)
{
    return (Spot){spot.col - on_stage.origin.col, spot.row - on_stage.origin.row};
}

static void widen_for(Phrase *phrase, const Flight *flight, int margin)
{
    for (int tick = 0; tick < flight->ticks; tick++) {
        const Spot spot = off_stage(spot_of(flight->path[tick]));
        const int end = min_int(spot.col + SPREAD_COLS + 1, MAX_PHRASE_COLS);
        for (int col = max_int(0, spot.col - SPREAD_COLS); col < end; col++) {
            phrase->highest[col] = min_int(phrase->highest[col], spot.row);
            phrase->bed[col] = max_int(phrase->bed[col], spot.row + margin + 1);
        }
        phrase->flown_cols = max_int(phrase->flown_cols, end);
    }
}

static float distance_to(const Flight *flight, Vec at)
{
    float least = INFINITY;
    for (int tick = 0; tick < flight->ticks; tick++)
        least = min_float(least, vec_distance(at, flight->path[tick]));
    return least;
}

static void try_other_manners(const Draft *draft, Phrase *phrase)
{
    Flight flight;
    float boldest = LEAST_GEM_UNITS;
    for (int i = 0; i < COUNT_OF(others); i++) {
        fly(draft, others[i], &flight);
        if (flight.beats_taken < draft->count)
            continue;
        widen_for(phrase, &flight, draft->recipe->difficulty->margin);
        for (int tick = 0; tick < flight.ticks; tick += 2) {
            const Spot spot = off_stage(spot_of(flight.path[tick]));
            const float daring = distance_to(&draft->flight, flight.path[tick]);
            if (daring > boldest && spot.col < phrase->landing.col) {
                boldest = daring;
                phrase->has_gem = true;
                phrase->gem = spot;
            }
        }
    }
}

static void write_down(const Draft *draft, Phrase *phrase)
{
    *phrase = (Phrase){.count = draft->count - 2,
                       .landing = off_stage(draft->beats[draft->count - 1].from)};
    for (int i = 0; i < phrase->count; i++) {
        const Beat *beat = &draft->beats[i + 1];
        phrase->beats[i] = (Beat){beat->kind, off_stage(beat->from), off_stage(beat->to)};
    }
    for (int col = 0; col < MAX_PHRASE_COLS; col++) {
        phrase->highest[col] = INT_MAX;
        phrase->bed[col] = col < RUN_UP_COLS ? LEAST_DEPTH : INT_MIN;
    }
    widen_for(phrase, &draft->flight, draft->recipe->difficulty->margin);
    try_other_manners(draft, phrase);
}

static int forgiveness_over_spikes(Draft *draft, const Phrase *phrase)
{
    Props spikes = {0};
    for (int col = 0; col < phrase->landing.col; col++)
        props_add(&spikes, placed(on_stage, (Spot){col, phrase->bed[col]}), '^');
    if (!rehearse(draft, spikes))
        return 0;
    const World start = stage_start(draft);
    return flight_forgiveness(&draft->flight, &start);
}

bool phrase_compose(Phrase *phrase, const Recipe *recipe, const Motif *motif, Dice *dice)
{
    enum { LAST_FLIGHT_COLS = 30 };
    const int most_cols = min_int(motif->most_cols, MAX_PHRASE_COLS - 2 * LAST_FLIGHT_COLS);
    Draft draft = {.recipe = recipe, .motif = motif, .dice = dice};
    bool holds = add_beat(&draft, (Beat){BEAT_LEDGE, placed(on_stage, (Spot){-RUN_UP_COLS, 0}),
                                         placed(on_stage, (Spot){-1, 0})});
    for (int i = 0; holds && i < motif->count; i++) {
        const Beat beat = place_beat(&draft, motif->kinds[i]);
        if (i > 0 && off_stage(beat.to).col + LAST_FLIGHT_COLS > most_cols)
            break;
        holds = add_beat(&draft, beat);
    }
    holds = holds && add_beat(&draft, place_beat(&draft, BEAT_LEDGE));
    if (holds)
        write_down(&draft, phrase);
    holds = holds && phrase->flown_cols < MAX_PHRASE_COLS;
    if (holds)
        phrase->forgiveness = forgiveness_over_spikes(&draft, phrase);
    level_free(&draft.stage);
    return holds;
}

#include "bench/tracker.h"

#include <limits.h>

#include "core/step.h"
#include "core/terrain.h"
#include "input/decoder.h"
#include "solve/typist.h"
#include "support/check.h"

enum { COLS = 80, ROWS = 24, SEARCH_COLS = 12, SEARCH_ROWS = 4, DOUBTED_TICKS = 90, EARLIEST = -2 };

static int64_t ms_of(int tick)
{
    return 1000 + tick * 1000 / TICKS_PER_SECOND;
}

static void believe_tick(Belief *belief, const Tracker *tracker)
{
    const Settings settings = settings_default();
    PlayerInput input = {.controls = &belief->controls, .settings = &settings};
    const int tick = belief->world.tick;
    for (; belief->next_key < tracker->key_count; belief->next_key++) {
        const TrackedKey *key = &tracker->keys[belief->next_key];
        Event event = key->event;
        if (key->tick + key->late > tick)
            break;
        controls_observe(input.controls, &settings.bindings, &event, ms_of(tick));
        player_input_event(&input, &belief->world, &event);
    }
    world_step(&belief->world, player_input_tick(&input, &belief->world, ms_of(tick) + 8));
}

/* Brings the belief to that tick, and returns by how much it differs from what was seen. */
static int believe_until(Belief *belief, const Tracker *tracker, int tick)
{
    int error = 0;
    while (belief->world.tick < tick && !belief->world.won) {
        believe_tick(belief, tracker);
        const Spot seen = tracker->seen[belief->world.tick];
        const Spot thought = spot_of(terrain_drawn_at(&belief->world, &belief->world.hero));
        if (seen.col)
            error += abs(seen.col - thought.col) + 2 * abs(seen.row - thought.row);
    }
    return error;
}

void tracker_start(Tracker *tracker, const World *start, bool has_releases, int showing_ticks)
{
    tracker->firm = (Belief){*start, controls_start(SCHEME_FLOW, USUAL_REPEAT_DELAY_MS), 0};
    tracker->firm.controls.timing.holds_doubles = true;
    tracker->now = tracker->firm;
    tracker->showing_ticks = showing_ticks;
    tracker_type(tracker, has_releases ? "\x1b[?15u" : "", 0);
}

void tracker_type(Tracker *tracker, const char *bytes, int clock)
{
    Decoder decoder = {0};
    for (Event event; *bytes; bytes++) {
        require(tracker->key_count < MOST_TRACKED_KEYS, "too many keys");
        if (decoder_feed(&decoder, (uint8_t)*bytes, 0, &event))
            tracker->keys[tracker->key_count++] = (TrackedKey){event, clock, 0};
    }
}

static int likeness(const Map *map, const Spot *glyphs, int count, Spot hero)
{
    int score = 0;
    for (int i = 0; i < count; i++)
        score += tile_has(map_tile(map, (Spot){hero.col + glyphs[i].col, hero.row + glyphs[i].row}),
                          TRAIT_WALL) == (i % 2 == 0);
    return score;
}

/* The tile near the expected one round which the map looks most like the screen round the '@'. */
static Spot find_hero(const char *screen, const World *expected)
{
    static const Spot sides[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const char *at = strchr(screen + COLS, '@');
    const Spot near = spot_of(expected->hero.body.at);
    Spot faces[2 * COUNT_OF(sides) * COLS * ROWS]; /* a wall, and then the air beside it */
    Spot best = {0, 0};
    int count = 0;
    if (!at)
        return best;
    const Spot hero = {(int)(at - screen) % (COLS + 1), (int)(at - screen) / (COLS + 1)};
    for (int cell = 2 * (COLS + 1); cell < (ROWS - 2) * (COLS + 1); cell++) {
        const Spot wall = {cell % (COLS + 1) - hero.col, cell / (COLS + 1) - hero.row};
        for (int i = 0; strchr("#%", screen[cell]) && i < COUNT_OF(sides); i++) {
            if (screen[cell + sides[i].col + sides[i].row * (COLS + 1)] != ' ')
                continue;
            faces[count++] = wall;
            faces[count++] = (Spot){wall.col + sides[i].col, wall.row + sides[i].row};
        }
    }
    for (int best_score = INT_MIN, row = -SEARCH_ROWS; row <= SEARCH_ROWS; row++) {
        for (int col = -SEARCH_COLS; col <= SEARCH_COLS; col++) {
            const Spot tried = {near.col + col, near.row + row};
            const int score =
                32 * likeness(expected->map, faces, count, tried) - abs(col) - abs(row);
            best = score > best_score ? tried : best;
            best_score = max_int(score, best_score);
        }
    }
    return count ? best : (Spot){0, 0};
}

static bool is_move(const TrackedKey *key)
{
    return event_is_press(&key->event) && (key->event.key == ' ' || key->event.key == 'x');
}

/* The frames soon after a press were drawn before it came. */
static bool is_telling(const Tracker *tracker, int clock)
{
    for (int i = 0; i < tracker->key_count; i++)
        if (is_move(&tracker->keys[i]) && clock < tracker->keys[i].tick + tracker->showing_ticks)
            return false;
    return true;
}

static void doubt_key(Tracker *tracker, TrackedKey *key, int clock)
{
    int best = key->late;
    for (int least = INT_MAX, late = EARLIEST; late < tracker->showing_ticks - 2; late++) {
        Belief belief = tracker->firm;
        key->late = late;
        const int error = 2 * believe_until(&belief, tracker, clock) + abs(late);
        best = error < least ? late : best;
        least = min_int(error, least);
    }
    key->late = best;
}

void tracker_look(Tracker *tracker, const char *screen, int clock)
{
    Belief expected = tracker->now;
    believe_until(&expected, tracker, clock);
    if (is_telling(tracker, clock) && clock % 2 == 0)
        tracker->seen[clock] = find_hero(screen, &expected.world);
    if (believe_until(&tracker->now, tracker, clock) > 0) {
        for (int i = tracker->firm.next_key; i < tracker->key_count; i++)
            if (is_move(&tracker->keys[i]))
                doubt_key(tracker, &tracker->keys[i], clock);
        tracker->now = tracker->firm;
        believe_until(&tracker->now, tracker, clock);
    }
    believe_until(&tracker->firm, tracker, clock - DOUBTED_TICKS);
}

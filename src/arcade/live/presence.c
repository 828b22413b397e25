#include "arcade/live/presence.h"

#include <string.h>

#include "base/text.h"
#include "run/script.h"

/* In units. Nothing in a real world is further outside its map, or faster, than this. */
enum { MOST_OUTSIDE = 4096, MOST_SPEED = 1024 };

static const char *const emotes[EMOTE_COUNT] = {"hi!", "nice!", "oops", "gg", "\\o/"};

/* A bool that is neither 0 nor 1 must not even be read as one. */
static bool is_bool(const bool *value)
{
    return *(const unsigned char *)value <= 1;
}

static bool is_within(int64_t value, int64_t low, int64_t high)
{
    return value >= low && value <= high;
}

/* False for what is not a number. */
static bool is_small(float value, int limit)
{
    return fabsf(value) <= (float)limit;
}

static bool is_string(const char *text, size_t size)
{
    return memchr(text, '\0', size) != NULL;
}

bool presence_check(const Presence *presence, int64_t now_ms)
{
    Message ignored;
    return is_within(presence->heartbeat_ms, now_ms - PRESENCE_LIFE_MS,
                     now_ms + PRESENCE_LIFE_MS) &&
           presence->joined_ms >= 0 && presence->entered_ms >= 0 && presence->player > 0 &&
           is_string(presence->name, sizeof presence->name) &&
           nickname_check(presence->name, &ignored) && is_bool(&presence->is_hidden) &&
           is_within(presence->activity, 0, ACTIVITY_COUNT - 1) &&
           is_string(presence->rope_room, sizeof presence->rope_room) &&
           is_string(presence->level, sizeof presence->level) &&
           is_string(presence->title, sizeof presence->title) && isfinite(presence->at.x) &&
           isfinite(presence->at.y) && is_within(presence->round_ticks, 0, MAX_RUN_TICKS) &&
           is_within(presence->emote, 0, EMOTE_COUNT - 1);
}

Message emotes_text(void)
{
    Message words;
    message_set(&words, "%s %s %s %s %s", emotes[0], emotes[1], emotes[2], emotes[3], emotes[4]);
    return words;
}

const char *presence_emote(const Presence *presence, int64_t now_ms)
{
    return is_within(presence->emote_ms, now_ms - EMOTE_MS, now_ms + EMOTE_MS)
               ? emotes[presence->emote]
               : NULL;
}

Message presence_doing(const Presence *presence)
{
    static const char *const doings[ACTIVITY_COUNT] = {"in the menus", "playing", "racing",
                                                       "watching", "making a level"};
    char title[NAME_SIZE] = "";
    Message words;
    if (presence->revision)
        text_copy_printable(span_of(span_starts(span_of(presence->level), "daily/")
                                        ? "the daily level"
                                        : presence->title),
                            title, sizeof title);
    if (presence->room && !title[0])
        message_set(&words, "in a room");
    else
        message_set(&words, "%s%s%s%s", doings[presence->activity], title[0] ? " " : "", title,
                    presence->room ? " in a room" : "");
    return words;
}

static bool is_near(const Map *map, Vec point)
{
    return point.x >= -MOST_OUTSIDE && point.x <= (float)(map->cols * CELL_WIDTH + MOST_OUTSIDE) &&
           point.y >= -MOST_OUTSIDE && point.y <= (float)(map->rows * CELL_HEIGHT + MOST_OUTSIDE);
}

static int span_of_map(const Map *map)
{
    return map->cols * CELL_WIDTH + map->rows * CELL_HEIGHT + MOST_OUTSIDE;
}

static bool is_count(int count)
{
    return is_within(count, 0, MAX_RUN_TICKS);
}

static bool is_mover(const Map *map, int mover)
{
    return is_within(mover, NO_MOVER, map->mover_count - 1);
}

static bool check_jump(const Jump *jump)
{
    return is_within(jump->phase, PHASE_NONE, PHASE_FALL) && is_bool(&jump->can_cut) &&
           is_count(jump->phase_ticks) && is_count(jump->gravity_ticks) &&
           is_count(jump->coyote_ticks) && is_count(jump->buffered_ticks) &&
           is_count(jump->kick_ticks) && is_count(jump->air_jumps_used) &&
           is_small(jump->lost_speed, MOST_SPEED);
}

static bool check_body(const Body *body, const Map *map)
{
    return is_near(map, body->at) && is_small(body->speed.x, MOST_SPEED) &&
           is_small(body->speed.y, MOST_SPEED) && (body->facing == 1 || body->facing == -1) &&
           is_bool(&body->grounded) && is_bool(&body->on_ice) && is_bool(&body->on_ladder) &&
           is_bool(&body->flung) && is_count(body->landing_ticks) && check_jump(&body->jump);
}

static bool check_anchor(const Anchor *anchor, const Map *map)
{
    const Vec cell = {(float)anchor->spot.col * CELL_WIDTH, (float)anchor->spot.row * CELL_HEIGHT};
    return is_near(map, anchor->at) && is_near(map, cell) && is_mover(map, anchor->mover);
}

static bool check_rope(const Rope *rope, const Map *map)
{
    if (!is_bool(&rope->held) || !is_bool(&rope->is_tether) || !is_bool(&rope->was_taut) ||
        !is_bool(&rope->is_rising) || !is_within(rope->model, ROPE_CLASSIC, ROPE_MODERN) ||
        !is_within(rope->bend_count, 0, MAX_BENDS))
        return false;
    for (int i = 0; i < rope->bend_count; i++)
        if (!is_near(map, rope->bends[i].at))
            return false;
    return !rope->held ||
           (check_anchor(&rope->anchor, map) && is_small(rope->length, span_of_map(map)) &&
            isfinite(rope->angle) && isfinite(rope->spin) && isfinite(rope->swept) &&
            is_count(rope->clean_ticks) && is_small(rope->reel_to, span_of_map(map)));
}

static bool check_hook(const Hook *hook, const Map *map)
{
    return is_bool(&hook->flying) && is_bool(&hook->will_hold) && is_bool(&hook->from_ground) &&
           is_bool(&hook->aim_waits) && is_bool(&hook->up_jumped) &&
           is_count(hook->buffered_ticks) && is_count(hook->return_ticks) &&
           is_count(hook->aim_up_ticks) && (!hook->aim_waits || is_near(map, hook->aim)) &&
           (!hook->flying ||
            (is_near(map, hook->tip) && (!hook->will_hold || check_anchor(&hook->target, map))));
}

static bool check_surroundings(const World *world, const Map *map)
{
    for (int i = 0; i < MAX_CHASES; i++)
        if (!is_bool(&world->chases[i].has_begun) ||
            !is_small(world->chases[i].front, 16 * span_of_map(map)))
            return false;
    const Mover *bird = map_bird(map);
    return is_bool(&world->flight.has_moved) && is_bool(&world->flight.is_perched) &&
           is_within(world->flight.ticks, 0,
                     bird ? course_ticks(&bird->course) - !world->flight.is_perched : 0) &&
           is_mover(map, world->slider.mover) && is_small(world->slider.along, span_of_map(map)) &&
           is_small(world->slider.speed, MOST_SPEED) &&
           is_within(world->checkpoint, NO_CHECKPOINT, map->checkpoint_count - 1) &&
           is_within(world->gem_count, 0, map->gem_count) &&
           is_within(world->keys_in_hand, 0, map->key_count) &&
           is_within(world->busy_slabs, 0, map->slab_count);
}

static bool check_climber(Climber *climber, const Map *map)
{
    climber->last = (Actions){.held = climber->last.held & ~(unsigned)HOLD_AIM};
    return is_bool(&climber->sheltered) && is_bool(&climber->is_stunned) &&
           is_bool(&climber->is_at_exit) && is_bool(&climber->scrambles) &&
           is_within(climber->stance, STANCE_FREE, STANCE_CLIMBING) &&
           is_within(climber->signal, 0, SIGNAL_COUNT - 1) && is_count(climber->signal_ticks) &&
           is_count(climber->waking_ticks) && is_count(climber->strain_ticks) &&
           check_body(&climber->body, map) && check_rope(&climber->rope, map) &&
           check_hook(&climber->hook, map);
}

bool broadcast_check(Broadcast *broadcast, const Map *map, const Tuning *tuning)
{
    World *world = &broadcast->world;
    world->map = map;
    world->tuning = *tuning;
    world->climber_count = map->is_for_two ? MAX_CLIMBERS : 1;
    world->tether.held = true;
    if (!map->is_for_two)
        world->partner = (Climber){0};
    return is_count(world->tick) && is_count(world->deaths) &&
           is_within(world->dead_ticks, 0, DEAD_TICKS) && is_bool(&world->won) &&
           is_bool(&world->has_secret) &&
           is_within(world->hero_number, 0, world->climber_count - 1) &&
           check_climber(&world->hero, map) && check_surroundings(world, map) &&
           (!map->is_for_two ||
            (check_climber(&world->partner, map) && check_rope(&world->tether, map)));
}

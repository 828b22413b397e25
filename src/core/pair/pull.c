#include "core/pair/pull.h"

#include "core/collision.h"
#include "core/jump.h"
#include "core/pair/stance.h"
#include "core/pair/tether.h"
#include "core/rope/bends.h"
#include "core/rope/release.h"
#include "core/terrain.h"
#include "core/triggers.h"

/* Feet and hooks hold through the first passes. In the rest, only an anchor does. */
enum { HOLDING_PASSES = 3, PASSES = 6 };
/* A drag gains its first speed again in each of these, up to so many times that. */
enum { DRAG_TICKS = 30, FASTEST_DRAG = 6 };

/* In units. */
static const float shortest_tether = 10, slight = 1.0F / 64, tolerated = 0.75F, hook_slack = 0.5F;
/* The sines of a pull that is more up or down than across, and of one that it hangs by. */
static const float steep_pull = 0.5F, hanging_pull = 0.2F;
static const float catching_speed = 3, heave_power = 0.7F, heave_speed = 1;

/* One end of the tether. */
typedef struct {
    Climber *climber;
    Vec toward; /* the pull, of length 1 */
    Vec way;    /* the part of that which no floor or hook takes */
    float ease; /* how much of a move along `way` goes along the pull: 0 to 1 */
    bool is_braced;
} End;

PullStart pull_start(const World *world)
{
    return (PullStart){{world->hero.body, world->partner.body},
                       {world->hero.rope, world->partner.rope},
                       world->tether};
}

static Vec pull_on(const World *world, const Climber *climber)
{
    return vec_unit(vec_sub(tether_pivot(world, climber), climber->body.at));
}

/* Toward the pull; but once over an edge, on and off it. */
static int drag_way(const World *world, const Climber *climber)
{
    const float overhang = climber->body.at.x - terrain_drawn_at(world, climber).x;
    const Vec pull = pull_on(world, climber);
    return sign_of(overhang != 0 && pull.y > steep_pull ? overhang : pull.x);
}

float pull_drag(const World *world, const Climber *climber)
{
    if (climber->strain_ticks == 0 || !climber->body.grounded || stance_is_anchor(climber))
        return 0;
    const float times = min_float(1 + (float)climber->strain_ticks / DRAG_TICKS, FASTEST_DRAG);
    return (float)drag_way(world, climber) * world->tuning.drag_speed * times;
}

static bool is_reeled_in(const World *world, const Climber *climber)
{
    return climber->stance == STANCE_CLIMBING ||
           partner_of(world, climber)->stance == STANCE_HAULING;
}

static End end_of(const World *world, Climber *climber, bool holds_on)
{
    const Body *body = &climber->body;
    const Vec toward = pull_on(world, climber);
    const bool is_hooked = climber_hangs_on_hook(climber);
    const bool is_hoisted =
        is_reeled_in(world, climber) || (climber->scrambles && toward.y < -steep_pull);
    const bool is_braced =
        holds_on && body->grounded && !body->on_ice && !climber->is_stunned && !is_hoisted;
    Vec way = toward;
    if (stance_is_anchor(climber) || (is_hooked && climber->rope.model == ROPE_CLASSIC)) {
        way = (Vec){0, 0};
    } else if (body->grounded) {
        way.y = is_braced ? 0 : min_float(way.y, 0);
    } else if (is_hooked && holds_on) {
        const Vec hang = vec_sub(body->at, bends_pivot(&climber->rope));
        const Vec out = vec_unit(hang);
        if (bends_length(&climber->rope) + vec_length(hang) > climber->rope.length - hook_slack)
            way = vec_sub(way, vec_scale(out, max_float(0, vec_dot(way, out))));
    }
    return (End){climber, toward, way, vec_dot(way, toward), is_braced};
}

/*
 * Shares out a length or a speed that is too much, equally as far as each end gives. One that is
 * braced gives only what it has itself moved away by. Returns what each is to add to its own.
 */
static void share(const End *ends, const Vec *own, float excess, Vec *changes)
{
    float most[MAX_CLIMBERS];
    float given[MAX_CLIMBERS];
    const float ease = max_float(ends[0].ease + ends[1].ease, slight);
    for (int i = 0; i < MAX_CLIMBERS; i++) {
        most[i] = ends[i].is_braced ? max_float(0, -vec_dot(own[i], ends[i].toward))
                                    : 3 * excess * vec_length(ends[i].way);
        given[i] = min_float(most[i], excess * ends[i].ease / ease);
    }
    for (int i = 0; i < MAX_CLIMBERS; i++)
        changes[i] = vec_scale(
            ends[i].way,
            ends[i].ease < slight ? 0 : min_float(most[i], excess - given[!i]) / ends[i].ease);
}

/* Both ends are taken by their numbers, so that it is the same whoever is the hero. */
static void find_ends(World *world, bool holds_on, End *ends)
{
    for (int number = 0; number < MAX_CLIMBERS; number++)
        ends[number] = end_of(world, &world->climbers[world_index(world, number)], holds_on);
}

static void move_end(World *world, Climber *climber, Vec by, bool holds_on)
{
    const Rope *rope = &climber->rope;
    if (holds_on && climber_hangs_on_hook(climber)) {
        const Vec hang = vec_sub(climber->body.at, bends_pivot(rope));
        const Vec next = vec_add(hang, by);
        const float longest = max_float(vec_length(hang), rope->length - bends_length(rope));
        if (vec_length(next) > longest)
            by = vec_sub(vec_scale(vec_unit(next), longest), hang);
    }
    collision_move(world, climber, by, false);
}

static void draw_together(World *world, const PullStart *start)
{
    for (int pass = 0; pass < PASSES && tether_excess(world) > slight; pass++) {
        const bool holds_on = pass < HOLDING_PASSES;
        /* What has been reeled in is let out again before anyone is torn loose for it. */
        if (pass == HOLDING_PASSES)
            world->tether.length =
                min_float(world->tether.length + tether_excess(world), world->tuning.tether_length);
        if (!holds_on && tether_excess(world) < tolerated)
            break;
        End ends[MAX_CLIMBERS];
        Vec moved[MAX_CLIMBERS];
        Vec changes[MAX_CLIMBERS];
        find_ends(world, holds_on, ends);
        for (int number = 0; number < MAX_CLIMBERS; number++)
            moved[number] = vec_sub(ends[number].climber->body.at,
                                    start->bodies[world_index(world, number)].at);
        share(ends, moved, tether_excess(world), changes);
        for (int number = 0; number < MAX_CLIMBERS; number++)
            move_end(world, ends[number].climber, changes[number], holds_on);
    }
}

/* Stops them parting. Returns the speed at which they were. */
static float jerk(World *world)
{
    End ends[MAX_CLIMBERS];
    Vec changes[MAX_CLIMBERS];
    find_ends(world, true, ends);
    const Vec speeds[MAX_CLIMBERS] = {ends[0].climber->body.speed, ends[1].climber->body.speed};
    const float parting =
        max_float(0, -vec_dot(speeds[0], ends[0].toward) - vec_dot(speeds[1], ends[1].toward));
    share(ends, speeds, parting, changes);
    for (int number = 0; number < MAX_CLIMBERS; number++) {
        Body *body = &ends[number].climber->body;
        body->speed = vec_add(body->speed, changes[number]);
        body->flung |= !body->grounded;
    }
    return parting;
}

/* Of that climber, for a mass of 2. */
static double energy_of(const World *world, const Climber *climber)
{
    const Body *body = &climber->body;
    return vec_dot(body->speed, body->speed) - 2.0 * tuning_gravity(&world->tuning) * body->at.y;
}

static double energy(const World *world)
{
    return energy_of(world, &world->hero) + energy_of(world, &world->partner);
}

/* As on the hook's rope, part of what a jerk takes goes into the swing, and nothing is gained. */
static void keep_to_energy(World *world, double allowed)
{
    for (int number = 0; number < MAX_CLIMBERS; number++) {
        Climber *climber = &world->climbers[world_index(world, number)];
        const float size = vec_length(climber->body.speed);
        const bool swings =
            climber_hangs_on_tether(climber) && !partner_of(world, climber)->rope.held;
        const float most = sqrtf(max_float(0, size * size + (float)(allowed - energy(world))));
        if (size > 0 && !climber->body.on_ladder)
            climber->body.speed = vec_scale(
                climber->body.speed, min_float(swings ? world->tuning.rope_catch : 1, most / size));
    }
}

/* Whether the partner is at work on it: by hand, or by going away on foot or on a ladder. */
static bool is_worked(const World *world, const Climber *climber, const Actions *actions)
{
    const Climber *partner = partner_of(world, climber);
    const Actions theirs = actions[partner - world->climbers];
    return is_reeled_in(world, climber) ||
           (partner->body.grounded && actions_x(theirs) == -drag_way(world, partner) &&
            actions_x(theirs)) ||
           ((partner->body.on_ladder || climber_hangs_on_hook(partner)) && actions_y(theirs) < 0);
}

/* It is all paid out, unless someone hangs by it or is taking it in. */
static void reel(World *world, const Actions *actions)
{
    const Tuning *tuning = &world->tuning;
    Rope *tether = &world->tether;
    bool is_in_hand = false;
    float change = 0;
    for (int i = 0; i < MAX_CLIMBERS; i++) {
        const Climber *climber = &world->climbers[i];
        is_in_hand |= climber_hangs_on_tether(climber) || is_reeled_in(world, climber);
        change += climber->stance == STANCE_HAULING    ? -tuning->haul_speed
                  : climber->stance == STANCE_CLIMBING ? -tuning->rope_climb
                  : climber_hangs_on_tether(climber) && actions_y(actions[i]) > 0
                      ? tuning->rope_climb
                      : 0;
    }
    const float taken_up = change < 0 ? min_float(0, tether_excess(world)) : 0;
    tether->length = is_in_hand ? clamp_float(tether->length + taken_up + change, shortest_tether,
                                              tuning->tether_length)
                                : tuning->tether_length;
}

/* For a snag that no pull undoes: neither has moved after all. Only a platform can forbid that. */
static void take_back(World *world, const PullStart *start)
{
    world->tether = start->tether;
    for (int i = 0; i < MAX_CLIMBERS; i++) {
        Climber *climber = &world->climbers[i];
        climber->body = start->bodies[i];
        climber->body.on_ladder &= !climber->is_stunned;
        climber->body.speed = (Vec){0, 0};
        climber->rope = start->ropes[i];
        climber->rope.held &= !climber->is_stunned;
        climber->rope.spin = 0;
        if (!terrain_has_room(world, climber, climber->body.at))
            world_kill(world);
    }
}

static bool is_supported(const Climber *climber)
{
    return climber->body.grounded || climber->body.on_ladder || climber_hangs_on_hook(climber);
}

/* While it hangs by the tether, a climber's rope stands for that, so it swings and leaps as usual.
 */
static void hang(World *world, Climber *climber, Vec was_at, bool is_pulled)
{
    const Climber *partner = partner_of(world, climber);
    const Vec pivot = tether_pivot(world, climber);
    Body *body = &climber->body;
    Rope *rope = &climber->rope;
    if (is_pulled && !is_supported(climber) && !rope->held && is_supported(partner) &&
        pull_on(world, climber).y < -hanging_pull && body->jump.phase != PHASE_RISE) {
        *rope = (Rope){.held = true, .is_tether = true, .model = ROPE_MODERN};
        body->jump.buffered_ticks = 0;
        jump_refill(world, climber);
    }
    if (!climber_hangs_on_tether(climber))
        return;
    rope->held = !body->grounded && (is_supported(partner) || partner->body.at.y < body->at.y);
    rope->anchor = (Anchor){pivot, spot_of(pivot), NO_MOVER};
    rope->length = vec_distance(pivot, body->at);
    body->flung = !body->grounded;
    release_follow_swing(world, climber, vec_sub(was_at, pivot), vec_sub(body->at, pivot),
                         tether_is_taut(world));
    if (rope->held && partner->body.grounded && world->tether.length <= shortest_tether) {
        rope->held = false;
        jump_bounce(world, climber, heave_power);
        body->speed.x = (float)sign_of(partner->body.at.x - body->at.x) * heave_speed;
        body->flung = false;
    }
}

static void strain(const World *world, Climber *climber, Actions actions, bool is_pulled)
{
    const bool is_loaded =
        is_pulled || (climber_hangs_on_tether(partner_of(world, climber)) && tether_is_taut(world));
    const bool is_dragged = is_loaded && end_of(world, climber, true).is_braced &&
                            !stance_is_anchor(climber) && !actions_x(actions);
    climber->strain_ticks = is_dragged ? climber->strain_ticks + 1 : 0;
}

/* Where a hook's rope and the tether draw against each other, the only way out may be up. */
static bool is_lifted_for_nothing(const World *world, double allowed)
{
    for (const Climber *one = world->climbers; one < world->climbers + MAX_CLIMBERS; one++)
        if (one->body.grounded || one->body.on_ladder ||
            (one->rope.held && (one->rope.anchor.mover != NO_MOVER || one->rope.reel_to > 0)))
            return false;
    return energy(world) > allowed + tuning_gravity(&world->tuning);
}

/* Returns the speed at which they were parting. */
static float pull_taut(World *world, const PullStart *start, const Actions *actions)
{
    const double before = energy(world);
    unsigned events[MAX_CLIMBERS];
    for (int i = 0; i < MAX_CLIMBERS; i++) {
        world->climbers[i].scrambles = is_worked(world, &world->climbers[i], actions);
        events[i] = world->climbers[i].events;
    }
    draw_together(world, start);
    const float parting = jerk(world);
    if (!world->hero.scrambles && !world->partner.scrambles) {
        keep_to_energy(world, before);
        world->tether.held &= !is_lifted_for_nothing(world, before);
    }
    for (int number = 0; number < MAX_CLIMBERS && world_is_live(world); number++) {
        const int i = world_index(world, number);
        Climber *climber = &world->climbers[i];
        climber->scrambles = false;
        collision_probe_ground(world, climber, holds(actions[i], HOLD_DOWN));
        if (climber->events & ~events[i] & (DID_SPRING | DID_STOMP))
            triggers_after_move(world, climber);
    }
    return parting;
}

void pull_tether(World *world, const PullStart *start, const Actions *actions)
{
    reel(world, actions);
    const bool is_pulled = tether_excess(world) > 0;
    const float parting = is_pulled ? pull_taut(world, start, actions) : 0;
    if (!world->tether.held || tether_excess(world) > world->tuning.tether_stretch)
        take_back(world, start);
    for (int number = 0; number < MAX_CLIMBERS && world_is_live(world); number++) {
        const int i = world_index(world, number);
        Climber *climber = &world->climbers[i];
        hang(world, climber, start->bodies[i].at, is_pulled);
        if (parting >= catching_speed && climber_hangs_on_tether(climber))
            climber->events |= DID_CATCH;
    }
    for (int i = 0; i < MAX_CLIMBERS; i++)
        strain(world, &world->climbers[i], actions[i], is_pulled);
}

#include "view/world/effects.h"

#include "base/trig.h"
#include "view/world/light.h"

/* A pulse cannot start until the last has gone, so there are never more than three a second. */
enum { PULSE_TICKS = 21, PULSE_STEPS = 3, TRAIL_SPACING = 4, CLEAN_TICKS = 40 };

typedef struct {
    unsigned events;
    int count;
    float first_angle, last_angle, speed, gravity;
    int ticks;
    Ink ink;
    const char *glyphs;
    bool pulses;
} Burst;

static const Burst bursts[] = {
    {DID_LAND, 2, 4, 176, 1.5F, 0, 16, INK_DUST, "--,.", false},
    {DID_LAND, 2, 25, 155, 1.1F, 0.03F, 18, INK_DUST, ":'.", false},
    {DID_JUMP, 2, 10, 170, 0.6F, 0, 10, INK_DUST, ",.", false},
    {DID_WALL_JUMP, 3, 200, 340, 1, 0.05F, 14, INK_DUST, ":'.", false},
    {DID_SPRING, 5, 40, 140, 2.2F, 0.1F, 18, INK_SPRING, "!'.", false},
    {DID_HOOK, 5, 18, 306, 1.8F, 0.06F, 12, INK_RING, ":'.", false},
    {DID_CLEAN_RELEASE, 10, 18, 342, 2.4F, 0, 18, INK_GOOD, "!:'.", true},
    {DID_BOUNCE, 4, 45, 315, 1.4F, 0.05F, 12, INK_DUST, ":'.", false},
    {DID_PULL, 6, 30, 330, 1.5F, 0, 18, INK_SECRET, ":'.", true},
    {DID_SECRET, 16, 0, 337, 2.4F, 0, 44, INK_SECRET, "!!:'.", true},
    {DID_MISS, 2, 240, 300, 0.7F, 0.08F, 14, INK_FAINT, "'.", false},
    {DID_GEM, 8, 22, 337, 1.9F, 0, 20, INK_GEM, "::'.", true},
    {DID_KEY | DID_DOOR, 8, 22, 337, 1.7F, 0, 22, INK_KEY, "::'.", true},
    {DID_CHECKPOINT, 7, 40, 140, 2.6F, 0.09F, 32, INK_GOOD, "!:'.", true},
    {DID_STOMP, 6, 0, 180, 2.2F, 0.12F, 20, INK_TITLE, "!:'.", true},
    {DID_DIE, 14, 0, 334, 2.2F, 0.05F, DEAD_TICKS - 2, INK_HAZARD, "!!:.", true},
    {DID_STUN, 8, 22, 337, 1.8F, 0.05F, 20, INK_HAZARD, "!:.", true},
    {DID_WAKE, 5, 30, 150, 1.4F, 0, 16, INK_GOOD, "!'.", false},
    {DID_DIG_IN, 2, 8, 172, 0.7F, 0.02F, 12, INK_DUST, ",.", false},
    {DID_CATCH, 6, 30, 330, 1.8F, 0, 14, INK_TETHER, "!:'.", true},
    {DID_RESPAWN, 6, 30, 330, 1.6F, 0, 12, INK_PLAYER, ":'.", false},
    {DID_WIN, 11, 20, 160, 3.2F, 0.09F, 44, INK_GOLD, "!!:'.", true},
    {DID_WIN, 8, 30, 150, 2.1F, 0.07F, 44, INK_GOOD, "!!:'.", false},
};

/* A landing gentler than this raises no dust, and a body slower than this leaves no streaks. */
static const float dusty_speed = 2.5F, streaking_speed = 4.2F;

static int kind_of(WorldEvent event)
{
    int kind = 0;
    while (event >> (kind + 1))
        kind++;
    assert(kind < EVENT_KINDS);
    return kind;
}

int effects_age(const Effects *effects, WorldEvent event)
{
    const int then = effects->moments[kind_of(event)].clock;
    return then ? effects->clock - then : LONG_AGO;
}

Vec effects_place(const Effects *effects, WorldEvent event)
{
    return effects->moments[kind_of(event)].at;
}

static void add_particle(Effects *effects, Particle particle)
{
    particle.ticks_left = particle.lifetime;
    if (effects->particle_count < MAX_PARTICLES)
        effects->particles[effects->particle_count++] = particle;
}

static void burst_at(Effects *effects, const Burst *burst, Vec at)
{
    for (int i = 0; i < burst->count; i++) {
        const float angle = burst->first_angle + (burst->last_angle - burst->first_angle) *
                                                     (float)i / (float)(burst->count - 1);
        const Vec way = {trig_cos(angle), -trig_sin(angle)};
        /* It starts clear of the body, so that it shows on the very tick. */
        add_particle(effects, (Particle){vec_add(at, vec_scale(way, 1.6F * CELL_WIDTH)),
                                         vec_scale(way, burst->speed), burst->gravity, 0,
                                         burst->ticks, burst->glyphs, burst->ink});
    }
    if (burst->pulses &&
        (!effects->pulse.clock || effects->clock - effects->pulse.clock >= PULSE_TICKS)) {
        effects->pulse = (Moment){effects->clock, at};
        effects->pulse_ink = burst->ink;
    }
}

static Vec place_of(const Effects *effects, const World *world, unsigned events)
{
    const Body *body = &world->hero.body;
    if (events & (DID_HOOK | DID_PULL))
        return world->hero.rope.anchor.at;
    if (events & DID_MISS)
        return effects->missed_in_flight
                   ? world->hero.hook.target.at
                   : vec_add(body->at,
                             (Vec){(float)body->facing * 5 * CELL_WIDTH, -3 * CELL_HEIGHT});
    return vec_add(body->at, (Vec){0, events & (DID_LAND | DID_JUMP) ? BODY_HALF_HEIGHT - 1 : 0});
}

void effects_respond(Effects *effects, const World *world, unsigned events)
{
    if (effects->fall_speed < dusty_speed)
        events &= ~(unsigned)DID_LAND;
    if (events & DID_MISS)
        effects->missed_in_flight = effects->hook_was_flying || events & DID_THROW;
    if (events & DID_DOOR)
        effects->doors_opening = world->doors_open & ~effects->doors_open;
    for (int kind = 0; kind < EVENT_KINDS; kind++)
        if (events >> kind & 1)
            effects->moments[kind] = (Moment){effects->clock, place_of(effects, world, 1U << kind)};
    for (int i = 0; events && i < COUNT_OF(bursts); i++)
        if (events & bursts[i].events)
            burst_at(effects, &bursts[i], place_of(effects, world, bursts[i].events));
}

static void leave_streak(Effects *effects, const Body *body)
{
    const float speed = vec_length(body->speed);
    if (speed < streaking_speed || fabsf(body->speed.x) < speed / 2 || effects->clock % 2)
        return;
    const bool is_clean = effects_age(effects, DID_CLEAN_RELEASE) < CLEAN_TICKS;
    const float slope = body->speed.y / body->speed.x;
    const Vec beside = {0, effects->clock % 4 ? BODY_HALF_HEIGHT : -BODY_HALF_HEIGHT};
    add_particle(effects, (Particle){.at = vec_add(body->at, beside),
                                     .lifetime = is_clean ? 24 : 14,
                                     .ink = is_clean ? INK_GOOD : INK_GHOST,
                                     .glyphs = fabsf(slope) < 1 ? "---."
                                               : slope > 0      ? "\\\\`."
                                                                : "//'."});
}

static void move_particles(Effects *effects)
{
    int kept = 0;
    for (int i = 0; i < effects->particle_count; i++) {
        Particle particle = effects->particles[i];
        particle.at = vec_add(particle.at, particle.speed);
        particle.speed = vec_add(vec_scale(particle.speed, 0.96F), (Vec){0, particle.gravity});
        if (--particle.ticks_left > 0)
            effects->particles[kept++] = particle;
    }
    effects->particle_count = kept;
}

static void extend_trail(Effects *effects, const World *world)
{
    const State state = world_state(world);
    const bool aloft = state == STATE_AIR || state == STATE_SWING;
    if (aloft && !effects->trail_open)
        effects->trail_count = 0;
    effects->trail_open = aloft;
    if (aloft && (effects->trail_count == 0 ||
                  vec_distance(effects->trail[(effects->trail_count - 1) % TRAIL_LENGTH],
                               world->hero.body.at) >= (float)TRAIL_SPACING))
        effects->trail[effects->trail_count++ % TRAIL_LENGTH] = world->hero.body.at;
}

/* In units: each link's length at rest, and what each unit a tick of speed adds. */
static const float slack_link = 1.7F, link_per_speed = 1.3F, longest_link = 9;

static void scarf_step(Scarf *scarf, const Body *body)
{
    const float length =
        min_float(longest_link, slack_link + link_per_speed * vec_length(body->speed));
    const Vec breeze = {-0.5F * (float)body->facing, 0.1F};
    Vec link = vec_scale(vec_unit(vec_sub(breeze, body->speed)), length);
    Vec old_start = {0, 0};
    Vec start = {0, 0};
    /* Each link turns toward the one before it, so a change of course runs down the scarf. */
    for (int i = 0; i < SCARF_KNOTS; i++) {
        const Vec old_link = vec_sub(scarf->knots[i], old_start);
        link = vec_add(old_link, vec_scale(vec_sub(link, old_link), 0.35F));
        old_start = scarf->knots[i];
        start = scarf->knots[i] = vec_add(start, link);
    }
}

void effects_step(Effects *effects, const World *world)
{
    effects->clock++;
    move_particles(effects);
    effects_respond(effects, world, world->events);
    leave_streak(effects, &world->hero.body);
    scarf_step(&effects->scarf, &world->hero.body);
    extend_trail(effects, world);
    effects->fall_speed = world->hero.body.speed.y;
    effects->hook_was_flying = world->hero.hook.flying;
    effects->doors_open = world->doors_open;
}

void effects_draw_pulse(const Effects *effects, const Painter *painter)
{
    const int step = (effects->clock - effects->pulse.clock) / (PULSE_TICKS / PULSE_STEPS);
    if (!effects->pulse.clock || step >= PULSE_STEPS)
        return;
    const Vec centre = light_centre_of_cell(camera_cell_of(painter->camera, effects->pulse.at));
    const Light light =
        light_of_ink(painter, effects->pulse_ink, centre, 5 + 2 * (float)step, 110 - 40 * step);
    light_shine(painter, &light);
}

void effects_draw_particles(const Effects *effects, const Painter *painter)
{
    for (int i = 0; i < effects->particle_count; i++) {
        const Particle *particle = &effects->particles[i];
        const int age = particle->lifetime - particle->ticks_left;
        uint32_t glyph =
            (uint32_t)particle->glyphs[age * (int)strlen(particle->glyphs) / particle->lifetime];
        if (painter->look.unicode && (glyph == '.' || glyph == '\''))
            glyph = dot_added(0, camera_dot_of(painter->camera, particle->at));
        painter_decorate_in_ink(painter, camera_cell_of(painter->camera, particle->at), glyph,
                                particle->ink);
    }
}

void effects_draw_trail(const Effects *effects, const Painter *painter)
{
    for (int i = 0; i < min_int(effects->trail_count, TRAIL_LENGTH); i++)
        painter_decorate_in_ink(painter, camera_cell_of(painter->camera, effects->trail[i]), ':',
                                INK_GHOST);
}

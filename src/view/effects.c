#include "view/effects.h"

#include "base/trig.h"

typedef struct {
    unsigned events;
    int count;
    float first_angle, last_angle, speed;
    int ticks;
    const char *glyphs;
    Ink ink;
} Burst;

/* Only punctuation, which no tile and no creature uses for good. */
static const Burst bursts[] = {
    {DID_LAND, 2, 0, 180, 1.3F, 14, ",..", INK_FAINT},
    {DID_WALL_JUMP | DID_SPRING, 3, 200, 340, 1, 14, "'..", INK_FAINT},
    {DID_GEM, 6, 30, 330, 1.6F, 18, "\"'.", INK_GEM},
    {DID_KEY | DID_DOOR, 6, 30, 330, 1.6F, 22, "\"'.", INK_KEY},
    {DID_CHECKPOINT, 5, 30, 150, 1.6F, 26, "!'.", INK_GOOD},
    {DID_STOMP, 4, 10, 170, 1.8F, 14, "\"'.", INK_CREATURE},
    {DID_MISS, 1, 90, 90, 1.2F, 20, "?", INK_FAINT},
    {DID_DIE, 12, 0, 330, 1.8F, DEAD_TICKS - 2, "!:'.", INK_HAZARD},
    {DID_RESPAWN, 4, 45, 315, 1.6F, 12, "'.", INK_PLAYER},
    {DID_WIN, 16, 0, 337, 1.7F, 40, "!\"'.", INK_TITLE},
};

/* A landing gentler than this raises no dust. */
static const float dusty_speed = 2.5F;

static void burst_at(Effects *effects, const Burst *burst, Vec at)
{
    for (int i = 0; i < burst->count && effects->particle_count < MAX_PARTICLES; i++) {
        const float share = burst->count > 1 ? (float)i / (float)(burst->count - 1) : 0;
        const float angle = burst->first_angle + (burst->last_angle - burst->first_angle) * share;
        const Vec speed = vec_scale((Vec){trig_cos(angle), -trig_sin(angle)}, burst->speed);
        effects->particles[effects->particle_count++] =
            (Particle){at, speed, burst->ticks, burst->ticks, burst->glyphs, burst->ink};
    }
}

static void extend_trail(Effects *effects, const World *world)
{
    const State state = world_state(world);
    const bool aloft = state == STATE_AIR || state == STATE_SWING;
    const Spot spot = spot_of(world->body.at);
    if (aloft && !effects->trail_open)
        effects->trail_count = 0;
    effects->trail_open = aloft;
    if (aloft && (effects->trail_count == 0 ||
                  !spot_equal(effects->trail[(effects->trail_count - 1) % TRAIL_LENGTH], spot)))
        effects->trail[effects->trail_count++ % TRAIL_LENGTH] = spot;
}

void effects_step(Effects *effects, const World *world)
{
    int kept = 0;
    for (int i = 0; i < effects->particle_count; i++) {
        Particle particle = effects->particles[i];
        particle.at = vec_add(particle.at, particle.speed);
        if (--particle.ticks_left > 0)
            effects->particles[kept++] = particle;
    }
    effects->particle_count = kept;

    const unsigned events =
        effects->fall_speed < dusty_speed ? world->events & ~(unsigned)DID_LAND : world->events;
    for (int i = 0; events && i < COUNT_OF(bursts); i++)
        if (events & bursts[i].events)
            burst_at(effects, &bursts[i], world->body.at);
    effects->fall_speed = world->body.speed.y;
    extend_trail(effects, world);
}

static uint32_t glyph_of(const Particle *particle)
{
    const int age = particle->lifetime - particle->ticks_left;
    return (uint32_t)particle->glyphs[age * text_width(particle->glyphs) / particle->lifetime];
}

void effects_mark_air(Canvas *canvas, const Camera *camera, Spot spot, uint32_t glyph, Ink ink)
{
    const Spot screen = camera_to_screen(camera, spot);
    if (rect_holds(camera->frame, screen) && canvas_cell(canvas, screen)->pen.ink == INK_BACKDROP)
        canvas_mark(canvas, screen, glyph, ink);
}

void effects_draw_particles(const Effects *effects, Canvas *canvas, const Camera *camera)
{
    for (int i = 0; i < effects->particle_count; i++) {
        const Particle *particle = &effects->particles[i];
        effects_mark_air(canvas, camera, spot_of(particle->at), glyph_of(particle), particle->ink);
    }
}

void effects_draw_trail(const Effects *effects, Canvas *canvas, const Camera *camera)
{
    for (int i = 0; i < min_int(effects->trail_count, TRAIL_LENGTH); i++)
        effects_mark_air(canvas, camera, effects->trail[i], ':', INK_GHOST);
}

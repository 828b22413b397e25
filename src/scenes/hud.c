#include "scenes/hud.h"

#include "core/bird.h"
#include "core/pair/signals.h"
#include "core/pair/stance.h"
#include "core/pair/tether.h"

enum { SPLIT_SHOWN_TICKS = 3 * TICKS_PER_SECOND, NAMING_COLS = 60, WIDE_COLS = 78 };

static const char *advice_for_pair(const World *world)
{
    const Climber *hero = &world->hero;
    if (!world_is_pair(world) || !world_is_live(world))
        return NULL;
    if (hero->is_stunned && hero->waking_ticks > 0)
        return "Coming round...";
    if (hero->is_stunned)
        return holds(world->partner.last, HOLD_ALONE)
                   ? "Stunned! {swap} changes climber, to haul with {up}. {checkpoint} takes both "
                     "back."
                   : "Stunned! You wake on any safe footing. {checkpoint} takes you both back.";
    if (hero->strain_ticks > 0 && climber_hangs_on_tether(&world->partner))
        return "You are being dragged! {down} digs in.";
    if (world->partner.is_stunned && world->partner.waking_ticks == 0)
        return hero->body.on_ice ? "Your partner is stunned, and nobody can haul on ice. "
                                   "{checkpoint} takes you both back."
                                 : "Your partner is stunned. {up} hauls them in, and {checkpoint} "
                                   "takes you both back.";
    if (hero->is_at_exit)
        return "You must both be at the exit.";
    return holds(world->partner.last, HOLD_ALONE) && world->partner.body.grounded &&
                   hero->body.grounded && hero->body.at.y == world->partner.body.at.y &&
                   tether_is_taut(world)
               ? "That is all the rope. 3 calls the other along, and {swap} changes climber."
               : NULL;
}

static const char *doing_of(const Climber *climber)
{
    if (climber->is_stunned)
        return "stunned";
    if (stance_is_anchor(climber))
        return climber->stance == STANCE_HAULING ? "hauling" : "dug in";
    return climber->rope.held ? "hanging" : "loose";
}

/* Such as "you: hanging  Ada: dug in   taut". The words keep their places, so that they can be
 * glanced at. */
static void write_pair_note(Buffer *note, const LevelView *view, const World *world, int cols)
{
    const char *signal = signal_words(&world->partner);
    buffer_puts(note, note->length ? "  " : "");
    if (cols >= WIDE_COLS)
        buffer_printf(note, "%s: %-7s  ", view->is_remote ? "@" : "you", doing_of(&world->hero));
    if (cols >= NAMING_COLS)
        buffer_printf(note, "%s:",
                      view->partner_name ? view->partner_name
                      : view->is_remote  ? "&"
                                         : "partner");
    else
        buffer_puts(note, "&");
    buffer_printf(note, " %-7s  %-5s", signal ? signal : doing_of(&world->partner),
                  tether_is_taut(world) ? "taut" : "slack");
}

/* The nearest sign; or what the goal asks for now. A flight is too fast for signs, so its
 * checkpoint's stays up. */
static const char *advice_for(const Level *level, const World *world)
{
    enum { NEAR_EXIT_UNITS = 48 };
    const Map *map = world->map;
    const char *sign = level_sign_near(level, spot_of(world->hero.body.at));
    if (advice_for_pair(world))
        return advice_for_pair(world);
    if (map->goal == GOAL_GEMS && !world_exit_is_open(world) &&
        vec_distance(world->hero.body.at, spot_centre(map->exit)) < (float)NEAR_EXIT_UNITS &&
        world->gem_count > 0)
        return "The exit is shut until you have every gem.";
    if (!map->flying || world->won)
        return sign;
    if (world->hero.body.grounded && bird_is_far(world, &world->hero))
        return "If she has left you behind, {checkpoint} brings you both back.";
    if (world->flight.is_perched && bird_is_hooked(world, &world->hero))
        return "She has stopped. Hook her again, and she flies on.";
    return sign ? sign : level_sign_near(level, world_respawn_spot(world));
}

void hud_draw(const Hud *hud, const LevelView *view, const World *world, Canvas *canvas)
{
    const Level *level = view->level;
    const Bindings usual = bindings_default();
    level_view_draw(view, world, canvas);
    if (canvas->rows < 3)
        return;
    const int split_age =
        hud->splits && hud->splits->split_tick ? world->tick - hud->splits->split_tick : -1;
    const bool has_split = split_age >= 0 && split_age < SPLIT_SHOWN_TICKS;
    Buffer note = {0};
    buffer_puts(&note, hud->note ? hud->note : "");
    if (world_is_pair(world))
        write_pair_note(&note, view, world, canvas->cols);
    /* Running hundredths would send a frame on every tick, which is what effects are turned off to
     * spare. */
    bars_draw_status(canvas, world,
                     &(StatusBar){level->name, buffer_text(&note), hud->earlier_ticks + world->tick,
                                  view->look.detail > DETAIL_PLAIN || world->won, has_split,
                                  has_split ? hud->splits->gap_ticks : 0});

    const char *urgent = hud->caption ? hud->caption : advice_for(level, world);
    const char *hint = level->hint[0] ? level->hint : "{help} shows the keys";
    Buffer caption = {0};
    if (span_is(span_of(hint), "{running}"))
        hint = hud->running ? hud->running : "{left} and {right} run, and {jump} jumps.";
    bindings_expand(&caption, hud->bindings ? hud->bindings : &usual, urgent ? urgent : hint);
    bars_draw_caption(canvas, urgent ? INK_TITLE : INK_FAINT, buffer_text(&caption));
    buffer_free(&caption);
    buffer_free(&note);
}

const char *hud_running_rules(const Controls *controls)
{
    if (controls->pad_style)
        return "{jump} jumps. Hold {rope} to swing, and let it go to fly. The right stick aims.";
    if (!controls_are_guessed(controls))
        return "Hold {right} to run, and let go to stop. {jump} jumps, higher if you hold it.";
    if (controls->scheme == SCHEME_LATCH)
        return "Tap {left} or {right} to run, and {down} to stop. {jump} jumps.";
    if (controls->scheme == SCHEME_STEP)
        return "Tap {right} to step. Hold it to run; double-tap and hold to run at once.";
    return "Tap {right} to step, hold it to run, {down} to stop. Double-tap to run at once.";
}

const char *hud_running_hint(const Controls *controls)
{
    const Guess *guess = &controls->keys.guess;
    if (controls->pad_style)
        return "The stick or the cross runs. {jump} jumps, higher if you hold it.";
    if (!controls_are_guessed(controls) || controls->scheme == SCHEME_LATCH)
        return hud_running_rules(controls);
    if (guess_unattended_run(guess))
        return "You are running on. {down} stops you.";
    if (!controls->has_run)
        return controls->has_stepped ? "A tap is one step. Keep {right} held to run."
                                     : "Hold {right} to run.";
    if (guess->gait == GAIT_STILL && !controls->timing.holds_doubles)
        return "Double-tap {right} and hold it once. After that, a double tap runs at once.";
    return "{jump} jumps, and {help} shows the keys.";
}

Bindings hud_keys(const Settings *settings, const Controls *controls)
{
    Bindings keys = settings->bindings;
    if (controls->non_latin && bindings_have_spare_rope_key(&keys))
        bindings_add(&keys, VERB_ROPE, SPARE_ROPE_KEY);
    return controls->pad_style
               ? bindings_as_on_pad(&keys, &settings->pad_bindings, controls->pad_style)
               : keys;
}

Soundscape hud_listen(const Scene *scene, LevelView *view, const World *world)
{
    const bool moves = scene_is_on_top(scene) && scenes_are_ticking(scene->stack);
    return (Soundscape){listener_take(&view->listener, moves ? world : NULL),
                        level_music(view->level), !scene_is_on_top(scene) && !world->won};
}

#include "solve/typist.h"

#include "base/hash.h"
#include "core/step.h"

/* The module takes a time of 0 for "never". */
enum { EPOCH_MS = 100000, TAP_MS = 80, JUMP_TAP_MS = 400 };

Typist typist_start(Scheme scheme, int delay_ms, int hertz, bool learned)
{
    Typist typist = {.controls = controls_start(scheme, learned ? delay_ms : 0),
                     .delay_ms = delay_ms,
                     .gap_ms = 1000 / hertz};
    typist.controls.timing.holds_doubles = learned;
    return typist;
}

Typist typist_with_releases(const World *world)
{
    Typist typist = typist_start(SCHEME_FLOW, 500, 30, true);
    typist.releases = true;
    typist_send(&typist, world, "\x1b[?15u", 0, NULL);
    return typist;
}

int typist_now_ms(const World *world)
{
    return (world->tick + 1) * 1000 / TICKS_PER_SECOND;
}

static void log_bytes(Buffer *log, int at_ms, const char *bytes)
{
    buffer_printf(log, "%d\t", at_ms);
    for (; *bytes; bytes++) {
        if (*bytes == 0x1B)
            buffer_puts(log, "\\e");
        else
            buffer_printf(log, *bytes == ' ' ? "\\x%02x" : "%c", *bytes);
    }
    buffer_puts(log, "\n");
}

void typist_send(Typist *typist, const World *world, const char *bytes, int at_ms, Buffer *log)
{
    const Bindings bindings = bindings_default();
    Decoder decoder = {0};
    Event event;
    if (log)
        log_bytes(log, at_ms, bytes);
    for (; *bytes; bytes++) {
        if (!decoder_feed(&decoder, (uint8_t)*bytes, EPOCH_MS + at_ms, &event))
            continue;
        controls_observe(&typist->controls, &bindings, &event, EPOCH_MS + at_ms);
        if (event.verb <= VERB_REWIND)
            controls_key(&typist->controls, world, &event);
        typist->swaps |= event_verb(&event) == VERB_SWAP;
    }
}

/* `key` is an arrow or one character, as a terminal without releases sends it. */
static void send_kitty(Typist *typist, const World *world, const char *key, Stroke stroke,
                       Buffer *log)
{
    char bytes[32];
    text_printf(bytes, sizeof bytes, "\x1b[%d;1:%d%c", key[1] ? 1 : key[0], (int)stroke + 1,
                key[1] ? key[2] : 'u');
    typist_send(typist, world, bytes, typist_now_ms(world), log);
}

static void lift(Typist *typist, const World *world, const char **key, Buffer *log)
{
    if (*key && typist->releases)
        send_kitty(typist, world, *key, STROKE_RELEASE, log);
    *key = NULL;
}

static void press(Typist *typist, const World *world, const char *key, Buffer *log)
{
    typist->held = NULL;
    if (typist->releases)
        send_kitty(typist, world, key, STROKE_PRESS, log);
    else
        typist_send(typist, world, key, typist_now_ms(world), log);
}

void typist_tap(Typist *typist, const World *world, const char *key, Buffer *log)
{
    lift(typist, world, &typist->tapped, log);
    press(typist, world, key, log);
    typist->tapped = key;
    typist->tap_ends_ms = typist_now_ms(world) + (*key == ' ' ? JUMP_TAP_MS : TAP_MS);
}

void typist_let_go(Typist *typist, const World *world, Buffer *log)
{
    lift(typist, world, &typist->finger, log);
    typist->held = NULL;
}

void typist_hold(Typist *typist, const World *world, const char *key, Buffer *log)
{
    typist_let_go(typist, world, log);
    press(typist, world, key, log);
    typist->finger = key;
    typist->held = typist->releases ? NULL : key;
    typist->next_repeat_ms = typist_now_ms(world) + typist->delay_ms;
}

unsigned typist_tick(Typist *typist, World *world, Buffer *log)
{
    const int now_ms = typist_now_ms(world);
    if (typist->swaps) {
        world_follow(world, !world->hero_number);
        controls_forget_guess(&typist->controls);
        typist->swaps = false;
        typist->is_away = true;
    }
    if (now_ms >= typist->tap_ends_ms)
        lift(typist, world, &typist->tapped, log);
    for (; typist->held; typist->next_repeat_ms += typist->gap_ms) {
        const int late_ms =
            (int)(hash_mix(0, typist->next_repeat_ms) % (uint64_t)(typist->jitter_ms + 1));
        const int heard_ms = (int)(typist->controls.timing.last_ms - EPOCH_MS);
        if (typist->next_repeat_ms + late_ms > now_ms)
            break;
        typist_send(typist, world, typist->held,
                    max_int(heard_ms, typist->next_repeat_ms + late_ms), log);
    }
    const Actions actions = controls_tick(&typist->controls, world, EPOCH_MS + now_ms);
    typist->is_away &= !actions.held;
    return world_step(world, typist->is_away ? (Actions){.held = HOLD_ALONE} : actions);
}

#include "scenes/play/second_player.h"

/* By their places on a US keyboard. */
static const struct {
    uint32_t key;
    Verb verb;
} keys[] = {
    {KEYCODE_LEFT, VERB_LEFT}, {KEYCODE_RIGHT, VERB_RIGHT},
    {KEYCODE_UP, VERB_UP},     {KEYCODE_DOWN, VERB_DOWN},
    {'.', VERB_JUMP},          {'/', VERB_ROPE},
};

bool second_player_can_join(const Controls *first)
{
    return first->pad_count > 0 || (releases_are_true(&first->releases, KEYS_ARROWS) &&
                                    releases_are_true(&first->releases, KEYS_TEXT));
}

void second_player_take_keys(const Controls *first, Bindings *bindings)
{
    for (int i = 0; i < COUNT_OF(keys) && first->pad_count == 0; i++)
        bindings_remove(bindings, keys[i].key);
}

/* Shift with / still asks for help. */
static Verb verb_of(const Controls *first, const Event *event)
{
    if (event->type != EVENT_KEY || first->pad_count > 0)
        return event->is_second_pad && event->verb <= VERB_ROPE ? event->verb : VERB_NONE;
    for (int i = 0; i < COUNT_OF(keys) && event_verb(event) != VERB_HELP; i++)
        if (keys[i].key == (event->us_key ? event->us_key : event->key))
            return keys[i].verb;
    return VERB_NONE;
}

/* What is known of the keyboard is learned by the first player's controls. */
static PlayerInput *input_of(SecondPlayer *second, const PlayerInput *first)
{
    second->controls.releases = first->controls->releases;
    second->input.controls = &second->controls;
    second->input.settings = first->settings;
    return &second->input;
}

bool second_player_event(SecondPlayer *second, const PlayerInput *first, const World *world,
                         const Event *event)
{
    Event own = *event;
    own.verb = verb_of(first->controls, event);
    if (own.verb == VERB_NONE)
        return false;
    if (!player_input_event(input_of(second, first), world, &own))
        controls_key(&second->controls, world, &own); /* a release */
    return true;
}

Actions second_player_tick(SecondPlayer *second, const PlayerInput *first, const World *world,
                           int64_t now_ms)
{
    return player_input_tick(input_of(second, first), world, now_ms);
}

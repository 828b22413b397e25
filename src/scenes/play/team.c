#include "scenes/play/team.h"

#include "core/pair/stance.h"

/* By their places on a US keyboard. */
static const struct {
    uint32_t key;
    Verb verb;
} keys[] = {
    {KEYCODE_LEFT, VERB_LEFT}, {KEYCODE_RIGHT, VERB_RIGHT},
    {KEYCODE_UP, VERB_UP},     {KEYCODE_DOWN, VERB_DOWN},
    {'.', VERB_JUMP},          {'/', VERB_ROPE},
};

bool team_has_room_for_two(const Controls *first)
{
    return first->pad_count > 0 || (releases_are_true(&first->releases, KEYS_ARROWS) &&
                                    releases_are_true(&first->releases, KEYS_TEXT));
}

void team_take_keys(const Controls *first, Bindings *bindings)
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

void team_seat(Team *team, const World *world)
{
    const bool is_beside = world_is_pair(world) && team->first->controls->has_two_players;
    team->first->partner = is_beside ? PARTNER_BESIDE : PARTNER_NOBODY;
    team->first->climber = is_beside ? 0 : world->hero_number;
}

void team_swap(Team *team, const World *world)
{
    PlayerInput *first = team->first;
    if (!world_is_pair(world) || first->partner != PARTNER_NOBODY)
        return;
    first->climber = !first->climber;
    first->is_away = true;
    player_input_resume(first);
}

void team_resume(Team *team, const World *world)
{
    player_input_resume(team->first);
    team->first->is_away |= stance_holds_partner(world->hero.stance);
    *team =
        (Team){.first = team->first, .second.is_away = stance_holds_partner(world->partner.stance)};
}

/* What is known of the keyboard is learned by the first player's controls. */
static PlayerInput *second_of(Team *team)
{
    team->seconds_controls.releases = team->first->controls->releases;
    team->second.controls = &team->seconds_controls;
    team->second.settings = team->first->settings;
    return &team->second;
}

bool team_event(Team *team, const World *world, const Event *event)
{
    Event seconds = *event;
    seconds.verb = verb_of(team->first->controls, event);
    if (team->first->partner != PARTNER_BESIDE || seconds.verb == VERB_NONE)
        return player_input_event(team->first, world, event);
    const World turned = world_of_partner(world);
    if (!player_input_event(second_of(team), &turned, &seconds))
        controls_key(&team->seconds_controls, &turned, &seconds); /* a release */
    return true;
}

TeamActions team_tick(Team *team, const World *world, int64_t now_ms)
{
    const int first = team->first->climber;
    TeamActions actions = {0};
    actions.of[first] = player_input_tick(team->first, world, now_ms);
    if (team->first->partner == PARTNER_BESIDE)
        actions.of[!first] =
            player_input_tick(second_of(team), (World[]){world_of_partner(world)}, now_ms);
    else
        actions.of[!first] = player_input_for_left_alone(world);
    return actions;
}

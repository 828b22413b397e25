#include "run/action_list.h"

#include <assert.h>

Actions action_list_at(const ActionList *list, int tick)
{
    return list->ring[wrap_int(min_int(tick, list->count - 1), LISTED_TICKS)];
}

void action_list_put(ActionList *list, int tick, Actions actions)
{
    assert(tick >= list->settled && tick <= list->count);
    list->ring[tick % LISTED_TICKS] = actions;
    list->count = tick + 1;
}

void action_list_settle(ActionList *list, Actions actions)
{
    list->ring[list->settled++ % LISTED_TICKS] = actions;
    list->count = max_int(list->count, list->settled);
}

/* Only what a replay can hold. The comparisons fail for what is not a number. */
static bool is_sound(Actions actions)
{
    return actions.held <= HOLD_ANY &&
           (!holds(actions, HOLD_AIM) ||
            (holds(actions, HOLD_ROPE) && fabsf(actions.aim.x) <= (float)MAX_AIM &&
             fabsf(actions.aim.y) <= (float)MAX_AIM));
}

bool action_list_take(ActionList *known, const ActionList *published, int oldest)
{
    if (published->settled < known->settled || published->count < published->settled ||
        published->count > oldest + LISTED_TICKS)
        return false;
    ActionList taken = *known;
    for (int tick = known->settled; tick < published->count; tick++) {
        const Actions actions = action_list_at(published, tick);
        if (!is_sound(actions))
            return false;
        action_list_put(&taken, tick,
                        holds(actions, HOLD_AIM) ? actions : (Actions){.held = actions.held});
    }
    taken.settled = published->settled;
    taken.count = published->count;
    *known = taken;
    return true;
}

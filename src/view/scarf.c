#include "view/scarf.h"

/* In units: each link's length at rest, and what each unit a tick of speed adds. */
static const float slack_link = 1.7F, link_per_speed = 1.3F, longest_link = 9;

void scarf_step(Scarf *scarf, const Body *body)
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

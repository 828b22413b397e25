#include "scenes/menus/ending.h"

#include "format/embedded.h"
#include "format/units.h"
#include "game/unlocks.h"
#include "scenes/story/cutscene.h"
#include "ui/menu.h"
#include "view/art/title_art.h"
#include "view/canvas/bars.h"

typedef struct {
    Menu menu;
    Scene *parent;
    const Pack *pack;
    PackTotals totals;
} Ending;

static void build(Menu *menu)
{
    const PackTotals *totals = &((Ending *)menu)->totals;
    Buffer *text = &menu->panel.text;
    char clock[CLOCK_SIZE];
    buffer_printf(text, "Levels   %d of %d\n", totals->wins, totals->levels);
    buffer_printf(text, "Time     %s", time_text(totals->best_ticks, clock));
    if (totals->timed < totals->wins)
        buffer_printf(text, ", for %d of them", totals->timed);
    buffer_printf(
        text, "\nDeaths   %d\nGems     %d of %d\nSecrets  %d of %d\nMedals   %d gold, %d platinum",
        totals->deaths, totals->gems, totals->all_gems, totals->secrets, totals->all_secrets,
        totals->golds - totals->platinums, totals->platinums);
    menu_add(menu, 0, "Thank you for playing", "");
}

static void choose(Menu *menu, int id)
{
    menu->scene.closed = true;
    (void)id;
}

static void draw_art(const Menu *menu, Canvas *canvas)
{
    const Ending *ending = (const Ending *)menu;
    title_art_draw(canvas, menu->scene.stack->display.look, "THE END", 0);
    bars_draw_caption(canvas, INK_FAINT,
                      !pack_is_campaign(ending->pack) ? ending->pack->name
                      : ending->totals.wins < ending->totals.levels
                          ? "The end. But gems and secrets open more."
                          : "The end");
}

static void on_close(Menu *menu)
{
    ((Ending *)menu)->parent->closed = true;
}

void ending_open(Scene *parent, const PlaySetup *setup, const Pack *pack, bool tells_story)
{
    static const MenuKind kind = {
        sizeof(Ending),   build, choose, .background = draw_art, .room = title_art_room,
        .close = on_close};
    Menu *menu = menu_open(parent->stack, &kind,
                           &(Ending){.parent = parent,
                                     .pack = pack,
                                     .totals = unlocks_totals(&setup->profile->progress, pack)});
    menu->scene.music = embedded_text(embedded_music, "ending");
    if (tells_story && pack_is_campaign(pack))
        cutscene_open(parent->stack, setup, STORY_ENDING);
}

#include "scenes/menus/ending.h"

#include "game/medal.h"
#include "ui/menu.h"
#include "view/bars.h"
#include "view/title_art.h"

typedef struct {
    Menu menu;
    Scene *parent;
    const Pack *pack;
    const Progress *progress;
} Ending;

static void build(Menu *menu)
{
    const Ending *ending = (Ending *)menu;
    LevelProgress all = {0};
    int gems = 0;
    int golds = 0;
    for (int i = 0; i < pack_length(ending->pack); i++) {
        const PackEntry *level = &ending->pack->entries[i];
        const LevelProgress progress = progress_of(ending->progress, &level->key);
        gems += level->gem_count;
        golds += medal_for(progress.best_ticks, level->par_ticks) == MEDAL_GOLD;
        all.wins += progress.wins > 0;
        all.gems += min_int(progress.gems, level->gem_count);
        all.deaths = min_int(all.deaths + progress.deaths, MAX_COUNT);
    }
    buffer_printf(
        &menu->panel.text,
        "The fires fall behind, and the meadow is\nwhere you left it. You coil the rope.\n\n"
        "Levels %d of %d, gems %d of %d\nGold medals %d, deaths %d",
        all.wins, pack_length(ending->pack), all.gems, gems, golds, all.deaths);
    menu_add(menu, 0, "Thank you for playing", "");
}

static void choose(Menu *menu, int id)
{
    ((Ending *)menu)->parent->closed = true;
    (void)id;
}

static void draw_art(const Menu *menu, Canvas *canvas)
{
    title_art_draw(canvas, menu->scene.stack->display.look, "THE END", 0);
    bars_draw_caption(canvas, INK_FAINT, "The end");
}

void ending_open(Scene *parent, const Pack *pack, const Progress *progress)
{
    static const MenuKind kind = {sizeof(Ending), build, choose, .background = draw_art,
                                  .room = title_art_room};
    menu_open(parent->stack, &kind,
              &(Ending){.parent = parent, .pack = pack, .progress = progress});
}

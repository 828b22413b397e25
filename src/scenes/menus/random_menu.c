#include "scenes/menus/random_menu.h"

#include "game/random_level.h"
#include "scenes/editor/editor.h"
#include "scenes/menus/level_maker.h"
#include "scenes/modes/modes.h"
#include "ui/prompt.h"

typedef enum { START, ANOTHER, DIFFICULTY, SEED } Choice;

typedef struct {
    Menu menu;
    const PlaySetup *setup;
    bool is_for_editor;
    Seed seed;
} RandomMenu;

static void take_map(Menu *menu, const Buffer *map)
{
    const RandomMenu *random = (RandomMenu *)menu;
    const unsigned long number = random->seed.number;
    const Path name = path_of("%lu-%d", number, random->seed.difficulty);
    SceneStack *stack = menu->scene.stack;
    const LevelId id = level_id_make(ORIGIN_RANDOM, "", span_of(name.text));
    PackLevel level = {0};
    Faults faults = {0};
    Message why;
    if (random->is_for_editor)
        editor_open_or_start(stack, random->setup, path_of("random-%s", name.text).text,
                             span_of_buffer(map), &faults);
    else if (pack_load_text(span_of_buffer(map), &id, &level, &faults))
        play_open(stack, random->setup, &level, &campaign_mode, NULL, (PlayOptions){0});
    message_set(&why, "Seed %lu, at difficulty %d", number, random->seed.difficulty);
    if (faults.count > 0)
        save_file_describe(&name, &faults, &why);
    scenes_notify(stack, "%s", why.text);
    level_free(&level.level);
}

static void build(Menu *menu)
{
    const RandomMenu *random = (RandomMenu *)menu;
    char value[32];
    menu_title(menu, "Random level");
    buffer_puts(&menu->panel.text,
                "A friend gets the same level from the same seed and difficulty.");
    menu_add(menu, START, random->is_for_editor ? "Edit this one" : "Play this one", "");
    menu_add(menu, ANOTHER, random->is_for_editor ? "Edit another" : "Play another", "");
    text_printf(value, sizeof value, "%d, %s", random->seed.difficulty,
                difficulty_of(random->seed.difficulty)->name);
    menu_add(menu, DIFFICULTY, "Difficulty", value)->adjustable = true;
    text_printf(value, sizeof value, "%lu", (unsigned long)random->seed.number);
    menu_add(menu, SEED, "Seed", value);
}

static bool answer_seed(void *context, const char *text, Message *why)
{
    Message fault;
    return random_level_parse_number(span_trim(span_of(text)),
                                     &((RandomMenu *)context)->seed.number, &fault) ||
           message_set(why, "A seed %s", fault.text);
}

static void choose(Menu *menu, int id)
{
    RandomMenu *random = (RandomMenu *)menu;
    if (id == ANOTHER)
        random->seed.number = random_level_number();
    if (id == SEED)
        prompt_open(menu->scene.stack,
                    (Question){"Seed", "Type a whole number.", answer_seed, random, false},
                    span_of(""));
    else
        level_maker_open(menu, random->seed, take_map);
}

static void adjust(Menu *menu, int id, int way)
{
    int *difficulty = &((RandomMenu *)menu)->seed.difficulty;
    (void)id;
    *difficulty = EASIEST + wrap_int(*difficulty - EASIEST + (way ? way : 1), HARDEST);
}

static void open_menu(SceneStack *stack, const PlaySetup *setup, bool is_for_editor)
{
    static const MenuKind kind = {sizeof(RandomMenu), build, choose, .adjust = adjust};
    menu_open(stack, &kind,
              &(RandomMenu){.setup = setup,
                            .is_for_editor = is_for_editor,
                            .seed = {random_level_number(), EASIEST + 1}});
}

void random_menu_open(SceneStack *stack, const PlaySetup *setup)
{
    open_menu(stack, setup, false);
}

void random_menu_open_to_edit(SceneStack *stack, const PlaySetup *setup)
{
    open_menu(stack, setup, true);
}
